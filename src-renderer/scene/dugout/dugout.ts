import { Group, type PerspectiveCamera, Vector3 } from 'three';
import type { Emote } from '@shared/bridge/contract';
import type { PlayerId } from '@shared/bridge/view';
import { least } from '@shared/core/list';
import { batterFigure } from '../figures/batter';
import type { Figure } from '../figures/figure';
import { idle, running, SWING_SECONDS } from '../figures/poses';
import { litMesh } from '../materials';
import { seeStars } from '../run/effects';
import { applyShot, groundUnder, type Rect, type Shot } from '../shots';
import type { CastMember } from '../showcase';
import { discard } from '../space';
import type { Sparks } from '../sparks';
import { benchGeometry } from './bench';

/** On the grass short of the wall, so that the park's own skyline stands behind the team. */
const SHOT: Shot = { position: new Vector3(0, 30, -190), target: new Vector3(0, -12, -600) };
/** The room that the largest character takes, with a bat. */
const ROOM_FT = { width: 6.2, height: 8.4 };
const BENCH_FT = 4.3 * ROOM_FT.width;
const WALK_FT_PER_SECOND = 15;
/** How far beyond the viewport's left edge a character enters and leaves, on its axis of −1 to 1. */
const OFF_STAGE_X = -1.2;
const FACING_DEG = { camera: 180, left: -90, right: 90 };

/** Who is at the table, and the box that the page has laid out for each seat, in shares of the viewport. */
export interface Lineup {
  me: PlayerId;
  members: readonly (CastMember & { id: PlayerId })[];
  stands: readonly Rect[];
}

interface Character {
  figure: Figure;
  /** What the figure was built from. */
  key: string;
  /** Null once they have left the table. */
  seat: number | null;
  /** Whom they are swinging at. */
  target: Character | null;
}

/** The lobby's team: each member stands in their seat's box, walks in and out, and can cheer or swing at a neighbour. */
export class Dugout {
  readonly root = new Group();
  private readonly bench = litMesh(benchGeometry(BENCH_FT));
  private readonly characters = new Map<PlayerId, Character>();
  private seconds = 0;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly sparks: Sparks,
  ) {
    this.root.add(this.bench);
  }

  emote(id: PlayerId, emote: Emote): void {
    const character = this.characters.get(id);
    if (!character) return;
    character.figure.play(emote);
    if (emote !== 'swing') return;
    const others = [...this.characters.values()].filter((other) => other !== character && other.seat !== null);
    // Between two neighbours, the one who swung at them last gets it back.
    const apart = (other: Character): number =>
      Math.abs((other.seat ?? 0) - (character.seat ?? 0)) - (other.target === character ? 0.5 : 0);
    character.target = least(others, apart) ?? null;
    if (!character.target) return;
    character.target.figure.play('daze', SWING_SECONDS.contact);
    seeStars(character.target.figure, this.sparks, SWING_SECONDS.contact);
  }

  update(lineup: Lineup, elapsedSeconds: number, calm: boolean): void {
    const { camera, bench } = this;
    this.seconds += elapsedSeconds;
    applyShot(camera, SHOT);
    const marks = lineup.stands.flatMap((box) => this.feetIn(box) ?? []);
    const [stand, first, last] = [lineup.stands[0], marks[0], marks.at(-1)];
    if (!stand || !first || !last) return;
    const viewFt = 2 * Math.tan((camera.fov * Math.PI) / 360) * (camera.position.z - first.z);
    const fitsAcross = (stand.width * viewFt * camera.aspect) / ROOM_FT.width;
    const scale = Math.min(fitsAcross, (stand.height * viewFt) / ROOM_FT.height);
    const offStageX = (OFF_STAGE_X * viewFt * camera.aspect) / 2;
    bench.position.lerpVectors(first, last, 0.5);
    bench.scale.set(fitsAcross, scale, scale);

    this.recast(lineup, marks, offStageX);
    for (const [id, character] of this.characters) {
      const { figure, seat, target } = character;
      const { position } = figure.root;
      const wayFt = ((seat === null ? undefined : marks[seat]?.x) ?? offStageX) - position.x;
      const stepFt = calm ? Infinity : WALK_FT_PER_SECOND * scale * elapsedSeconds;
      const walking = Math.abs(wayFt) > stepFt;
      // Whoever walks passes in front of those who stand.
      position.set(position.x + (walking ? Math.sign(wayFt) * stepFt : wayFt), 0, first.z);
      if (walking) position.z += Math.min(2.5 * scale, Math.abs(wayFt) / 2);
      figure.root.scale.setScalar(scale);
      const towardFt = walking ? wayFt : figure.isSwinging && target ? target.figure.root.position.x - position.x : 0;
      const facingDeg = towardFt === 0 ? FACING_DEG.camera : FACING_DEG[towardFt < 0 ? 'left' : 'right'];
      figure.update((walking ? running : idle)(this.seconds + (seat ?? 0) * 1.3), facingDeg, elapsedSeconds);
      if (seat === null && !walking) this.remove(id);
    }
  }

  private feetIn({ x, y, width, height }: Rect): Vector3 | null {
    return groundUnder(this.camera, (x + width / 2) * 2 - 1, 1 - (y + height) * 2);
  }

  private remove(id: PlayerId): void {
    const character = this.characters.get(id);
    if (character) discard(character.figure.root);
    this.characters.delete(id);
  }

  private recast({ members, me }: Lineup, marks: readonly Vector3[], offStageX: number): void {
    const justArrived = this.characters.size === 0;
    for (const character of this.characters.values()) character.seat = null;
    for (const { id, batter, seat, outfit } of members) {
      const [key, known] = [JSON.stringify([batter, seat, outfit]), this.characters.get(id)];
      if (known?.key === key) {
        known.seat = seat;
        continue;
      }
      const figure = batterFigure(batter, seat, outfit);
      const wasHereFirst = justArrived && id !== me;
      figure.root.position.x = known?.figure.root.position.x ?? (wasHereFirst ? (marks[seat]?.x ?? 0) : offStageX);
      if (known) figure.play('hop');
      this.remove(id);
      this.characters.set(id, { figure, key, seat, target: null });
      this.root.add(figure.root);
    }
  }
}

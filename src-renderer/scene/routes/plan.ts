import { type BufferGeometry, Group, PlaneGeometry } from 'three';
import { along, bearing, distance, HOME, type Point } from '@shared/core/geometry';
import { freshSpotUnder } from '@shared/game/spots';
import { playerAt } from '@shared/game/state';
import { CREW } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import { type Decal, overlay } from '../decals';
import { Kit } from '../kit';
import { seatStyle } from '../look/seats';
import { steps } from '../park/site';
import { isOverhead, type Sight } from '../run/sight';
import { toScene, yawOf } from '../space';
import { CHALK, GOLD, INK, WARNING } from '../textures';
import { lockOf, type PlanLine, planViewOf, type PlanView } from './plan-view';
import { TagLabel } from './tag-label';

const REFRESH_FRAMES = 15;
const COLOURS: Record<PlanLine['kind'], string> = { relay: CHALK, ride: GOLD, gap: WARNING };
const LINE = { widthFt: 3.4, edgeFt: 0.9, headFt: 11, dashFt: 9 };
/** Lines stop this short of their ends, where someone stands. */
const CLEARANCE_FT = 7;
const STATION_LABEL_FT = 18;
const WHITE = '#ffffff';

function arrowheads(kit: Kit, bearingsDeg: readonly number[], tipFt: number, lengthFt: number, halfFt: number): void {
  for (const bearingDeg of bearingsDeg) {
    const foot = along(HOME, bearingDeg, tipFt + lengthFt);
    kit.flat(WHITE, [
      along(HOME, bearingDeg, tipFt),
      along(foot, bearingDeg + 90, halfFt),
      along(foot, bearingDeg - 90, halfFt),
    ]);
  }
}

/** Arrowheads that point in at the origin from `tipFt` away, and the same grown by an edge. */
function edgedArrowheads(bearingsDeg: readonly number[], tipFt: number): [edge: BufferGeometry, face: BufferGeometry] {
  const [edge, face] = [new Kit(), new Kit()];
  arrowheads(
    edge,
    bearingsDeg,
    tipFt - LINE.edgeFt * 2,
    LINE.headFt + LINE.edgeFt * 3,
    LINE.headFt / 2 + LINE.edgeFt * 1.7,
  );
  arrowheads(face, bearingsDeg, tipFt, LINE.headFt, LINE.headFt / 2);
  return [edge.geometry(), face.geometry()];
}

/** The route that the crew would play, where this player should stand for it, and what a relay has locked on to. */
export class Plan {
  readonly root = new Group();
  private readonly shapes = {
    strip: new PlaneGeometry().rotateX(-Math.PI / 2).translate(0, 0, -0.5),
    head: edgedArrowheads([180], 0),
    station: edgedArrowheads([0, 90, 180, 270], 6),
    lock: edgedArrowheads([45, 135, 225, 315], CREW.reachFt + 3),
  };
  private readonly marks = new Group();
  private readonly labels = { station: new TagLabel(), gap: new TagLabel() };
  private view: PlanView = { lines: [], station: null };
  private viewKey = '';

  constructor() {
    this.labels.gap.sprite.center.y = 0.5;
    this.root.add(this.marks, this.labels.station.sprite, this.labels.gap.sprite);
  }

  update(sight: Sight): void {
    const { state, place, aimSpot } = sight;
    this.root.visible = isOverhead(sight);
    if (!this.root.visible) return;
    const { serial, touches } = state.pitch;
    const key = [Math.floor(state.frame / REFRESH_FRAMES), serial, touches.length, state.phase].join();
    if (key !== this.viewKey) [this.view, this.viewKey] = [planViewOf(state, place), key];
    this.marks.clear();
    const lock = lockOf(state);
    // The first leg keeps up with the batter's aim between refreshes, and gives way to a relay's own aim line.
    const lines = this.view.lines
      .map((line, index) => (index === 0 && aimSpot ? { ...line, from: aimSpot } : line))
      .slice(lock ? 1 : 0);
    for (const line of lines) this.drawLine(line, aimSpot ? 1 : 0.7);
    if (lock) this.stamp(this.shapes.lock, lock.at, 0, lock.inRange ? CHALK : WARNING);
    const gap = lines.find(({ kind }) => kind === 'gap');
    this.labels.gap.show(gap ? [{ words: t('plaza.tooFar'), fill: WARNING, ink: INK }] : []);
    if (gap) this.labels.gap.sprite.position.copy(toScene(gap.from, 0).lerp(toScene(gap.to, 0), 0.5));
    this.showStation(sight);
  }

  private showStation({ state, place, calm, seconds }: Sight): void {
    const [{ station }, label] = [this.view, this.labels.station];
    if (!station || place === null) return label.show([]);
    const { colour } = seatStyle(place);
    const player = playerAt(state, place);
    const away = distance(player, station) > CREW.reachFt * 2;
    // A spot's own label hangs in the same place.
    const inSpot = freshSpotUnder(state, station, state.frame) !== undefined;
    const pulse = away && !calm ? 1.1 + Math.sin(seconds * 5) * 0.12 : 1;
    for (const decal of this.stamp(this.shapes.station, station, 0, colour)) decal.scale.setScalar(pulse);
    if (away) this.dashes(player, station, colour, CLEARANCE_FT * 2);
    label.show([{ words: t('plaza.standHere'), fill: colour, ink: INK }], away && !inSpot);
    label.sprite.position.copy(toScene({ x: station.x, y: station.y - STATION_LABEL_FT }, 0));
  }

  private drawLine({ kind, from, to }: PlanLine, opacity: number): void {
    if (kind === 'gap') return this.dashes(from, to, COLOURS.gap, 0);
    const [bearingDeg, feet] = [bearing(from, to), distance(from, to) - CLEARANCE_FT * 2];
    if (feet <= LINE.headFt) return;
    const start = along(from, bearingDeg, CLEARANCE_FT);
    const decals = [
      ...this.strip(start, bearingDeg, feet - LINE.headFt, COLOURS[kind]),
      ...this.stamp(this.shapes.head, along(start, bearingDeg, feet), bearingDeg, COLOURS[kind]),
    ];
    for (const decal of decals) decal.opacity *= opacity;
  }

  private dashes(from: Point, to: Point, colour: string, clearanceFt: number): void {
    const bearingDeg = bearing(from, to);
    for (const feet of steps(clearanceFt, distance(from, to) - clearanceFt, LINE.dashFt))
      this.strip(along(from, bearingDeg, feet), bearingDeg, LINE.dashFt / 2, colour);
  }

  private strip(from: Point, bearingDeg: number, feet: number, colour: string): Decal[] {
    const [edge, face] = this.stamp([this.shapes.strip, this.shapes.strip], from, bearingDeg, colour);
    edge.scale.set(LINE.widthFt + LINE.edgeFt * 2, 1, feet);
    face.scale.set(LINE.widthFt, 1, feet);
    return [edge, face];
  }

  /** Edged in ink, so that it shows on any ground, and under the landing ring. */
  private stamp(
    [edge, face]: [BufferGeometry, BufferGeometry],
    at: Point,
    bearingDeg: number,
    colour: string,
  ): [Decal, Decal] {
    const decals: [Decal, Decal] = [overlay(edge, INK, 0.75, -2), overlay(face, colour, 1, -1)];
    for (const decal of decals) {
      decal.position.copy(toScene(at, 0));
      decal.rotation.y = yawOf(bearingDeg);
    }
    this.marks.add(...decals);
    return decals;
  }
}

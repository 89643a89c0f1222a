import { Group, type Mesh } from 'three';
import { along, bearing, clamp, distance, HOME, type Point } from '@shared/core/geometry';
import { flagRadiusFtOf, reachFtOf } from '@shared/game/abilities';
import { type BatterId, BATTERS } from '@shared/game/content/batters';
import type { Outfit } from '@shared/game/content/cosmetics';
import { pastWallFt } from '@shared/game/field';
import { PLATE } from '@shared/game/flight';
import { isLiningUp } from '@shared/game/relay';
import { crewOf, mayStillHit } from '@shared/game/touches';
import { type Player, playerAt } from '@shared/game/state';
import { CREW, GEYSER } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import { ACCENT, CHALK, INK } from '../colours';
import { Decal, groundRing } from '../decals';
import { batterFigure } from '../figures/batter';
import type { Figure } from '../figures/figure';
import { celebrating, flung, gazing, idle, type Pose, running, slumping, stance } from '../figures/poses';
import { Kit } from '../kit';
import { KeepClear, Label } from '../labels/label';
import { seatStyle } from '../look/seats';
import { litMesh } from '../materials';
import { BOX_OFFSET_FT } from '../park/field';
import { isOverWater } from '../park/places/quay';
import { approach, keepToMainView, toScene } from '../space';
import type { Sight } from './sight';

/** The crew are drawn this many times life size, or they would be specks. */
const FIELD_SCALE = 2.9;
/** A longer move than this is a change of job, not a correction to smooth. */
const TELEPORT_FT = 60;
/** A hitter stands this far beside the ring's centre, which leaves the ball in plain view. */
const STANCE_OFFSET_FT = 9;
/** The pole stands a step behind its spot, so that it does not run through whoever plants it. */
const FLAG_SETBACK_FT = 5;
/** Labels keep off this much of a player's own figure. */
const BODY_RADIUS_FT = 2.1;
const WALL_TOP_FT = 5;
const COIL_FRAMES = 24;
const FACING_HOME_DEG = 180;

interface Bearing {
  spot: Point;
  pose: Pose;
  facingDeg: number;
}

function buildRaft(colour: string): Mesh {
  const kit = new Kit();
  kit.add('drum', '#c8f0f0', { at: [0, -1.4, 0], size: [25, 0.2, 25] });
  kit.add('drum', '#d9b382', { at: [0, -0.5, 0], size: [18, 0.6, 18] });
  kit.add('hoop', colour, { at: [0, 0, 0], size: [21, 30, 21] });
  for (const [x, z] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ] as const)
    kit.add('bead', CHALK, { at: [x * 6.6, 0.1, z * 6.6], size: 3.6 });
  const raft = litMesh(kit.geometry());
  raft.scale.setScalar(0);
  return raft;
}

function buildFlag(colour: string): Mesh {
  const kit = new Kit();
  kit.add('post', CHALK, { at: [0, 9, -FLAG_SETBACK_FT], size: [0.9, 18, 0.9] });
  kit.add('cone', colour, { at: [4.6, 14.6, -FLAG_SETBACK_FT], size: [6.4, 9, 1.2], turn: [0, 0, -Math.PI / 2] });
  return litMesh(kit.geometry());
}

/** One place on the field: its character, the badge over their head, and their flag. */
export class Teammate {
  readonly root = new Group();
  readonly figure: Figure;
  private readonly badge = new Label('friend');
  private readonly body = new KeepClear();
  private readonly flag: Mesh;
  /** Each has a radius of 1, and is scaled to the player's own figure. */
  private readonly rings: Record<'flag' | 'reach', Decal>;
  private readonly raft: Mesh;
  private onWall = false;
  private facingDeg = FACING_HOME_DEG;

  constructor(
    readonly batter: BatterId,
    private readonly place: number,
    readonly outfit: Outfit,
  ) {
    this.figure = batterFigure(batter, place, outfit);
    const { colour } = seatStyle(place);
    this.flag = buildFlag(colour);
    this.raft = buildRaft(colour);
    this.rings = {
      flag: new Decal(groundRing(0.965, 1), colour, 0.7),
      reach: new Decal(groundRing(0, 1), colour, 0.3),
    };
    for (const part of [this.flag, this.raft, ...Object.values(this.rings)]) keepToMainView(part);
    this.root.add(this.body, this.figure.root, this.badge, this.flag, this.raft, this.rings.flag, this.rings.reach);
  }

  update(sight: Sight): void {
    const { figure, place } = this;
    const player = playerAt(sight.state, place);
    const batting = place === sight.state.pitch.batter;
    const own = sight.ownPlaces.includes(place);
    this.root.visible = batting || crewOf(sight.state).includes(place);
    const { spot, pose, facingDeg } = batting ? this.atPlate(sight) : this.inField(sight, player);
    const onWall = Math.abs(pastWallFt(sight.park, spot) - 1.5) < WALL_TOP_FT;
    const wanted = toScene(spot, onWall ? sight.park.wall.heightFt + 0.7 : 0);
    const { position, scale } = figure.root;
    const teleported = position.distanceTo(wanted) > TELEPORT_FT;
    if (teleported || onWall !== this.onWall) figure.play('hop');
    [this.onWall, this.facingDeg] = [onWall, facingDeg];
    position.lerp(wanted, teleported ? 1 : approach(own ? 24 : 11, sight.elapsedSeconds));
    scale.setScalar(batting ? 1 : FIELD_SCALE);
    figure.update(pose, facingDeg, sight.elapsedSeconds);

    this.badge.position.copy(position).y += (figure.heightFt + 0.9) * scale.y;
    this.body.visible = !batting;
    this.body.soft = !own;
    this.body.radiusFt = BODY_RADIUS_FT * scale.y;
    this.body.position.copy(position).y += this.body.radiusFt;
    this.badge.kind = own ? 'self' : 'friend';
    this.badge.parts = [
      ...(batting ? [] : [{ seat: place }]),
      ...(own && !batting && sight.ownPlaces.length === 1 ? [{ words: t('play.you'), fill: CHALK, ink: INK }] : []),
      ...(sight.state.pitch.ping === place ? [{ words: t('play.last'), fill: ACCENT, ink: INK }] : []),
    ];
    this.showFlag(player, sight.elapsedSeconds);
    this.showFooting(sight, player, batting);
  }

  private showFlag(player: Player, elapsedSeconds: number): void {
    const [{ flag, rings }, spot] = [this, player.flag];
    flag.visible = rings.flag.visible = spot !== null;
    if (!spot) return;
    if (!flag.position.equals(toScene(spot))) flag.scale.setScalar(0.1);
    flag.position.copy(toScene(spot));
    flag.scale.addScalar((1 - flag.scale.x) * approach(14, elapsedSeconds));
    rings.flag.position.copy(flag.position);
    rings.flag.scale.setScalar(flag.scale.x * flagRadiusFtOf(player));
  }

  /** A raft over water, and the reach of anyone whose own is longer than the landing ring shows. */
  private showFooting({ state, park, elapsedSeconds }: Sight, player: Player, batting: boolean): void {
    const { raft, rings } = this;
    const { x, z } = this.figure.root.position;
    const afloat = !batting && isOverWater(park, { x, y: -z });
    raft.scale.addScalar(((afloat ? 1 : 0) - raft.scale.x) * approach(16, elapsedSeconds));
    raft.visible = raft.scale.x > 0.1;
    raft.position.set(x, 0, z);
    rings.reach.visible = reachFtOf(player) > CREW.reachFt && mayStillHit(state).includes(this.place);
    rings.reach.position.set(x, 0, z);
    rings.reach.scale.setScalar(reachFtOf(player));
  }

  /** How the team takes a confirmed verdict, while it is up. */
  private mood({ confirmed, state, seconds }: Sight): Pose | null {
    const { tally } = confirmed.pitch;
    if (!tally || state.phase !== 'tally') return null;
    return (tally.points > 0 ? celebrating : slumping)(seconds + this.place * 0.4);
  }

  private readied({ state, moment, seconds }: Sight): Pose {
    const { leg } = state.pitch;
    return stance(seconds, leg ? clamp(1 - (leg.arrival - moment) / COIL_FRAMES, 0, 1) : 0);
  }

  private atPlate(sight: Sight): Bearing {
    const { hand } = BATTERS[this.batter];
    const spot = { x: -hand * BOX_OFFSET_FT, y: PLATE.y };
    const done = sight.state.phase === 'flight' && !this.figure.isSwinging;
    const pose = this.mood(sight) ?? (done ? gazing(sight.seconds) : this.readied(sight));
    return { spot, pose, facingDeg: hand * (done ? 30 : 90) };
  }

  private inField(sight: Sight, player: Player): Bearing {
    const { state, moment, seconds } = sight;
    const ahead = clamp(moment - state.frame, 0, 3);
    const spot = { x: player.x + player.velocity.x * ahead, y: player.y + player.velocity.y * ahead };
    const liningUp = isLiningUp(state, this.place);
    if (liningUp || (this.figure.isSwinging && state.pitch.touches.at(-1)?.place === this.place)) {
      const facingDeg = liningUp ? state.pitch.aimDeg + 90 * BATTERS[this.batter].hand : this.facingDeg;
      return { spot: along(spot, facingDeg, -STANCE_OFFSET_FT), pose: this.readied(sight), facingDeg };
    }
    if (player.dash?.flung) {
      const share = 1 - (player.dash.untilFrame - moment) / GEYSER.flingFrames;
      return { spot, pose: flung(share), facingDeg: player.dash.bearingDeg };
    }
    if (distance(HOME, player.velocity) > 0.05) {
      return { spot, pose: running(seconds + this.place), facingDeg: bearing(HOME, player.velocity) };
    }
    const waiting = state.phase === 'flight' ? gazing : idle;
    return { spot, pose: this.mood(sight) ?? waiting(seconds + this.place), facingDeg: FACING_HOME_DEG };
  }
}

import { along, distance, HOME, type Point3 } from '../core/geometry';
import { batMphOf, windowsOf } from './abilities';
import { BATTERS } from './content/batters';
import { pastWallFt } from './field';
import { aimLaunch, fly, type Hit, PLATE } from './flight';
import { parkOf } from './park';
import { pitchMs } from './pitching';
import { calledHitter, isLiningUp, relayFrames } from './relay';
import { enterPhase, type GameState, type Leg, playerAt, type Touch } from './state';
import { gradeOf, hitFrom } from './swing';
import { MS_PER_FRAME, PITCH_DISTANCE_FT, RELAY, RELEASE_HEIGHT_FT } from './tuning';
import { airWith } from './twists';

type Hitting = Omit<Touch, 'feet'>;

export function throwPitch(state: GameState): void {
  state.pitch.leg = {
    kind: 'pitch',
    from: { x: 0, y: PLATE.y + PITCH_DISTANCE_FT, z: RELEASE_HEIGHT_FT },
    to: PLATE,
    start: state.frame,
    arrival: state.frame + pitchMs(state) / MS_PER_FRAME,
    delivery: state.pitch.delivery,
    launch: null,
    hitter: state.pitch.batter,
    attempt: null,
  };
  enterPhase(state, 'pitch');
}

/** Judges a swing by the moment that was on its player's screen. A swing at no ball costs nothing. */
export function swing(state: GameState, place: number, moment: number): void {
  const player = playerAt(state, place);
  const { leg } = state.pitch;
  player.swungAt = moment;
  const hitter = state.phase === 'pitch' ? state.pitch.batter : calledHitter(state);
  if (!leg || leg.attempt || hitter !== place || moment < leg.start) return;
  const errorMs = (moment - leg.arrival) * MS_PER_FRAME;
  const windows = windowsOf(state, place, leg.kind);
  const inReach = leg.kind === 'pitch' || isLiningUp(state, place);
  leg.attempt = { place, moment, errorMs, grade: inReach ? gradeOf(errorMs, windows) : 'out-of-reach' };
}

/** What the current batter's swing would do to the current pitch, were it this far off. */
export function hitAtBat(state: GameState, errorMs: number): Hit {
  const { batter, aimDeg } = state.pitch;
  const player = playerAt(state, batter);
  const [windows, { hand }] = [windowsOf(state, batter, 'pitch'), BATTERS[player.batter]];
  return hitFrom({ errorMs, windows, aimDeg, batMph: batMphOf(player), hand, pitchMs: pitchMs(state) });
}

function nextLeg(kind: Leg['kind'], from: Point3, to: Point3, start: number, frames: number): Leg {
  return { kind, from, to, start, arrival: start + frames, delivery: null, launch: null, hitter: null, attempt: null };
}

function bat(state: GameState, touch: Hitting): number {
  const { pitch } = state;
  const park = parkOf(state.terms.park);
  const air = airWith(park, pitch.gustMph);
  const launch = { ...aimLaunch(hitAtBat(state, touch.errorMs), air), gustMph: pitch.gustMph };
  const { contact, frames, landing, cleared } = fly(launch, air, park);
  pitch.leg = { ...nextLeg('flight', PLATE, contact, touch.moment, frames / (park.flightSpeed ?? 1)), launch };
  pitch.landing = { x: landing.x, y: landing.y };
  pitch.homer = pitch.over = cleared;
  enterPhase(state, 'flight');
  return Math.round(distance(HOME, landing));
}

function relay(state: GameState, touch: Hitting, { to: from }: Leg): number {
  const { pitch } = state;
  const feet = RELAY.feet[touch.grade] + BATTERS[playerAt(state, touch.place).batter].relayBonusFt;
  const to = { ...along(from, pitch.aimDeg, feet), z: from.z };
  pitch.leg = nextLeg('relay', from, to, touch.moment, relayFrames(state));
  if (!pitch.over && pastWallFt(parkOf(state.terms.park), to) > 0) [pitch.over, pitch.rescuer] = [true, touch.place];
  return feet;
}

/** Sends the ball on its next leg, once a good swing and the ball have both arrived. */
export function resolveContact(state: GameState): void {
  const { leg } = state.pitch;
  if (!leg?.attempt || state.frame < leg.arrival) return;
  const { place, errorMs, grade, moment } = leg.attempt;
  if (grade === 'miss' || grade === 'out-of-reach') return;
  const touch = { place, errorMs, grade, moment: Math.max(moment, leg.arrival) };
  const feet = leg.kind === 'pitch' ? bat(state, touch) : relay(state, touch, leg);
  state.pitch.touches.push({ ...touch, feet });
}

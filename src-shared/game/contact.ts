import { along, distance, HOME, type Point, type Point3 } from '../core/geometry';
import { batMphOf, boostsOf, windowsOf } from './abilities';
import { BATTERS } from './content/batters';
import type { Grade } from './content/difficulties';
import { pastWallFt } from './field';
import { aimLaunch, fly, type Hit, PLATE } from './flight';
import { parkOf } from './park';
import { pitchMs } from './pitching';
import { calledHitter, isLiningUp, relayFrames, relayFt } from './relay';
import { spotsFired } from './spots';
import { enterPhase, type GameState, type Leg, playerAt, type Shot, type Touch } from './state';
import { gradeOf, hitFrom } from './swing';
import { wouldRide, yetToTouch } from './touches';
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

/** Notes a touch, once its leg is in the air. */
function record(state: GameState, touch: Touch, kind: Shot['kind']): void {
  const { routes, pitch } = state;
  if (routes && pitch.leg) {
    const { to, arrival } = pitch.leg;
    const fires = pitch.leg.kind === 'relay' || boostsOf(playerAt(state, touch.place)).batFires > 0;
    const spots = fires ? spotsFired(state, touch.place, to, arrival) : [];
    routes.shots = [...routes.shots, { kind, to: { x: to.x, y: to.y }, spots }];
    [routes.aimFt, routes.onTheRun] = [null, false];
  }
  pitch.touches.push(touch);
}

function beginFlight(state: GameState, touch: Hitting, leg: Leg, landing: Point, cleared: boolean): void {
  const { pitch } = state;
  [pitch.leg, pitch.landing] = [leg, { x: landing.x, y: landing.y }];
  pitch.homer = pitch.over = cleared;
  enterPhase(state, 'flight');
  record(state, { ...touch, feet: Math.round(distance(HOME, landing)) }, 'hit');
}

function bat(state: GameState, touch: Hitting): void {
  const { gustMph } = state.pitch;
  const park = parkOf(state.terms.park);
  const air = airWith(park, gustMph);
  const launch = { ...aimLaunch(hitAtBat(state, touch.errorMs), air), gustMph };
  const { contact, frames, landing, cleared } = fly(launch, air, park);
  const leg = { ...nextLeg('flight', PLATE, contact, touch.moment, frames / (park.flightSpeed ?? 1)), launch };
  beginFlight(state, touch, leg, landing, cleared);
}

/** For trying out a route: a hit that comes down at a given place and moment, with no flight worked out. */
export function sendToField(state: GameState, landing: Point, grade: Grade, arrival: number): void {
  const { frame, pitch, terms } = state;
  const leg = nextLeg('flight', PLATE, { ...landing, z: PLATE.z }, frame, arrival - frame);
  const touch = { place: pitch.batter, moment: frame, errorMs: 0, grade };
  beginFlight(state, touch, leg, landing, pastWallFt(parkOf(terms.park), landing) > 0);
}

export function sendRelay(state: GameState, touch: Hitting, { to: from }: Leg, bobbled = false): void {
  const { pitch } = state;
  const kind = bobbled ? 'bobble' : wouldRide(state, touch.place) ? 'ride' : 'hit';
  const feet = Math.min(relayFt(state, touch.place, touch.grade, from), bobbled ? RELAY.bobbleFt : Infinity);
  const to = { ...along(from, pitch.aimDeg, feet), z: from.z };
  pitch.leg = nextLeg('relay', from, to, touch.moment, relayFrames(state));
  if (!pitch.over && pastWallFt(parkOf(state.terms.park), to) > 0) [pitch.over, pitch.rescuer] = [true, touch.place];
  record(state, { ...touch, feet }, kind);
}

/** Under Routes, the first missed relay of a pitch pops up, as long as a friend is left to save it. */
function isBobbled(state: GameState, { kind, attempt }: Leg): boolean {
  if (kind === 'pitch' || attempt?.grade !== 'miss' || !state.routes) return false;
  const friendLeft = yetToTouch(state).some((place) => place !== attempt.place);
  return friendLeft && state.routes.shots.every((shot) => shot.kind !== 'bobble');
}

/** Sends the ball on its next leg, once a good swing and the ball have both arrived. */
export function resolveContact(state: GameState): void {
  const { leg } = state.pitch;
  if (!leg?.attempt || state.frame < leg.arrival) return;
  const { place, errorMs, moment } = leg.attempt;
  const bobbled = isBobbled(state, leg);
  const grade = bobbled ? 'weak' : leg.attempt.grade;
  if (grade === 'miss' || grade === 'out-of-reach') return;
  const touch = { place, errorMs, grade, moment: Math.max(moment, leg.arrival) };
  if (leg.kind === 'pitch') bat(state, touch);
  else sendRelay(state, touch, leg, bobbled);
}

import { along, distance, HOME } from '../core/geometry';
import { BATTERS } from './content/batters';
import { DIFFICULTIES } from './content/difficulties';
import { PARKS } from './content/parks';
import { pastWallFt } from './field';
import { aimLaunch, fly, PLATE } from './flight';
import { calledHitter, isLiningUp } from './relay';
import { enterPhase, type GameState, type Leg, playerAt, type Touch } from './state';
import { gradeOf, hitFrom, windowsFor } from './swing';
import { MS_PER_FRAME, PITCH_DISTANCE_FT, RELAY, RELEASE_HEIGHT_FT } from './tuning';

type Hitting = Omit<Touch, 'feet'>;

export function throwPitch(state: GameState): void {
  state.pitch.leg = {
    kind: 'pitch',
    from: { x: 0, y: PLATE.y + PITCH_DISTANCE_FT, z: RELEASE_HEIGHT_FT },
    to: PLATE,
    start: state.frame,
    arrival: state.frame + DIFFICULTIES[state.terms.difficulty].fastballMs / MS_PER_FRAME,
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
  const windows = windowsFor(DIFFICULTIES[state.terms.difficulty], BATTERS[player.batter], leg.kind);
  const inReach = leg.kind === 'pitch' || isLiningUp(state, place);
  leg.attempt = { place, moment, errorMs, grade: inReach ? gradeOf(errorMs, windows) : 'out-of-reach' };
}

function bat(state: GameState, touch: Hitting): number {
  const { pitch, terms } = state;
  const park = PARKS[terms.park];
  const player = playerAt(state, touch.place);
  const hit = hitFrom({ ...touch, aimDeg: pitch.aimDeg }, BATTERS[player.batter], DIFFICULTIES[terms.difficulty]);
  const launch = aimLaunch(hit, park.air);
  const { contact: to, frames, landing, cleared } = fly(launch, park.air, park);
  const start = touch.moment;
  pitch.leg = { kind: 'flight', from: PLATE, to, start, arrival: start + frames, launch, hitter: null, attempt: null };
  pitch.landing = { x: landing.x, y: landing.y };
  pitch.homer = pitch.over = cleared;
  enterPhase(state, 'flight');
  return Math.round(distance(HOME, landing));
}

function relay(state: GameState, touch: Hitting, { to: from }: Leg): number {
  const { pitch } = state;
  const feet = RELAY.feet[touch.grade] + BATTERS[playerAt(state, touch.place).batter].relayBonusFt;
  const to = { ...along(from, pitch.aimDeg, feet), z: from.z };
  const [start, arrival] = [touch.moment, touch.moment + RELAY.frames];
  pitch.leg = { kind: 'relay', from, to, start, arrival, launch: null, hitter: null, attempt: null };
  pitch.over ||= pastWallFt(PARKS[state.terms.park], to) > 0;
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

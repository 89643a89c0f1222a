import { bearing, distance, HOME, lengthOf, type Point } from '../core/geometry';
import { least, sum } from '../core/list';
import { bellAt, randomAt } from '../core/random';
import { reachFtOf } from './abilities';
import { expectedArrival, settledIn, type Station, stationOf } from './chain';
import { DELIVERIES } from './content/pitchers';
import { strideFt } from './crew';
import { hasToPick, sensiblePick } from './draft';
import { IDLE, type Input, packInput, packSwing, type Stick } from './input';
import { calledHitter, isLiningUp } from './relay';
import { gradeNeeded } from './relay-aim';
import { plannedSpots, spotAt } from './spots';
import { type GameState, type Leg, playerAt } from './state';
import { crewOf, wouldRide } from './touches';
import { MAX_AIM_DEG, MS_PER_FRAME, PHASE_FRAMES, RELAY, STREAMS } from './tuning';
import { notReady } from './turns';

/** How well a computer player plays. Each figure is the spread of a bell curve. */
export interface Skill {
  timingMs: number;
  /** How long they stand and watch a new ball before running. */
  reactionFrames: number;
  /** How far they stray from the best spot while the ball is not yet theirs. */
  strayFt: number;
}

export const SKILLS = {
  novice: { timingMs: 60, reactionFrames: 60, strayFt: 36 },
  bot: { timingMs: 45, reactionFrames: 36, strayFt: 22 },
  regular: { timingMs: 40, reactionFrames: 42, strayFt: 26 },
  expert: { timingMs: 22, reactionFrames: 22, strayFt: 14 },
} satisfies Record<string, Skill>;

const CLOSE_ENOUGH_FT = 2;
/** A spot is marked on the ground, so they stray from it only this share of the usual. */
const PLANNED_STRAY = 0.25;
const AIM_WANDER_DEG = 22;
const AIM_TOWARD_CREW_DEG = 2.5;
const THINKING_FRAMES = { first: 50, each: 20 };
const AT_REST: Stick = HOME;

/** Toward the start of a plan, or else somewhere near the crew, who would never reach a ball hit to the other side of the park. */
function batterStick(state: GameState): Stick {
  const [pinged] = plannedSpots(state);
  const people = settledIn(state, crewOf(state)).map((place) => playerAt(state, place));
  const start =
    pinged === undefined
      ? least(people, (person) => distance(HOME, person))
      : spotAt(state, pinged, expectedArrival(state) + RELAY.frames);
  if (start) return { x: bearing(HOME, start) / MAX_AIM_DEG, y: 0 };
  const crewSide = sum(crewOf(state).map((place) => Math.sign(playerAt(state, place).x)));
  const wander = (randomAt(state.terms.seed, STREAMS.botAim, state.pitch.serial) - 0.5) * AIM_WANDER_DEG;
  return { x: (crewSide * AIM_TOWARD_CREW_DEG + wander) / MAX_AIM_DEG, y: 0 };
}

export function swingIfDue(state: GameState, leg: Leg, stick: Stick, skill: Skill): Input {
  const { serial, touches, delivery } = state.pitch;
  const spreadMs = skill.timingMs * (leg.kind === 'pitch' ? DELIVERIES[delivery].deception : 1);
  const errorMs = bellAt(state.terms.seed, STREAMS.botTiming, serial, touches.length) * spreadMs;
  const framesAgo = state.frame + 1 - (leg.arrival + errorMs / MS_PER_FRAME);
  return !leg.attempt && framesAgo >= 0 ? packSwing(stick, framesAgo) : packInput(stick);
}

export type StationFinder = (state: GameState, place: number) => Station | null;

/** Where this player is heading, or null while they stand still. */
function destination(state: GameState, place: number, skill: Skill, findStation: StationFinder): Point | null {
  const { leg, serial, touches } = state.pitch;
  const luck = (key: number): number => bellAt(state.terms.seed, STREAMS.botLegs, serial, place, key);
  const live = state.phase === 'flight' && leg !== null;
  if (live && state.frame - leg.start < Math.abs(luck(touches.length)) * skill.reactionFrames) return null;
  const chain = findStation(state, place);
  if (!chain || (live && chain.next)) return chain?.spot ?? null;
  const strayFt = skill.strayFt * (chain.planned ? PLANNED_STRAY : chain.next ? 0.5 : 1);
  return { x: chain.spot.x + luck(-1) * strayFt, y: chain.spot.y + luck(-2) * strayFt };
}

/** They stake the ball only on a ride that someone has asked for, and that can be made. A bot seldom hits a Perfect on the run. */
function banks(state: GameState, place: number, leg: Leg): boolean {
  if (!wouldRide(state, place)) return false;
  const needs = plannedSpots(state).length > 0 ? gradeNeeded(state, place, leg.to) : null;
  return needs === null || (needs === 'perfect' && state.routes?.onTheRun === true && playerAt(state, place).bot);
}

export function crewInput(state: GameState, place: number, skill: Skill, findStation = stationOf): Input {
  const player = playerAt(state, place);
  const { leg } = state.pitch;
  if (leg && isLiningUp(state, place)) return banks(state, place, leg) ? IDLE : swingIfDue(state, leg, AT_REST, skill);
  const spot = destination(state, place, skill, findStation) ?? player;
  const feet = lengthOf(spot.x - player.x, spot.y - player.y);
  const stick = feet > CLOSE_ENOUGH_FT ? { x: (spot.x - player.x) / feet, y: (spot.y - player.y) / feet } : AT_REST;
  const late = state.phase === 'set' && state.frame - state.phaseFrame >= PHASE_FRAMES.set - 20 + place * 4;
  if (late && (notReady(state).includes(place) ? feet <= CLOSE_ENOUGH_FT * 2 : !player.flag))
    return packInput(stick, 'swing');
  const framesLeft = leg && calledHitter(state) === place ? leg.arrival - state.frame : Infinity;
  const tooFar = feet - reachFtOf(player) / 2 > framesLeft * strideFt(state, player);
  return packInput(stick, tooFar && player.dashesLeft > 0 && !player.dash ? 'dash' : 'none');
}

function draftInput(state: GameState, place: number): Input {
  const player = playerAt(state, place);
  const ready = state.frame - state.phaseFrame >= THINKING_FRAMES.first + place * THINKING_FRAMES.each;
  return ready && hasToPick(player) ? packInput(AT_REST, 'pick', sensiblePick(player)) : IDLE;
}

/**
 * What a computer player presses on the frame after this state. Bots run this inside the simulation; the headless
 * player runs it outside and sends the result like a human.
 */
export function botInput(state: GameState, place: number, skill: Skill): Input {
  const { leg, batter } = state.pitch;
  if (state.phase === 'over') return IDLE;
  if (state.phase === 'draft') return draftInput(state, place);
  if (place !== batter) return crewInput(state, place, skill);
  if (state.phase === 'flight' || state.phase === 'tally') return IDLE;
  const stick = batterStick(state);
  if (notReady(state).includes(place) && state.frame - state.phaseFrame >= PHASE_FRAMES.set)
    return packInput(stick, 'swing');
  return state.phase === 'pitch' && leg ? swingIfDue(state, leg, stick, skill) : packInput(stick);
}

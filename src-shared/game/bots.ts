import { along, bearing, clamp, HOME, lengthOf, type Point, turnBetween } from '../core/geometry';
import { least, sum } from '../core/list';
import { bellAt, randomAt } from '../core/random';
import { batMphOf, reachFtOf, wantsLast } from './abilities';
import { BATTERS } from './content/batters';
import { DELIVERIES } from './content/pitchers';
import { strideFt } from './crew';
import { hasToPick, sensiblePick } from './draft';
import { IDLE, type Input, packInput, packSwing, type Stick } from './input';
import { parkOf } from './park';
import { calledHitter, crewOf, isLiningUp, mayStillHit } from './relay';
import { type GameState, type Leg, playerAt } from './state';
import { MAX_AIM_DEG, MS_PER_FRAME, PHASE_FRAMES, STREAMS } from './tuning';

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

const CHAIN_GAP_FT = 92;
/** How far from straight out a chain may bend, so that it heads for the signs and not back to the wall. */
const CHAIN_BEND_DEG = 70;
const RESCUE_BEND_DEG = 20;
const CLOSE_ENOUGH_FT = 2;
const AIM_WANDER_DEG = 22;
const AIM_TOWARD_CREW_DEG = 2.5;
/** A fair guess at a hit: this far past the park's mark, and more for a faster bat or a following wind. */
const CARRY = { pastMarkFt: 52, ftPerBatMph: 5.4, ftPerGustMph: 4.4 };
const THINKING_FRAMES = { first: 50, each: 20 };
const AT_REST: Stick = HOME;

/** Somewhere near the crew, who would never reach a ball hit to the other side of the park. */
function batterStick(state: GameState): Stick {
  const crewSide = sum(crewOf(state).map((place) => Math.sign(playerAt(state, place).x)));
  const wander = (randomAt(state.terms.seed, STREAMS.botAim, state.pitch.serial) - 0.5) * AIM_WANDER_DEG;
  return { x: (crewSide * AIM_TOWARD_CREW_DEG + wander) / MAX_AIM_DEG, y: 0 };
}

function expectedLanding(state: GameState): Point {
  const { leg, aimDeg, batter, gustMph } = state.pitch;
  if (state.phase === 'flight' && leg) return leg.to;
  const extraMph = batMphOf(playerAt(state, batter)) - BATTERS.rook.batMph;
  const pastMarkFt = CARRY.pastMarkFt + extraMph * CARRY.ftPerBatMph + gustMph * CARRY.ftPerGustMph;
  return along(HOME, state.phase === 'tally' ? 0 : aimDeg, parkOf(state.terms.park).markFt + pastMarkFt);
}

/** Whom the batter has pinged to go last, or else whoever has a perk for it. */
function anchorOf(state: GameState, crew: readonly number[]): number | undefined {
  return state.pitch.ping ?? crew.find((place) => wantsLast(playerAt(state, place)));
}

function without(places: readonly number[], gone: number): number[] {
  return places.filter((place) => place !== gone);
}

/** The spots of a chain go, one after another, to whoever is nearest, human or bot. Returns this player's. */
function spotInChain(state: GameState, place: number): { spot: Point; next: boolean } | null {
  const live = state.phase === 'flight';
  let waiting = live ? mayStillHit(state) : crewOf(state);
  if (!waiting.includes(place)) return null;
  const anchor = anchorOf(state, waiting);
  const nearestTo = ({ x, y }: Point): number =>
    least(waiting, (other) => {
      const player = playerAt(state, other);
      return other === anchor ? Infinity : lengthOf(x - player.x, y - player.y);
    }) ?? place;
  let spot = expectedLanding(state);
  let taker = (live ? state.pitch.leg?.hitter : null) ?? nearestTo(spot);
  const next = taker === place;
  for (
    let bendDeg = live && !state.pitch.over ? RESCUE_BEND_DEG : CHAIN_BEND_DEG;
    taker !== place;
    bendDeg = CHAIN_BEND_DEG
  ) {
    waiting = without(waiting, taker);
    const outward = bearing(HOME, spot);
    taker = nearestTo(along(spot, outward, CHAIN_GAP_FT / 2));
    const turn = turnBetween(outward, bearing(spot, playerAt(state, taker)));
    spot = along(spot, outward + clamp(turn, -bendDeg, bendDeg), CHAIN_GAP_FT);
  }
  return { spot, next };
}

function swingIfDue(state: GameState, leg: Leg, stick: Stick, skill: Skill): Input {
  const { serial, touches, delivery } = state.pitch;
  const spreadMs = skill.timingMs * (leg.kind === 'pitch' ? DELIVERIES[delivery].deception : 1);
  const errorMs = bellAt(state.terms.seed, STREAMS.botTiming, serial, touches.length) * spreadMs;
  const framesAgo = state.frame + 1 - (leg.arrival + errorMs / MS_PER_FRAME);
  return !leg.attempt && framesAgo >= 0 ? packSwing(stick, framesAgo) : packInput(stick);
}

/** Where this player is heading, or null while they stand still. */
function destination(state: GameState, place: number, skill: Skill): Point | null {
  const { leg, serial, touches } = state.pitch;
  const luck = (key: number): number => bellAt(state.terms.seed, STREAMS.botLegs, serial, place, key);
  const live = state.phase === 'flight' && leg !== null;
  if (live && state.frame - leg.start < Math.abs(luck(touches.length)) * skill.reactionFrames) return null;
  const chain = spotInChain(state, place);
  if (!chain || (live && chain.next)) return chain?.spot ?? null;
  const strayFt = chain.next ? skill.strayFt / 2 : skill.strayFt;
  return { x: chain.spot.x + luck(-1) * strayFt, y: chain.spot.y + luck(-2) * strayFt };
}

function crewInput(state: GameState, place: number, skill: Skill): Input {
  const player = playerAt(state, place);
  const { leg } = state.pitch;
  if (leg && isLiningUp(state, place)) return swingIfDue(state, leg, AT_REST, skill);
  const spot = destination(state, place, skill) ?? player;
  const feet = lengthOf(spot.x - player.x, spot.y - player.y);
  const stick = feet > CLOSE_ENOUGH_FT ? { x: (spot.x - player.x) / feet, y: (spot.y - player.y) / feet } : AT_REST;
  if (state.phase === 'set' && !player.flag && state.frame - state.phaseFrame >= PHASE_FRAMES.set - 20 + place * 4) {
    return packInput(stick, 'swing');
  }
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
  return state.phase === 'pitch' && leg ? swingIfDue(state, leg, stick, skill) : packInput(stick);
}

import { along, bearing, clamp, distance, HOME, type Point, turnBetween } from '../core/geometry';
import { least, sum } from '../core/list';
import { bellAt, randomAt } from '../core/random';
import { BATTERS } from './content/batters';
import { PARKS } from './content/parks';
import { strideFt } from './crew';
import { wallDistanceFt } from './field';
import { IDLE, type Input, packInput, packSwing, type Stick } from './input';
import { calledHitter, isLiningUp, mayStillHit } from './relay';
import { type GameState, type Leg, playerAt } from './state';
import { CREW, MAX_AIM_DEG, MS_PER_FRAME, PHASE_FRAMES } from './tuning';

/** Keeps the bots' random numbers apart from any that the rules draw from the same seed. */
const STREAM = { aim: 101, timing: 102 };
const CHAIN_GAP_FT = 92;
/** How far from straight out a chain may bend, so that it heads for the signs and not back to the wall. */
const CHAIN_BEND_DEG = 70;
const CLOSE_ENOUGH_FT = 2;
const AIM_WANDER_DEG = 18;
const CARRY_PAST_WALL_FT = 24;
const CARRY_FT_PER_BAT_MPH = 5.4;
const AT_REST: Stick = HOME;

/** Somewhere near the crew, who would never reach a ball hit to the other side of the park. */
function batterStick(state: GameState): Stick {
  const { serial, batter } = state.pitch;
  const crewSide = sum(state.players.map((player, place) => (place === batter ? 0 : Math.sign(player.x))));
  const wander = (randomAt(state.terms.seed, STREAM.aim, serial) - 0.5) * AIM_WANDER_DEG;
  return { x: (crewSide * 2.5 + wander) / MAX_AIM_DEG, y: 0 };
}

function expectedLanding(state: GameState): Point {
  const { leg, aimDeg, batter } = state.pitch;
  if (state.phase === 'flight' && leg) return leg.to;
  const park = PARKS[state.terms.park];
  const extraMph = BATTERS[playerAt(state, batter).batter].batMph - BATTERS.rook.batMph;
  const carryFt = wallDistanceFt(park, 0) + CARRY_PAST_WALL_FT + extraMph * CARRY_FT_PER_BAT_MPH;
  return along(HOME, state.phase === 'tally' ? 0 : aimDeg, carryFt);
}

/** The spots of a chain go, one after another, to whoever is nearest, human or bot. Returns this player's. */
function spotInChain(state: GameState, place: number): Point {
  const live = state.phase === 'flight';
  const waiting = live ? mayStillHit(state) : [...state.players.keys()].filter((other) => other !== state.pitch.batter);
  const nearestTo = (spot: Point): number | undefined =>
    least(waiting, (other) => distance(playerAt(state, other), spot));
  let spot = expectedLanding(state);
  if (!waiting.includes(place)) return playerAt(state, place);
  let taker = (live ? state.pitch.leg?.hitter : null) ?? nearestTo(spot);
  for (let bendDeg = live && !state.pitch.over ? 20 : CHAIN_BEND_DEG; taker !== place; bendDeg = CHAIN_BEND_DEG) {
    waiting.splice(waiting.indexOf(taker ?? place), 1);
    const outward = bearing(HOME, spot);
    taker = nearestTo(along(spot, outward, CHAIN_GAP_FT / 2)) ?? place;
    const turn = turnBetween(outward, bearing(spot, playerAt(state, taker)));
    spot = along(spot, outward + clamp(turn, -bendDeg, bendDeg), CHAIN_GAP_FT);
  }
  return spot;
}

function swingIfDue(state: GameState, leg: Leg, stick: Stick, spreadMs: number): Input {
  const { serial, touches } = state.pitch;
  const errorMs = bellAt(state.terms.seed, STREAM.timing, serial, touches.length) * spreadMs;
  const framesAgo = state.frame + 1 - (leg.arrival + errorMs / MS_PER_FRAME);
  return !leg.attempt && framesAgo >= 0 ? packSwing(stick, framesAgo) : packInput(stick);
}

function crewInput(state: GameState, place: number, spreadMs: number): Input {
  const player = playerAt(state, place);
  const { leg } = state.pitch;
  if (leg && isLiningUp(state, place)) return swingIfDue(state, leg, AT_REST, spreadMs);
  const spot = spotInChain(state, place);
  const feet = distance(player, spot);
  const stick = feet > CLOSE_ENOUGH_FT ? { x: (spot.x - player.x) / feet, y: (spot.y - player.y) / feet } : AT_REST;
  if (state.phase === 'set' && !player.flag && state.frame - state.phaseFrame >= PHASE_FRAMES.set - 20 + place * 4) {
    return packInput(stick, 'swing');
  }
  const framesLeft = leg && calledHitter(state) === place ? leg.arrival - state.frame : Infinity;
  const tooFar = feet - CREW.reachFt / 2 > framesLeft * strideFt(state, player);
  return packInput(stick, tooFar && player.dashesLeft > 0 && !player.dash ? 'dash' : 'none');
}

/**
 * What a computer player presses on the frame after this state. Its swings are off by a bell curve of `spreadMs`.
 * Bots run this inside the simulation; the headless player runs it outside and sends the result like a human.
 */
export function botInput(state: GameState, place: number, spreadMs: number): Input {
  const { leg, batter } = state.pitch;
  if (state.phase === 'over') return IDLE;
  if (place !== batter) return crewInput(state, place, spreadMs);
  const stick = batterStick(state);
  return state.phase === 'pitch' && leg ? swingIfDue(state, leg, stick, spreadMs) : packInput(stick);
}

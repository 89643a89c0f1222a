import { createRun } from '@shared/game/innings';
import { IDLE, packSwing } from '@shared/game/input';
import { calledHitter } from '@shared/game/relay';
import { NEWEST_RULES } from '@shared/game/rules';
import { step } from '@shared/game/step';
import { MS_PER_FRAME } from '@shared/game/tuning';
import type { PlayedRun } from '@shared/progress/rewards';
import { endOf, figuresOf } from '@shared/progress/run-credit';

// Plays the rules one exact swing at a time, with four idle humans.

export const AT_REST = { x: 0, y: 0 };
export const OUTWARD = { x: 0, y: 1 };
export const INWARD = { x: 0, y: -1 };
const FAR_AWAY = { x: -150, y: 150 };

/** Four Rooks on Pro in the Sandlot, with no draft. */
export function classicRun(terms = {}) {
  const batters = Array(4).fill('rook');
  return createRun({
    seed: 1,
    park: 'sandlot',
    difficulty: 'pro',
    innings: 1,
    batters,
    perks: [],
    drill: null,
    ...terms,
  });
}

/** The same under the newest rules. */
export function newRun(terms = {}) {
  return classicRun({ ...NEWEST_RULES, ...terms });
}

export const only = (place, input) => Array(4).fill(IDLE).with(place, input);

export function stepUntil(state, holds, inputs = Array(4).fill(IDLE)) {
  for (let steps = 0; !holds(); steps++) {
    if (steps > 200_000) throw new Error(`Never came true: ${holds}`);
    step(state, inputs);
  }
}

/** Whoever's ball it is swings this far off, with the news arriving `lateFrames` after the moment. */
export function swing(state, errorMs, { stick = AT_REST, lateFrames = 0 } = {}) {
  stepUntil(state, () => state.phase === 'pitch' || calledHitter(state) !== null);
  const { leg } = state.pitch;
  const moment = leg.arrival + errorMs / MS_PER_FRAME;
  stepUntil(state, () => state.frame + 1 >= moment + lateFrames);
  step(state, only(leg.hitter, packSwing(stick, state.frame + 1 - moment)));
  stepUntil(state, () => state.pitch.leg !== leg || state.phase === 'tally');
}

export function relay(state, place, errorMs = 0, stick = OUTWARD) {
  Object.assign(state.players[place], { x: state.pitch.leg.to.x, y: state.pitch.leg.to.y });
  swing(state, errorMs, { stick });
}

export function clearField(state) {
  for (const player of state.players) Object.assign(player, FAR_AWAY);
  return state;
}

export function tally(state) {
  stepUntil(state, () => state.phase === 'tally');
  return state.pitch.tally;
}

/** A swing at bat with nobody to relay it, played through to the next pitch. Returns its tally. */
export function finishPitch(state, errorMs) {
  swing(clearField(state), errorMs);
  const result = tally(state);
  stepUntil(state, () => state.phase !== 'tally');
  return result;
}

/** In Classic, a Perfect of 427 ft and relays of 100, 80 and 100 ft by places 1, 2 and 3: 707 × 6 × 2 with no perks. */
export function fullCircuit(state) {
  swing(clearField(state), 0);
  relay(state, 1);
  relay(state, 2, 60);
  relay(state, 3, 0, INWARD);
  return tally(state);
}

/** The part of someone who played the first place of this finished run from its first pitch. */
export function playedThroughout(runId: number, state: GameState, autoplayed = false): PlayedRun {
  const figures = { ...figuresOf(state, 0), longestFt: state.players[0].longestFt, bestPitch: state.bestPitch };
  return { runId, terms: state.terms, end: endOf(state), credit: { firstInning: 1, autoplayed, figures } };
}

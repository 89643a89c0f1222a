// The figures that need no network, in a process that does nothing else.
import { at } from '@shared/core/list';
import { PARK_IDS } from '@shared/game/content/parks';
import { type FrameInputs, IDLE, packInput } from '@shared/game/input';
import { snapshotOf } from '@shared/game/snapshot';
import { cloneState, type GameState } from '@shared/game/state';
import { step } from '@shared/game/step';
import { DERBY } from '../../../src-main/derby/definition';
import { DERBY_SIMULATION } from '../../../src-main/derby/simulation';
import { Timelines } from '../../../src-main/session/lockstep/timelines';
import { fullestInning, pingingExperts } from '../../../tests/support/fullest-build';
import { median, percentile } from '../trials';
import { serve } from './serve';

/** A state grows when its phase changes, and between changes only its numbers move. */
const SNAPSHOT_EVERY_FRAMES = 60;
const TICK_TRIALS = 3;
const WRONG_GUESS = packInput({ x: 0, y: 0 }, 'cheer');
/** The lead of a player whose round trip is about half a second. */
const LEAD_TICKS = 30;

function tickMs(humans: number): number {
  const first = fullestInning('sandlot');
  const frames: FrameInputs[] = [];
  for (const state = cloneState(first); !state.result;) {
    frames.push(pingingExperts(state).map((input, place) => (place < humans ? input : null)));
    step(state, at(frames, frames.length - 1));
  }
  return median(Array.from({ length: TICK_TRIALS }, () => slowTickMs(cloneState(first), frames)));
}

/** Each tick confirms a frame, hashes if due, predicts the whole lead afresh, and copies both states for the render state. */
function slowTickMs(first: GameState, frames: FrameInputs[]): number {
  const parts = { game: DERBY, simulation: DERBY_SIMULATION, inputSource: () => IDLE, localPlayers: 1, speed: 1 };
  const timelines = new Timelines(parts, 1, first, 0);
  const ownInput = (tick: number): number[] => [frames[tick]?.[0] ?? IDLE];
  timelines.pending = Array.from({ length: LEAD_TICKS }, (_, tick) => ownInput(tick));
  const timesMs = frames.map((inputs, tick) => {
    const startMs = performance.now();
    // A wrong guess at another player's stick is what makes a tick slow, so every one is given one.
    timelines.expect([1], timelines.clock, [[WRONG_GUESS]]);
    timelines.confirm(inputs);
    timelines.pending.push(ownInput(tick + LEAD_TICKS));
    cloneState(timelines.predict([0]));
    cloneState(timelines.confirmed);
    return performance.now() - startMs;
  });
  return percentile(timesMs, 0.99);
}

function snapshotBytes(): number {
  let largest = 0;
  for (const park of PARK_IDS) {
    for (const state = fullestInning(park); !state.result;) {
      step(state, pingingExperts(state));
      if (state.frame !== state.phaseFrame && state.frame % SNAPSHOT_EVERY_FRAMES !== 0) continue;
      largest = Math.max(largest, snapshotOf(state).length);
    }
  }
  return largest;
}

const calls = { tickMs, snapshotBytes };
export type AloneCalls = typeof calls;
serve(calls);

import { hashOf } from '../../../src-shared/core/hash';
import type { ParkId } from '../../../src-shared/game/content/parks';
import { createRun } from '../../../src-shared/game/innings';
import { step } from '../../../src-shared/game/step';
import type { Terms } from '../../../src-shared/game/terms';
import { checkReplay } from '../../../src-shared/replays/cursor';
import { readReplay } from '../../../src-shared/replays/replay-file';
import { fullestInning, pingingExperts } from '../../support/fullest-build';

/** Four bots play a whole run. The same source runs in Node and, bundled, in the browser. */
export function playBotRun(terms: Terms) {
  const state = createRun(terms);
  while (!state.result) step(state, [null, null, null, null]);
  return { frame: state.frame, score: state.score, hash: hashOf(state) };
}

/** Bots alone make no plan, so this covers pings, rides and very large scores. */
export function playFullestInning(park: ParkId) {
  const state = fullestInning(park);
  while (!state.result) step(state, pingingExperts(state));
  return { frame: state.frame, score: state.score, hash: hashOf(state) };
}

export function playReplay(base64: string) {
  const replay = readReplay(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
  return replay.ok ? checkReplay(replay.value) : replay.error;
}

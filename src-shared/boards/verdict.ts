import { hashOf } from '../core/hash';
import { advance, startOf } from '../replays/cursor';
import type { Replay } from '../replays/replay-file';
import { belongsOn, type Board } from './board';
import type { Entry } from './entry';

/** A few milliseconds of work. */
const STEPS_PER_SLICE = 500;

/**
 * - `verified`: the replay gives the entry's score.
 * - `partial`: it does, but it skips part of the run, as a late joiner's does, so it proves nothing.
 * - `earlier`: it is of a run with a lower score. Steam may keep that until the new one is attached.
 * - `mismatch`: it is unreadable, or is not a run of this board with this score.
 * - `newer`: it is in a later format.
 * - `missing`: there is none.
 */
export type Verdict = 'verified' | 'partial' | 'earlier' | 'mismatch' | 'newer' | 'missing';

/** Steps the whole replay, and yields between slices of that work. Nothing that its head says is believed. */
export function* judgeReplay(replay: Replay, board: Board, entry: Entry): Generator<null, Verdict, unknown> {
  if (!belongsOn(board, replay.terms)) return 'mismatch';
  const position = startOf(replay);
  let skips = Boolean(replay.segments[0]?.from);
  for (let steps = 1, before = position.state; advance(replay, position); steps++, before = position.state) {
    skips ||= position.state !== before && hashOf(position.state) !== hashOf(before);
    if (steps % STEPS_PER_SLICE === 0) yield null;
  }
  const { state } = position;
  if (state.result === null) return 'mismatch';
  if (state.score === entry.score) return skips ? 'partial' : 'verified';
  return entry.hash !== 0 && entry.hash !== hashOf(state) && state.score < entry.score ? 'earlier' : 'mismatch';
}

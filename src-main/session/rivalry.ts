import type { PlayerId } from '@shared/bridge/view';
import { VERDICT_HOLDS_MS } from './limits';
import type { Witness } from './peers';

export interface Side {
  humans: number;
  tick: number;
  epoch: number;
  slept: boolean;
}

/** The host who stayed awake, then more humans, then the later confirmed frame, then the older epoch. A tie goes to `ours`. */
export function outweighs(ours: Side, theirs: Side): boolean {
  if (ours.slept !== theirs.slept) return theirs.slept;
  return (ours.humans - theirs.humans || ours.tick - theirs.tick || theirs.epoch - ours.epoch) >= 0;
}

/**
 * Settles which of two hosts of one table stays. Each sees the other's figures a little late, so both could think
 * themselves ahead. Therefore only the one with the lower id judges, and the other abides by what it says.
 */
export class Rivalry {
  private verdict: { loser: PlayerId; untilMs: number } | null = null;

  constructor(private readonly me: PlayerId) {}

  /** The rival who has been judged the lighter, and should be told. */
  loser(nowMs: number): PlayerId | null {
    return this.verdict && nowMs < this.verdict.untilMs ? this.verdict.loser : null;
  }

  /** A rival who was removed from the table always loses. */
  mustYield(ours: Side, rival: Witness, removed: boolean, nowMs: number): boolean {
    // Over a one-way link the loser could never be let in.
    if (!rival.side || !rival.hearsYou) return false;
    if (!removed && (rival.id < this.me || rival.beats === this.me)) return rival.beats === this.me;
    if (this.loser(nowMs) === rival.id) return false;
    if (!removed && !outweighs(ours, { ...rival.side, epoch: rival.epoch })) return true;
    this.verdict = { loser: rival.id, untilMs: nowMs + VERDICT_HOLDS_MS };
    return false;
  }
}

import type { BestBall } from '../bridge/replays';
import { type FrameInputs, TICKS_PER_SECOND } from '../game/input';
import { cloneState, type GameState } from '../game/state';
import { step } from '../game/step';
import { inputsAt } from './input-log';
import type { Stretch } from './recording';

/** Five minutes. Only a pitch that is left paused takes longer, and it is then not kept. */
const MAX_STEPS = 300 * TICKS_PER_SECOND;

/** Keeps the best pitch of a run as it is played, so that the results need not step the whole replay to find it. */
export class BestBallTracker {
  best: BestBall | null = null;
  private current: BestBall | null = null;

  /** `earlier` is what was recorded of the run before it was saved. */
  constructor(earlier: readonly Stretch[] = []) {
    for (const { from, jumps, inputs, frames } of earlier) {
      if (jumps) this.jumped();
      const [state, log] = [cloneState(from), Int32Array.from(inputs)];
      for (const index of frames.keys()) {
        const taken = inputsAt(log, index);
        step(state, taken);
        this.stepped(state, taken);
      }
    }
  }

  /** Call after `state` has taken these inputs. */
  stepped(state: GameState, inputs: FrameInputs): void {
    const { current } = this;
    if (!current) {
      if (state.phase === 'windup') this.current = { points: 0, from: cloneState(state), inputs: [] };
    } else if (state.result || state.phase === 'draft' || state.pitch.serial !== current.from.pitch.serial) {
      this.current = null;
    } else if (current.inputs.push([...inputs]) > MAX_STEPS) {
      this.current = null;
    } else {
      current.points = state.pitch.tally?.points ?? 0;
      if (current.points > (this.best?.points ?? 0)) this.best = current;
    }
  }

  /** The state has been replaced by a snapshot, so the steps so far may not lead to it. */
  jumped(): void {
    this.current = null;
  }
}

import { botInput } from '@shared/game/bots';
import { type Input, packInput, packSwing, type Stick } from '@shared/game/input';
import { type GameState, isStopped, playerAt } from '@shared/game/state';

const AUTOPLAY_SPREAD_MS = 40;
const MAX_PRESSES = 16;
/** A screen draws a little ahead of the last picture that it was sent, but never by more than this. */
const MAX_AHEAD_FRAMES = 6;

interface Press {
  action: 'swing' | 'dash' | 'cheer';
  moment: number;
}

/** What this player is holding and has pressed, turned into one input for each step. */
export class Pad {
  autoplay = false;
  private stick: Stick = { x: 0, y: 0 };
  private presses: Press[] = [];
  private calls: ('pause' | 'resume')[] = [];

  /** The last pause or resume that has yet to go out. */
  get pendingCall(): 'pause' | 'resume' | undefined {
    return this.calls.at(-1);
  }

  hold(stick: Stick): void {
    this.stick = stick;
  }

  press(press: Press): void {
    if (this.presses.length < MAX_PRESSES) this.presses.push(press);
  }

  call(action: 'pause' | 'resume'): void {
    if (this.calls.length < MAX_PRESSES) this.calls.push(action);
  }

  /** Presses belong to one run. */
  reset(): void {
    [this.presses, this.calls] = [[], []];
  }

  inputFor(predict: () => GameState, place: number): Input {
    const call = this.calls.length > 0 && !playerAt(predict(), place).bot ? this.calls.shift() : undefined;
    if (call) return packInput(this.stick, call);
    const [press] = this.presses;
    if (!press) return this.autoplay ? botInput(predict(), place, AUTOPLAY_SPREAD_MS) : packInput(this.stick);
    const state = predict();
    const framesAgo = state.frame + 1 - press.moment;
    // A swing waits for the frame that its moment falls in, so that it is judged exactly.
    if (framesAgo < 0 && framesAgo >= -MAX_AHEAD_FRAMES && !isStopped(state)) return packInput(this.stick);
    this.presses.shift();
    return press.action === 'swing' ? packSwing(this.stick, framesAgo) : packInput(this.stick, press.action);
  }
}

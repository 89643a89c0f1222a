import type { Preferences } from '@shared/bridge/preferences';
import { packAssists } from '@shared/game/assists';
import { botInput, SKILLS } from '@shared/game/bots';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { type Action, type Input, packInput, packSwing, type Stick } from '@shared/game/input';
import { type GameState, isStopped, playerAt } from '@shared/game/state';
import { MS_PER_FRAME } from '@shared/game/tuning';
import type { Derby } from '../derby/table';
import type { InputContext } from '../session';

const MAX_PRESSES = 16;
/** A screen draws a little ahead of its last render state, and a latency offset may add to that, but never more than this. */
const MAX_AHEAD_FRAMES = 10;
/** A change of assists or of level is sent again this often, until the confirmed state shows it. */
const ASSIST_REPEAT_STEPS = 30;

export type Press = { action: 'swing'; moment: number } | { action: Exclude<Action, 'swing'>; value: number };

export type PlaySettings = Pick<Preferences, 'assists' | 'level' | 'latencyMs'>;

/** What one player is holding and has pressed, turned into one input for each step. */
export class PlayerInput {
  autoplay = false;
  /** Whether autoplay has made any of this run's inputs. */
  autoplayed = false;
  /** A guest on the couch has no pad just now, so a bot's skill stands in. The rules know nothing of it. */
  unplugged = false;
  private stick: Stick = { x: 0, y: 0 };
  private presses: Press[] = [];
  private calls: ('pause' | 'resume')[] = [];
  private steps = 0;

  constructor(private readonly preferences: () => PlaySettings) {}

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
    [this.presses, this.calls, this.autoplayed] = [[], [], false];
  }

  next({ confirmed, predict }: InputContext<Derby>, place: number): Input {
    const call = this.calls.length > 0 && !playerAt(predict(), place).bot ? this.calls.shift() : undefined;
    if (call) return packInput(this.stick, call);
    const [press] = this.presses;
    if (press) return this.inputForPress(press, predict());
    const setting = this.unappliedSetting(confirmed, place);
    if (setting !== null && this.steps++ % ASSIST_REPEAT_STEPS === 0) return setting;
    this.autoplayed ||= this.autoplay;
    if (!this.autoplay && !this.unplugged) return packInput(this.stick);
    return botInput(predict(), place, this.autoplay ? SKILLS.regular : SKILLS.bot);
  }

  /** The input for a preference that the state does not show yet. */
  private unappliedSetting(state: GameState, place: number): Input | null {
    const { assists, level } = this.preferences();
    if (packAssists(assists) !== packAssists(playerAt(state, place).assists))
      return packInput(this.stick, 'assist', packAssists(assists));
    const own = state.routes?.players[place];
    if (!own || (own.level ?? 'table') === level) return null;
    return packInput(this.stick, 'level', 1 + DIFFICULTY_IDS.findIndex((id) => id === level));
  }

  private inputForPress(press: Press, state: GameState): Input {
    const framesAgo =
      press.action === 'swing' ? state.frame + 1 - press.moment + this.preferences().latencyMs / MS_PER_FRAME : 0;
    // A swing waits for the frame that its moment falls in, so that it is judged exactly.
    if (framesAgo < 0 && framesAgo >= -MAX_AHEAD_FRAMES && !isStopped(state)) return packInput(this.stick);
    this.presses.shift();
    return press.action === 'swing'
      ? packSwing(this.stick, framesAgo)
      : packInput(this.stick, press.action, press.value);
  }
}

import type { FrameInputs } from '@shared/game/input';
import type { GameState, Tally } from '@shared/game/state';
import { creditPitch, type Figures, figuresOf, isPlaying, type RunCredit } from '@shared/progress/run-credit';

/** Follows a confirmed timeline, and credits this player with each pitch that ends while they, and not a bot, are playing. */
export class CreditTracker {
  place: number | null = null;
  private figures: Figures | null = null;
  private tally: Tally | null = null;

  constructor(
    public credit: RunCredit,
    private state: GameState,
  ) {}

  /** Call when the place or the state is replaced, so that what happened meanwhile is not credited. */
  rebase(place: number | null, state = this.state): void {
    [this.place, this.state, this.tally] = [place, state, state.pitch.tally];
    this.figures = place === null ? null : figuresOf(state, place);
  }

  /** Call after the state has taken these inputs. */
  stepped(inputs: FrameInputs): void {
    const { place, state, figures } = this;
    if (place === null || figures === null) return;
    const input = inputs[place] ?? null;
    if (input !== null && this.credit.firstInning === null && isPlaying(input))
      this.credit = { ...this.credit, firstInning: state.inning.number };
    if (state.pitch.tally === this.tally) return;
    this.tally = state.pitch.tally;
    if (!this.tally) return;
    this.figures = figuresOf(state, place);
    if (input !== null) this.credit = creditPitch(this.credit, figures, this.figures);
  }
}

import { hasToPick } from '@shared/game/draft';
import { actionOf, type FrameInputs, type Input, PLACES, valueOf } from '@shared/game/input';
import { type GameState, playerAt, type Tally } from '@shared/game/state';
import { withPitchFeats } from '@shared/progress/feats';
import { creditPitch, type Figures, figuresOf, isPlaying, type RunCredit } from '@shared/progress/run-credit';

/** Follows a confirmed timeline, and credits this player with each pitch that ends while they, and not a bot, are playing. */
export class CreditTracker {
  place: number | null = null;
  private figures: Figures | null = null;
  private tally: Tally | null = null;
  private choosing = false;

  constructor(
    public credit: RunCredit,
    private state: GameState,
  ) {}

  /** Call when the place or the state is replaced, so that what happened meanwhile is not credited. */
  rebase(place: number | null, state = this.state): void {
    [this.place, this.state, this.tally] = [place, state, state.pitch.tally];
    this.figures = place === null ? null : figuresOf(state, place);
    this.choosing = place !== null && hasToPick(playerAt(state, place));
  }

  /** Call after the state has taken these inputs. */
  stepped(inputs: FrameInputs): void {
    const { place, state, figures } = this;
    if (place === null || figures === null) return;
    const input = inputs[place] ?? null;
    if (input !== null && this.credit.firstInning === null && isPlaying(input))
      this.credit = { ...this.credit, firstInning: state.inning.number };
    this.creditGift(input, place);
    if (state.pitch.tally === this.tally) return;
    this.tally = state.pitch.tally;
    if (!this.tally) return;
    this.figures = figuresOf(state, place);
    if (input === null) return;
    this.credit = creditPitch(this.credit, figures, this.figures);
    if (state.routes) this.credit = { ...this.credit, feats: withPitchFeats(this.credit.feats ?? {}, state) };
  }

  /** The rules may refuse a `give`, so it counts only if it ended this player's pick. */
  private creditGift(input: Input | null, place: number): void {
    const wasChoosing = this.choosing;
    this.choosing = hasToPick(playerAt(this.state, place));
    if (!wasChoosing || this.choosing || input === null || actionOf(input) !== 'give') return;
    const { feats } = this.credit;
    if (Math.floor(valueOf(input) / PLACES) !== place)
      this.credit = { ...this.credit, feats: { ...feats, gifts: (feats?.gifts ?? 0) + 1 } };
  }
}

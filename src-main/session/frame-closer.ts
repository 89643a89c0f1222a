import type { PlayerId } from '@shared/bridge/view';
import { held, type Input } from '@shared/game/input';
import type { Chair } from './chair';
import type { Context } from './context';
import { Holdup } from './holdup';
import { BOT_TAKEOVER_MS, ENTRY_SLACK_TICKS, HURRY_FRAMES } from './limits';
import { withPlace, withRun } from './roster';
import type { ClosedFrame } from './stream-codec';
import { memberOf, type Place, placeOf } from './table';
import type { Timelines } from './timelines';

/**
 * The host's half of lockstep. A frame closes when every playing human's input is in. A bot's place is null in the
 * closed frame, so the frame on which a bot or a player takes over is named by the stream itself.
 */
export class FrameCloser<State> {
  private readonly holdup = new Holdup();
  private blocked: { tick: number; sinceMs: number } | null = null;

  constructor(
    private readonly context: Context<State>,
    private readonly chair: Chair<State>,
    private readonly timelines: Timelines<State>,
  ) {}

  /** Closes and steps the next frame, if it can be closed. */
  closeNext(): ClosedFrame | null {
    const { timelines, chair } = this;
    if (timelines.isOver || timelines.pending.length === 0) return null;
    for (const place of this.places) {
      if (place && memberOf(chair.table, place.id)?.absent) this.setPlaying(place.id, false);
      else if (place && !place.playing && this.mayEnter(place)) this.setPlaying(place.id, true);
    }
    const missing = this.places.flatMap((place) =>
      place?.playing && this.inputOf(place.id) === undefined ? [place.id] : [],
    );
    if (missing.length > 0) return this.waitFor(missing) ? null : this.closeNext();
    const inputs = this.hurried(this.places.map((place) => (place?.playing ? this.takeInput(place) : null)));
    for (const { feed } of chair.connections.values()) feed.forget(timelines.tick + 1);
    return { inputs, hash: timelines.confirm(inputs) };
  }

  /** Anyone who has picked may ask. It overrides the assist that turns the draft's timer off. */
  hurryDraft(id: PlayerId): void {
    const { chair, timelines } = this;
    const place = placeOf(chair.table, id);
    if (place === null || this.choiceFor(place) !== null || chair.table.run?.hurryAtFrame !== null) return;
    const hurryAtFrame = this.context.config.simulation.frame(timelines.confirmed) + HURRY_FRAMES;
    if (this.isChoosing) chair.table = withRun(chair.table, { hurryAtFrame });
  }

  nameHoldup(): void {
    this.chair.table = withRun(this.chair.table, { waitingOn: this.holdup.waitingOn(this.context.nowMs) });
  }

  private get places(): (Place | null)[] {
    return this.chair.table.run?.places ?? [];
  }

  private get isChoosing(): boolean {
    return this.places.some((_, place) => this.choiceFor(place) !== null);
  }

  private choiceFor(place: number): Input | null {
    return this.context.config.simulation.defaultChoice(this.timelines.confirmed, place);
  }

  /** The pick goes into the closed frame as the player's own, so the rules and the replay need know nothing of hurrying. */
  private hurried(inputs: (Input | null)[]): (Input | null)[] {
    const { chair, context, timelines } = this;
    const hurryAtFrame = chair.table.run?.hurryAtFrame ?? null;
    if (hurryAtFrame === null) return inputs;
    if (!this.isChoosing) chair.table = withRun(chair.table, { hurryAtFrame: null });
    if (context.config.simulation.frame(timelines.confirmed) < hurryAtFrame) return inputs;
    return inputs.map((input, place) =>
      input !== null && input === held(input) ? (this.choiceFor(place) ?? input) : input,
    );
  }

  private inputOf(id: PlayerId): Input | undefined {
    if (id === this.context.me) return this.timelines.pending[0];
    return this.chair.connections.get(id)?.feed.inputAt(this.timelines.tick + 1);
  }

  /** A newcomer's first input is replaced by the one that brings their batter in. */
  private takeInput({ id, entered }: Place): Input | null {
    const member = entered ? undefined : memberOf(this.chair.table, id);
    if (!member) return this.inputOf(id) ?? null;
    this.chair.table = withPlace(this.chair.table, id, { entered: true });
    return this.context.config.simulation.entrance(member.batter);
  }

  /** Only someone whose inputs are nearly level with the table takes over, so that no picture ever waits for them. */
  private mayEnter({ id, entered }: Place): boolean {
    const { context, timelines } = this;
    if (!entered && !context.config.simulation.admitsNewcomer(timelines.confirmed)) return false;
    if (id === context.me) return context.hasBuilt(timelines.runId);
    const feed = this.chair.connections.get(id)?.feed;
    return feed?.stage === 'active' && feed.freshTick >= timelines.tick - ENTRY_SLACK_TICKS * context.config.speed;
  }

  /** Gives bots the places of those who have held up this frame for too long. Returns whether anyone is still awaited. */
  private waitFor(missing: PlayerId[]): boolean {
    const { nowMs } = this.context;
    const { tick, stalled } = this.timelines;
    if (this.blocked?.tick !== tick) this.blocked = { tick, sinceMs: nowMs };
    const { sinceMs } = this.blocked;
    const [awaited] = missing.filter((id) => {
      const connection = this.chair.connections.get(id);
      if (connection && Math.max(connection.link.silentMs(nowMs), nowMs - sinceMs) < BOT_TAKEOVER_MS) return true;
      if (connection) connection.feed.freshTick = -Infinity;
      this.holdup.forget(id);
      this.setPlaying(id, false);
      return false;
    });
    if (awaited !== undefined && stalled) this.holdup.noteStall(awaited, tick, sinceMs, nowMs);
    return awaited !== undefined;
  }

  private setPlaying(id: PlayerId, playing: boolean): void {
    this.chair.table = withPlace(this.chair.table, id, { playing });
  }
}

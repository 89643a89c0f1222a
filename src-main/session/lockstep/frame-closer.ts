import type { PlayerId } from '../../transport/transport';
import type { TableAuthority } from '../connection/table-authority';
import type { GameTypes } from '../game';
import { BOT_TAKEOVER_MS, ENTRY_SLACK_TICKS, STREAM_MS } from '../limits';
import type { Peer } from '../peer';
import { memberOf, type Place, placesOf, playingIds } from '../roster/table';
import type { ClosedFrame } from '../wire/stream-codec';
import { StallDetector } from './stall-detector';
import type { Timelines } from './timelines';

/**
 * The host's half of lockstep. A frame closes when every playing human's input is in. A bot's place is null in the
 * closed frame, so the frame on which a bot or a player takes over is named by the stream itself.
 */
export class FrameCloser<G extends GameTypes> {
  private readonly stalls: StallDetector;
  private blocked: { tick: number; sinceMs: number } | null = null;

  constructor(
    private readonly peer: Peer<G>,
    private readonly authority: TableAuthority<G>,
    private readonly timelines: Timelines<G>,
  ) {
    this.stalls = new StallDetector(peer.game.ticksPerSecond);
  }

  /** Closes and steps the next frame, if it can be closed. */
  closeNext(): ClosedFrame<G> | null {
    const { timelines, authority } = this;
    if (timelines.isOver || timelines.pending.length === 0) return null;
    for (const place of this.places) {
      if (place && memberOf(authority.table, place.id)?.absent) this.setPlaying(place.id, false);
      else if (place && !place.playing && this.mayEnter(place)) this.setPlaying(place.id, true);
    }
    const missing = this.places.flatMap((place) => (place?.playing && !this.inputsOf(place.id) ? [place.id] : []));
    if (missing.length > 0) return this.waitFor(missing) ? null : this.closeNext();
    const given = this.places.map((place, index, places) => {
      const localIndex = places.filter((other, at) => at < index && other?.id === place?.id).length;
      return place?.playing ? this.takeInput(place, localIndex) : null;
    });
    const inputs =
      this.peer.config.simulation.overrideInputs?.(given, timelines.confirmed, authority.table.data) ?? given;
    for (const { queue } of authority.connections.values()) queue.forget(timelines.tick + 1);
    return { inputs, hash: timelines.confirm(inputs) };
  }

  reportStall(): void {
    const waitingOn = this.tooFar() ?? this.stalls.waitingOn(this.peer.nowMs);
    this.authority.dispatch({ type: 'stallChanged', waitingOn });
  }

  /** A round trip that fills the lead slows the table. When two or more guests all have one, the slow link is the host's. */
  private tooFar(): PlayerId | undefined {
    const { game, pings, me } = this.peer;
    const { table } = this.authority;
    const longestMs = (game.maxLeadTicks / game.ticksPerSecond) * 1000 - 2 * STREAM_MS.far;
    const isTooFar = (id: PlayerId): boolean => (pings.get(id) ?? 0) >= longestMs;
    const guests = table.seats.map(({ id }) => id).filter((id) => id !== me);
    if (!guests.some(isTooFar)) return undefined;
    return guests.length >= 2 && guests.every(isTooFar) ? me : playingIds(table).find(isTooFar);
  }

  private get places(): (Place | null)[] {
    return this.authority.table.run?.places ?? [];
  }

  /** One for each of that peer's local players. */
  private inputsOf(id: PlayerId): G['input'][] | undefined {
    const { peer, authority, timelines } = this;
    if (id === peer.me) return timelines.pending[0];
    const queue = authority.connections.get(id)?.queue;
    // A new host goes on with the inputs that survivors shared with it, and need not wait for them to load.
    const shared =
      queue && queue.stage !== 'active' ? timelines.expectedNext(placesOf(authority.table, id)) : undefined;
    return queue?.inputsAt(timelines.tick + 1) ?? shared;
  }

  /** A newcomer's first input is replaced by the game's entrance. */
  private takeInput({ id, entered }: Place, localIndex: number): G['input'] | null {
    const input = this.inputsOf(id)?.[localIndex] ?? null;
    const member = entered ? undefined : memberOf(this.authority.table, id);
    if (!member) return input;
    this.authority.dispatch({ type: 'newcomerEntered', id });
    return this.peer.config.simulation.entrance?.(member.player, localIndex) ?? input;
  }

  /** Only someone whose inputs are nearly level with the table takes over, so that nobody's prediction waits for them. */
  private mayEnter({ id, entered }: Place): boolean {
    const { peer, timelines } = this;
    if (!entered && peer.config.simulation.admitsNewcomer?.(timelines.confirmed) === false) return false;
    if (id === peer.me) return peer.hasBuilt(timelines.runId);
    const connection = this.authority.connections.get(id);
    if (connection?.queue.stage !== 'active') return false;
    const slackTicks = ENTRY_SLACK_TICKS * peer.config.speed + peer.ticksIn((connection.link.pingMs ?? 0) / 2);
    return connection.queue.freshTick >= timelines.tick - slackTicks;
  }

  /** Gives bots the places of those who have held up this frame for too long. Returns whether anyone is still awaited. */
  private waitFor(missing: PlayerId[]): boolean {
    const { nowMs } = this.peer;
    const { tick, stalled } = this.timelines;
    if (this.blocked?.tick !== tick) this.blocked = { tick, sinceMs: nowMs };
    const { sinceMs } = this.blocked;
    const [awaited] = missing.filter((id) => {
      const connection = this.authority.connections.get(id);
      if (connection && Math.max(connection.link.silentMs(nowMs), nowMs - sinceMs) < BOT_TAKEOVER_MS) return true;
      if (connection) connection.queue.freshTick = -Infinity;
      this.stalls.forget(id);
      this.setPlaying(id, false);
      return false;
    });
    if (awaited !== undefined && stalled) this.stalls.noteStall(awaited, tick, sinceMs, nowMs);
    return awaited !== undefined;
  }

  private setPlaying(id: PlayerId, playing: boolean): void {
    this.authority.dispatch({ type: 'controlChanged', id, playing });
  }
}

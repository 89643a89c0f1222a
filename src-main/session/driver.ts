import type { Transport } from '../transport/transport';
import type { Effect, SessionEvent } from './events';
import type { GameTypes } from './game';
import type { SessionConfig } from './peer';
import { freeSeats } from './roster/seating';
import { knownTo, liveRun, membersOf, seatTableOf } from './roster/table';
import { type Command, type Plan, Session, type SessionView } from './session';

/** At normal speed: a quarter of a frame at 60 Hz, which is the most that polling adds to a ping. */
const RUN_POLL_MS = 4;
const LOBBY_POLL_MS = 8;

export interface DriverClock {
  /** Monotonic. It starts anywhere, and is not set with the date. */
  nowMs: () => number;
  dateMs: () => number;
  /** Returns the function that stops it. */
  every: (intervalMs: number, callback: () => void) => () => void;
}

/** Is called after each update, with the view from before it. */
export type SessionListener<G extends GameTypes> = (events: SessionEvent<G>[], before: SessionView<G>) => void;

/** Runs one session over one transport: it feeds it packets and the time, and carries out its effects. */
export class SessionDriver<G extends GameTypes> {
  view: SessionView<G>;
  private readonly session: Session<G>;
  private published: Pick<SessionView<G>, 'table' | 'status'> | null = null;
  private timer: { intervalMs: number; stop: () => void } | null = null;
  private closed = false;

  /** Nothing happens until the first `poll`. */
  constructor(
    private readonly config: SessionConfig<G>,
    plan: Plan<G>,
    readonly transport: Transport,
    private readonly clock: DriverClock,
    private readonly onUpdate: SessionListener<G>,
  ) {
    this.session = new Session(config, plan);
    this.view = this.session.view();
  }

  /** It then goes on polling by itself, until it is closed. */
  poll(): void {
    const nowMs = this.clock.nowMs();
    this.carryOut(this.session.update(this.transport.poll(nowMs), nowMs, this.clock.dateMs()));
  }

  /** Commands that are given together make one change to the table. */
  command(...commands: Command<G>[]): void {
    this.carryOut(this.session.command(commands));
  }

  /** Call it once the session has ended. Settles when the last packets have had time to get out. */
  close(): Promise<void> {
    this.closed = true;
    this.timer?.stop();
    return this.transport.close();
  }

  private carryOut(effects: Effect<G>[]): void {
    const { transport, view: before } = this;
    this.view = this.session.view();
    this.publish();
    const events: SessionEvent<G>[] = [];
    for (const effect of effects) {
      if (effect.type === 'send') transport.send(effect.to, effect.bytes, effect.delivery);
      else if (effect.type === 'locate') transport.locate(effect.contact);
      else events.push(effect);
    }
    this.schedule();
    this.onUpdate(events, before);
  }

  private publish(): void {
    const { table, status } = this.view;
    const { game } = this.config.codec;
    if (!table || status === 'offline' || (table === this.published?.table && status === this.published.status)) return;
    this.published = { table, status };
    const { code, removed, applicants } = table;
    this.transport.publish({
      ...seatTableOf(table),
      ...game.describe(table),
      code,
      removed,
      applicants,
      occupants: table.seats.flatMap(({ id, localPlayers }) => Array<string>(localPlayers).fill(id)),
      hosting: status === 'hosting',
      hostHeard: status !== 'reconnecting' && status !== 'choosing-host',
      freeSeats: freeSeats(table, game.places),
      inProgress: liveRun(table) !== null,
      known: knownTo(table),
      present: membersOf(table).map(({ id }) => id),
      open: table.settings.whoCanJoin === 'anyone',
    });
  }

  private schedule(): void {
    const { table } = this.view;
    const intervalMs = table && liveRun(table) ? Math.max(1, RUN_POLL_MS / this.config.speed) : LOBBY_POLL_MS;
    if (this.closed || this.timer?.intervalMs === intervalMs) return;
    this.timer?.stop();
    this.timer = { intervalMs, stop: this.clock.every(intervalMs, () => this.poll()) };
  }
}

import type { GameState } from '@shared/game/state';
import type { Effect, SessionConfig } from '../session/context';
import { freeSeats } from '../session/roster';
import { type Command, type Plan, Session, type SessionView } from '../session/session';
import { knownTo, liveRun, membersOf, seatTableOf } from '../session/table';
import type { Transport } from '../transport/transport';
import type { Clock } from './ports';

/** At normal speed: a quarter of a frame, which is the most that polling adds to a ping. */
const PUMP_MS = 4;
const LOBBY_PUMP_MS = 8;

export interface Outing {
  plan: Plan;
  transport: Transport;
  /** The code being joined. */
  code?: string;
  solo?: boolean;
  /** What to do, in place of showing a notice, if no such table answers. */
  ifGone?: () => void;
}

export type Report = Exclude<Effect, { type: 'send' | 'locate' }>;

/** Runs one session over one transport: it feeds it events and the time, and carries out what it asks. */
export class Visit {
  view: SessionView<GameState>;
  private readonly session: Session<GameState>;
  private published: Pick<SessionView<GameState>, 'table' | 'status'> | null = null;
  private timer: { intervalMs: number; stop: () => void } | null = null;
  private closed = false;

  /** `onUpdate` is called after each update, with the view before it and the effects that are for the app. */
  constructor(
    private readonly config: SessionConfig<GameState>,
    readonly outing: Outing,
    private readonly clock: Clock,
    private readonly onUpdate: (before: SessionView<GameState>, reports: Report[]) => void,
  ) {
    this.session = new Session(config, outing.plan);
    this.view = this.session.view();
  }

  pump(): void {
    const nowMs = this.clock.nowMs();
    this.carryOut(this.session.update(this.outing.transport.poll(nowMs), nowMs, this.clock.dateMs()));
  }

  command(command: Command): void {
    this.carryOut(this.session.command(command));
  }

  close(): Promise<void> {
    this.closed = true;
    this.timer?.stop();
    return this.outing.transport.close();
  }

  private carryOut(effects: Effect[]): void {
    const { transport } = this.outing;
    const before = this.view;
    this.view = this.session.view();
    this.publish();
    const reports: Report[] = [];
    for (const effect of effects) {
      if (effect.type === 'send') transport.send(effect.to, effect.bytes, effect.delivery);
      else if (effect.type === 'locate') transport.locate(effect.contact);
      else reports.push(effect);
    }
    this.pace();
    this.onUpdate(before, reports);
  }

  private publish(): void {
    const { table, status } = this.view;
    if (!table || status === 'offline' || (table === this.published?.table && status === this.published.status)) return;
    this.published = { table, status };
    const { name, code, removed, applicants } = table;
    this.outing.transport.publish({
      ...seatTableOf(table),
      name,
      code,
      removed,
      applicants,
      hosting: status === 'hosting',
      hostHeard: status !== 'reconnecting' && status !== 'choosing-host',
      freeSeats: freeSeats(table),
      inProgress: liveRun(table) !== null,
      known: knownTo(table),
      present: membersOf(table).map(({ id }) => id),
      open: table.settings.whoCanJoin === 'anyone',
    });
  }

  private pace(): void {
    const { table } = this.view;
    const intervalMs = table && liveRun(table) ? Math.max(1, PUMP_MS / this.config.speed) : LOBBY_PUMP_MS;
    if (this.closed || this.timer?.intervalMs === intervalMs) return;
    this.timer?.stop();
    this.timer = { intervalMs, stop: this.clock.every(intervalMs, () => this.pump()) };
  }
}

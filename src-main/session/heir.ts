import type { PlayerId, Status } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { type Contact, isNewer } from '../transport/transport';
import type { Context, Greeting, Role } from './context';
import { BEAT_MS, GATHER_MS, MAX_GREETED, SURVIVOR_MS } from './limits';
import type { Stance } from './messages';
import { type Departure, passHost } from './roster';
import { restoreScene } from './scene';
import { isSeated, memberOf, membersOf, type Table } from './table';
import type { Packet } from './wire';

/** A guest who is taking over. It calls the survivors, and starts from the newest table, scene and state among them. */
export class Heir<State> implements Role {
  private readonly epoch: number;
  private readonly expected: PlayerId[];
  private readonly untilMs: number;
  private readonly greetings = new Map<PlayerId, Greeting>();
  private readonly calls = new Cadence();

  constructor(
    private readonly context: Context<State>,
    private readonly table: Table,
    private readonly departure: Departure,
  ) {
    const witnesses = context.peers.witnesses(context.nowMs, SURVIVOR_MS);
    this.epoch = Math.max(context.epoch, ...witnesses.map(({ epoch }) => epoch)) + 1;
    this.expected = witnesses.map(({ id }) => id).filter((id) => memberOf(table, id) && id !== table.seats[0]?.id);
    this.untilMs = context.nowMs + GATHER_MS;
    this.update();
  }

  status(): Status {
    return 'reconnecting';
  }

  stance(): Stance {
    return this.context.hostStance(this.epoch);
  }

  receive(from: Contact, packet: Packet): boolean {
    if (packet.kind !== 'hello' || packet.hello?.secret !== this.table.secret) return false;
    if (this.table.removed.includes(from.id) || this.greetings.size >= MAX_GREETED) return false;
    this.greetings.set(from.id, { from, packet });
    return true;
  }

  update(): void {
    const { context, greetings } = this;
    if (this.calls.due(context.nowMs, BEAT_MS)) {
      for (const { id } of membersOf(this.table)) if (!greetings.has(id)) context.tell(id, this.stance(), false);
    }
    if (context.nowMs < this.untilMs && !this.expected.every((id) => greetings.has(id))) return;
    const table = passHost(this.inherit(), context.me, this.epoch, this.departure);
    context.transition = { to: 'host', table, greetings: [...greetings.values()] };
  }

  sayGoodbye(): void {
    const farewell = { type: 'farewell', rule: this.table.settings.onHostLeave } as const;
    for (const [id, { packet }] of this.greetings) {
      this.context.send(id, { kind: 'toGuest', nonce: packet.nonce, message: farewell });
    }
  }

  private inherit(): Table {
    const { context } = this;
    const carried = [...this.greetings.values()].flatMap(({ packet }) => packet.hello?.carried ?? []);
    const table = carried
      .map((each) => each.table)
      .filter((other) => other.id === this.table.id && isSeated(other, context.me))
      .reduce((newest, other) => (isNewer(other, newest) ? other : newest), this.table);
    const runId = table.run?.id;
    for (const { saved, scene } of carried) {
      if (scene && scene.serial > (context.scene?.serial ?? 0)) context.scene = restoreScene(scene);
      const ownTick = context.timelines && context.timelines.runId === runId ? context.timelines.tick : -1;
      const state =
        saved && saved.run === runId && saved.tick > ownTick && context.config.simulation.restore(saved.state);
      if (state) context.resume(saved.run, state, saved.tick);
    }
    return table;
  }
}

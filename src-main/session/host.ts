import type { PlayerId, Status } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { message } from '@shared/text/message';
import { type Contact, isNewer } from '../transport/transport';
import { Chair, type Connection } from './chair';
import type { Context, Greeting, Role } from './context';
import { Door } from './door';
import { HostedRun } from './hosted-run';
import { HostedScene } from './hosted-scene';
import { OUTBID_MS, PROBE_MS, SETTLE_MS, SILENCE_MS } from './limits';
import type { Stance, ToHost } from './messages';
import { Rivalry, type Side } from './rivalry';
import { withMember } from './roster';
import { Screening } from './screening';
import { hostOf, knownTo, memberOf, membersOf, type Table } from './table';
import type { Packet } from './wire';

/** The one player who decides who sits where, and which inputs make each frame. */
export class Host<State> implements Role {
  readonly scene: HostedScene<State>;
  readonly screening: Screening<State>;
  private readonly chair: Chair<State>;
  private readonly door: Door<State>;
  private readonly rivalry: Rivalry;
  private readonly probes = new Cadence();
  private readonly sinceMs: number;
  private run: { id: number; hosted: HostedRun<State> } | null = null;
  private settledAtMs = 0;
  private outrankedSinceMs: number | null = null;

  /** `greetings` are the Hellos that survivors sent while this player was taking over. */
  constructor(
    private readonly context: Context<State>,
    table: Table,
    greetings: Greeting[],
  ) {
    this.chair = new Chair(context, table);
    this.door = new Door(context, this.chair, (connection) => this.run?.hosted.enrol(connection));
    this.scene = new HostedScene(context, this.chair);
    this.scene.recover();
    this.screening = new Screening(context, this.chair);
    this.rivalry = new Rivalry(context.me);
    this.sinceMs = context.nowMs;
    this.unsettle();
    for (const greeting of greetings) this.door.greet(greeting);
    this.update(0);
  }

  status(): Status {
    return 'hosting';
  }

  stance(): Stance {
    const { nowMs } = this.context;
    const side = nowMs >= this.settledAtMs ? this.side() : null;
    return { ...this.context.hostStance(this.chair.table.epoch), side, beats: this.rivalry.loser(nowMs) };
  }

  /** After a sleep, packets that were waiting make guests who have long moved on look present. */
  unsettle(): void {
    this.settledAtMs = this.context.nowMs + SETTLE_MS;
  }

  change(edit: (table: Table) => Table): void {
    this.chair.table = edit(this.chair.table);
  }

  remove(id: PlayerId): void {
    this.door.close(id, 'removed');
  }

  hurryDraft(id = this.context.me): void {
    this.run?.hosted.hurryDraft(id);
  }

  dropFlooder(id: PlayerId): void {
    const member = memberOf(this.chair.table, id);
    if (!member) return;
    this.context.log(message('log.flooding', { name: member.name }));
    this.door.close(id, 'dropped');
  }

  receive(from: Contact, packet: Packet): boolean {
    if (packet.kind === 'hello') return this.door.greet({ from, packet });
    if (packet.kind !== 'inputs' && packet.kind !== 'toHost') return false;
    const connection = this.chair.connections.get(from.id);
    if (!connection?.carries(packet)) {
      // A Leave can overtake its own Hello, which must then find the door shut.
      if (packet.kind === 'toHost' && packet.message.type === 'leave') this.door.retire(from.id, packet.nonce);
      return false;
    }
    connection.link.heardAtMs = this.context.nowMs;
    if (packet.kind === 'toHost') return this.takeMessage(connection, packet.message);
    return this.run?.hosted.takeInputs(connection, packet.stream) ?? false;
  }

  update(elapsedMs: number): void {
    this.followRun();
    this.watchLinks();
    this.run?.hosted.play(elapsedMs);
    this.showStages();
    this.followRoom();
    this.screening.update();
    this.chair.publish();
    this.scene.serve();
    this.run?.hosted.serve();
    this.chair.beat();
    this.lookForRivals();
  }

  sayGoodbye(): void {
    const rule = this.chair.table.settings.onHostLeave;
    for (const connection of this.chair.connections.values()) {
      // The datagram does not queue behind anything that the link is still resending.
      this.chair.send(connection, { type: 'farewell', rule }, 'datagram');
      this.chair.send(connection, { type: 'farewell', rule });
    }
  }

  private takeMessage(connection: Connection, said: ToHost): boolean {
    const { chair } = this;
    switch (said.type) {
      case 'beat':
        connection.link.takeBeat(said, this.context.nowMs);
        connection.knownRevision = said.revision;
        connection.knownScene = said.scene ?? connection.knownScene;
        return true;
      case 'batter':
        chair.table = withMember(chair.table, connection.id, { batter: said.batter });
        return true;
      case 'absent':
        chair.table = withMember(chair.table, connection.id, { absent: said.absent });
        return true;
      case 'hurry':
        this.hurryDraft(connection.id);
        return true;
      case 'relations':
        connection.relations = said.relations;
        return true;
      case 'leave':
        this.door.close(connection.id, 'left');
        return true;
      default:
        return this.run?.hosted.takeMessage(connection, said) ?? false;
    }
  }

  /** Conducts whichever run the table names, from this peer's own copy of it if it has one. */
  private followRun(): void {
    const { context, chair } = this;
    const { run } = chair.table;
    if (!run) this.run = null;
    if (!run || run.id === this.run?.id) return;
    const own = context.timelines?.runId === run.id ? context.timelines : null;
    const timelines = own ?? context.resume(run.id, context.config.simulation.create(run.terms), 0);
    this.run = { id: run.id, hosted: new HostedRun(context, chair, timelines) };
  }

  private watchLinks(): void {
    const { context, chair } = this;
    for (const { id } of membersOf(chair.table).slice(1)) {
      // Someone inherited from the last host has no connection until they say Hello.
      const link = chair.connections.get(id)?.link;
      if (context.nowMs - (link?.heardAtMs ?? this.sinceMs) >= SILENCE_MS) this.door.close(id, 'dropped');
      else chair.table = withMember(chair.table, id, { linkLost: link?.isBroken(context.nowMs) ?? true });
    }
  }

  private showStages(): void {
    const { context, chair } = this;
    chair.table = withMember(chair.table, context.me, {
      batter: context.player.batter,
      absent: context.absent,
      linkLost: false,
    });
    for (const { id } of membersOf(chair.table)) {
      const stage = this.run?.hosted.stageOf(id) ?? (this.scene.isLoading(id) ? 'receiving' : 'admitted');
      chair.table = withMember(chair.table, id, { stage });
    }
  }

  /** Gives out this host's own code. If the lobby's metadata keeps naming a higher table, takes an epoch above it. */
  private followRoom(): void {
    const { context, chair } = this;
    if (!context.room) return;
    const { code, address, listed } = context.room;
    if (chair.table.code !== code) chair.table = { ...chair.table, code };
    if (hostOf(chair.table).address !== address) chair.table = withMember(chair.table, context.me, { address });
    const { table } = chair;
    const outranked =
      listed?.id === table.id &&
      (listed.seats[0] === context.me ? isNewer(listed, table) : listed.epoch >= table.epoch);
    this.outrankedSinceMs = outranked ? (this.outrankedSinceMs ?? context.nowMs) : null;
    if (outranked && context.nowMs - (this.outrankedSinceMs ?? 0) >= OUTBID_MS)
      chair.table = { ...table, epoch: listed.epoch + 1 };
  }

  private isPresent(id: PlayerId): boolean {
    return id === this.context.me || this.chair.connections.get(id)?.link.isLost(this.context.nowMs) === false;
  }

  private side(): Side {
    const { seats, epoch } = this.chair.table;
    // A Hello that was held up by the split opens a connection too, for a guest who has since turned to the rival.
    const follows = (id: PlayerId): boolean => this.chair.connections.get(id)?.knownRevision !== null;
    return {
      humans: seats.filter(({ id }) => this.isPresent(id) && follows(id)).length,
      tick: this.context.currentTimelines?.tick ?? 0,
      slept: this.context.sleep.hasSlept(this.context.nowMs),
      epoch,
    };
  }

  /** Anyone who is missing may be hosting, or following the host of, the other half of this table. */
  private lookForRivals(): void {
    const { context, chair } = this;
    if (!this.probes.due(context.nowMs, PROBE_MS)) return;
    if (knownTo(chair.table).every(({ id }) => this.isPresent(id))) context.sleep.noteInStep(context.nowMs);
    const witnesses = context.peers.witnesses(context.nowMs).filter(({ id }) => !this.isPresent(id));
    const rivals = context.nowMs >= this.settledAtMs ? witnesses.filter(({ id, host }) => id === host.id) : [];
    const winner = rivals.find((rival) =>
      this.rivalry.mustYield(this.side(), rival, chair.table.removed.includes(rival.id), context.nowMs),
    );
    if (winner) return this.yieldTo(winner.host);
    const theirHosts = witnesses.map(({ host }) => host).filter(({ id }) => id !== context.me);
    for (const contact of theirHosts) context.emit({ type: 'locate', contact });
    const listed = context.room?.listed?.id === chair.table.id ? context.room.listed.seats : [];
    const others = new Set([...[...knownTo(chair.table), ...theirHosts].map(({ id }) => id), ...listed]);
    for (const id of others) if (!this.isPresent(id)) context.tell(id, this.stance(), true);
  }

  private yieldTo(host: Contact): void {
    for (const connection of this.chair.connections.values()) this.chair.send(connection, { type: 'redirect', host });
    this.context.log(message('log.merged'), true);
    this.context.transition = { to: 'guest', host };
  }
}

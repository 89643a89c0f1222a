import { Throttle } from '@shared/core/throttle';
import { sum } from '@shared/core/list';
import type { Contact, PlayerId } from '../../transport/transport';
import type { TableAuthority } from '../connection/table-authority';
import type { GameTypes } from '../game';
import { PROBE_MS, SETTLE_MS, VERDICT_HOLDS_MS } from '../limits';
import type { Peer } from '../peer';
import { knownTo } from '../roster/table';
import type { PeerStatus } from '../wire/messages';
import type { PeerReport } from './gossip';

type Side = NonNullable<PeerStatus['side']> & { epoch: number };

/** The host who stayed awake, then more humans, then the later confirmed frame, then the older epoch. A tie goes to `ours`. */
function outweighs(ours: Side, theirs: Side): boolean {
  if (ours.slept !== theirs.slept) return theirs.slept;
  return (ours.humans - theirs.humans || ours.tick - theirs.tick || theirs.epoch - ours.epoch) >= 0;
}

/**
 * Looks for another host of this table, and settles which of the two stays. Each sees the other's figures a little late, so
 * both could think themselves ahead. Therefore only the one with the lower id judges, and the other abides by what it says.
 */
export class SplitBrainResolver<G extends GameTypes> {
  private verdict: { loser: PlayerId; untilMs: number } | null = null;
  private settledAtMs = 0;
  private readonly probes = new Throttle();

  constructor(
    private readonly peer: Peer<G>,
    private readonly authority: TableAuthority<G>,
  ) {}

  /** For a new host, and after a sleep, when packets that were waiting make guests who have moved on look present. */
  unsettle(): void {
    const { nowMs, sleep } = this.peer;
    this.settledAtMs = nowMs + SETTLE_MS;
    // The loser may since have taken over again, and played on.
    if (sleep.hasSlept(nowMs)) this.verdict = null;
  }

  peerStatus(): PeerStatus {
    const side = this.isSettled ? this.side() : null;
    return { ...this.peer.hostStatus(this.authority.table.epoch), side, loser: this.loser };
  }

  /** Anyone who is missing may be hosting, or following the host of, the other half of this table. */
  update(): void {
    const { peer } = this;
    const { table } = this.authority;
    if (!this.probes.due(peer.nowMs, PROBE_MS)) return;
    if (knownTo(table).every(({ id }) => this.isFollowing(id))) peer.sleep.noteInStep(peer.nowMs);
    const reports = peer.gossip.recent(peer.nowMs).filter(({ id }) => !this.isPresent(id));
    const winner = this.isSettled && reports.find((report) => report.id === report.host.id && this.mustYield(report));
    if (winner) return this.yieldTo(winner.host);
    const theirHosts = reports.map(({ host }) => host).filter(({ id }) => id !== peer.me);
    for (const contact of theirHosts) peer.emit({ type: 'locate', contact });
    const listed = peer.room?.listed?.id === table.id ? peer.room.listed.seats : [];
    const others = new Set([...[...knownTo(table), ...theirHosts].map(({ id }) => id), ...listed]);
    for (const id of others) if (!this.isPresent(id)) peer.sendStatus(id, this.peerStatus(), 'wantsReply');
  }

  private get isSettled(): boolean {
    return this.peer.nowMs >= this.settledAtMs;
  }

  /** The rival who has been judged to lose, and should be told. */
  private get loser(): PlayerId | null {
    return this.verdict && this.peer.nowMs < this.verdict.untilMs ? this.verdict.loser : null;
  }

  /** A rival who was removed from the table always loses. */
  private mustYield(rival: PeerReport): boolean {
    const { me, nowMs } = this.peer;
    const removed = this.authority.table.removed.includes(rival.id);
    // Over a one-way link the loser could never be let in.
    if (!rival.side || !rival.hearsYou) return false;
    if (!removed && (rival.id < me || rival.loser === me)) return rival.loser === me;
    if (this.loser === rival.id) return false;
    if (!removed && !outweighs(this.side(), { ...rival.side, epoch: rival.epoch })) return true;
    this.verdict = { loser: rival.id, untilMs: nowMs + VERDICT_HOLDS_MS };
    return false;
  }

  private isPresent(id: PlayerId): boolean {
    return id === this.peer.me || this.authority.connections.get(id)?.link.isLost(this.peer.nowMs) === false;
  }

  /** A Hello that was held up by the split opens a connection too, for a guest who has since turned to the rival. */
  private isFollowing(id: PlayerId): boolean {
    return this.isPresent(id) && this.authority.connections.get(id)?.knownRevision !== null;
  }

  private side(): Side {
    const { peer, authority } = this;
    const { seats, epoch } = authority.table;
    const followers = seats.filter(({ id }) => this.isFollowing(id));
    const humans = sum(followers.map(({ localPlayers }) => localPlayers));
    return { humans, tick: peer.currentTimelines?.tick ?? 0, slept: peer.sleep.hasSlept(peer.nowMs), epoch };
  }

  private yieldTo(host: Contact): void {
    this.authority.broadcast({ type: 'redirect', host });
    this.peer.emit({ type: 'merged' });
    this.peer.transition = { to: 'guest', host };
  }
}

import { TokenBucket } from '@shared/core/token-bucket';
import { keepNewest } from '@shared/core/recent';
import type { PlayerId } from '../../transport/transport';
import { GuestConnection } from '../connection/guest-connection';
import type { TableAuthority } from '../connection/table-authority';
import type { GameTypes } from '../game';
import { ADMISSIONS, MAX_RETIRED_NONCES } from '../limits';
import type { Peer } from '../peer';
import type { ReceivedHello } from '../roles/role';
import { type Departure, unseat } from '../roster/seating';
import { knownTo, memberOf } from '../roster/table';
import type { Hello, Refusal } from '../wire/messages';
import { isSameBuild, refusalOf, willWatch } from './rules';

/** Adds to a set that forgets its oldest entry when full. Returns whether the entry was new. */
function remember(entries: Set<string>, entry: string): boolean {
  if (entries.has(entry)) return false;
  keepNewest(entries.add(entry), MAX_RETIRED_NONCES);
  return true;
}

/** The host's side of joining and leaving: it answers Hellos, and opens and closes connections. */
export class Admission<G extends GameTypes> {
  /** Connections that were ended on purpose. A late Hello must not bring one back. */
  private readonly retired = new Set<string>();
  private readonly refused = new Set<string>();
  private readonly admissions = new TokenBucket(ADMISSIONS);

  constructor(
    private readonly peer: Peer<G>,
    private readonly authority: TableAuthority<G>,
    private readonly onOpen: (connection: GuestConnection<G>) => void,
  ) {}

  /** Returns false if the Hello was stale, or came from someone not approved. The sender repeats one that was early. */
  receiveHello(received: ReceivedHello<G>): boolean {
    const { peer, authority } = this;
    const { id } = received.from;
    const { nonce, build, hello } = received.packet;
    const current = authority.connections.get(id);
    if (current?.nonce === nonce) {
      [current.link.heardAtMs, current.sentRevision] = [peer.nowMs, null];
      return true;
    }
    if (hello?.secret !== authority.table.secret && !this.isApproved(id)) return false;
    if (current && !current.link.isLost(peer.nowMs)) return false;
    const refusal =
      hello && isSameBuild(build, peer.build) ? refusalOf(id, hello, authority.table, peer.game) : 'version';
    if (refusal || !hello) this.refuse(received, refusal ?? 'version');
    else if (this.retired.has(`${id} ${nonce}`)) return false;
    else if (this.admissions.spend(peer.nowMs)) this.open(received, hello);
    return true;
  }

  /** A guest who was dropped may come back on the same connection. */
  close(id: PlayerId, departure: Departure): void {
    const { authority } = this;
    const connection = authority.connections.get(id);
    if (connection && departure === 'removed') authority.send(connection, { type: 'refusal', reason: 'removed' });
    if (connection && departure !== 'dropped') this.retire(id, connection.nonce);
    authority.connections.delete(id);
    authority.dispatch({ type: 'departed', id, departure });
  }

  retire(id: PlayerId, nonce: number): void {
    remember(this.retired, `${id} ${nonce}`);
  }

  /** The lobby is checked once. After that the roster decides, so that a spell out of the lobby costs no seat. */
  private isApproved(id: PlayerId): boolean {
    const { table } = this.authority;
    const members = this.peer.room?.members;
    if (!members || table.removed.includes(id) || knownTo(table).some((known) => known.id === id)) return true;
    return members.includes(id) && table.applicants.some((each) => each.id === id && each.status === 'approved');
  }

  private open(received: ReceivedHello<G>, hello: Hello<G>): void {
    const { peer, authority } = this;
    const { id, address } = received.from;
    const staying = hello.secret === authority.table.secret;
    const replaced = authority.connections.get(id);
    if (replaced) this.retire(id, replaced.nonce);
    if (staying && memberOf(authority.table, id)) {
      authority.dispatch({ type: 'addressChanged', id, address });
    } else {
      const without = unseat(authority.table, id, 'dropped');
      const refusal = refusalOf(id, hello, without, peer.game);
      if (refusal) return this.refuse(received, refusal);
      const { player, localPlayers } = hello;
      authority.dispatch({ type: 'admitted', id, address, player, localPlayers, watch: willWatch(id, hello, without) });
    }
    // They come from the other side of a split, whose table must not outrank this one.
    if (staying && hello.epoch > authority.table.epoch)
      authority.dispatch({ type: 'epochRaised', epoch: hello.epoch + 1 });
    const connection = new GuestConnection<G>(id, received.packet.nonce, peer.nowMs);
    connection.builtRunId = hello.handover?.snapshot?.run ?? null;
    authority.connections.set(id, connection);
    this.onOpen(connection);
  }

  /** Every copy of the Hello is answered, since the link may lose any one answer. It is reported once. */
  private refuse(
    { from: { id }, packet: { nonce, build, hello } }: ReceivedHello<G>,
    reason: Refusal | 'version',
  ): void {
    const { peer, authority } = this;
    if (reason === 'version') peer.send(id, { kind: 'mismatch', nonce, build: peer.build });
    else authority.send({ id, nonce }, { type: 'refusal', reason, data: authority.table.data });
    if (reason === 'ended' || !remember(this.refused, `${id} ${nonce}`) || !this.admissions.spend(peer.nowMs)) return;
    peer.emit({ type: 'refused', id, player: hello?.player ?? null, hostBuild: peer.build, guestBuild: build, reason });
  }
}

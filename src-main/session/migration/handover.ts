import type { PlayerId } from '../../transport/transport';
import type { TableAuthority } from '../connection/table-authority';
import type { GameTypes } from '../game';
import { SILENCE_MS } from '../limits';
import type { Peer } from '../peer';

/** A host who passes the table to a guest. It goes on hosting until that guest has taken over, so a lost request costs nothing. */
export class Handover<G extends GameTypes> {
  private offer: { to: PlayerId; untilMs: number } | null = null;

  constructor(
    private readonly peer: Peer<G>,
    private readonly authority: TableAuthority<G>,
  ) {}

  /** One offer stands at a time, or two guests could both take over. */
  offerTo(id: PlayerId): void {
    const { nowMs } = this.peer;
    const connection = this.authority.connections.get(id);
    if (!connection || nowMs < (this.offer?.untilMs ?? 0)) return;
    this.offer = { to: id, untilMs: nowMs + SILENCE_MS };
    this.authority.send(connection, { type: 'handOver' });
  }

  update(): void {
    const { peer, authority, offer } = this;
    if (!offer || peer.nowMs >= offer.untilMs) return;
    const successor = peer.gossip
      .recent(peer.nowMs)
      .find(({ id, host, epoch }) => id === offer.to && host.id === id && epoch > authority.table.epoch);
    if (!successor) return;
    authority.broadcast({ type: 'redirect', host: successor.host, handedOver: true });
    peer.transition = { to: 'guest', host: successor.host };
  }
}

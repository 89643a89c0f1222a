import { keepNewest } from '@shared/core/recent';
import type { PlayerId } from '../../transport/transport';
import { GOSSIP_TTL_MS } from '../limits';
import type { Gossip, PeerStatus } from '../wire/messages';

const MAX_PEERS = 32;

/** One peer's latest gossip. */
export interface PeerReport extends Gossip {
  id: PlayerId;
  heardAtMs: number;
}

/** The newest gossip from each of the other peers. */
export class GossipLog {
  private readonly heard = new Map<PlayerId, PeerReport>();
  private serial = 0;

  constructor(private readonly incarnation: number) {}

  /** Returns false for a copy that is no newer than one already heard. */
  hear(id: PlayerId, gossip: Gossip, nowMs: number): boolean {
    const last = this.heard.get(id);
    if (last?.incarnation === gossip.incarnation && gossip.serial <= last.serial) return false;
    this.heard.delete(id);
    keepNewest(this.heard.set(id, { ...gossip, id, heardAtMs: nowMs }), MAX_PEERS);
    return true;
  }

  recent(nowMs: number, withinMs = GOSSIP_TTL_MS): PeerReport[] {
    return [...this.heard.values()].filter((report) => nowMs - report.heardAtMs < withinMs);
  }

  compose(to: PlayerId, secret: number, status: PeerStatus, wantsReply: boolean, nowMs: number): Gossip {
    const hearsYou = nowMs - (this.heard.get(to)?.heardAtMs ?? -Infinity) < GOSSIP_TTL_MS;
    return { ...status, secret, incarnation: this.incarnation, serial: ++this.serial, hearsYou, wantsReply };
  }
}

import type { PlayerId } from '@shared/bridge/view';
import { keepNewest } from '@shared/core/recent';
import { WITNESS_MS } from './limits';
import type { Gossip, Stance } from './messages';

const MAX_PEERS = 32;

/** What one peer said lately. */
export interface Witness extends Gossip {
  id: PlayerId;
  heardAtMs: number;
}

/** The newest word from each of the other players. */
export class Peers {
  private readonly heard = new Map<PlayerId, Witness>();
  private serial = 0;

  constructor(private readonly life: number) {}

  /** Returns false for a copy that is no newer than one already heard. */
  hear(id: PlayerId, gossip: Gossip, nowMs: number): boolean {
    const last = this.heard.get(id);
    if (last?.life === gossip.life && gossip.serial <= last.serial) return false;
    this.heard.delete(id);
    keepNewest(this.heard.set(id, { ...gossip, id, heardAtMs: nowMs }), MAX_PEERS);
    return true;
  }

  witnesses(nowMs: number, withinMs = WITNESS_MS): Witness[] {
    return [...this.heard.values()].filter((witness) => nowMs - witness.heardAtMs < withinMs);
  }

  compose(to: PlayerId, secret: number, stance: Stance, wantsReply: boolean, nowMs: number): Gossip {
    const hearsYou = nowMs - (this.heard.get(to)?.heardAtMs ?? -Infinity) < WITNESS_MS;
    return { ...stance, secret, life: this.life, serial: ++this.serial, hearsYou, wantsReply };
  }
}

import { isUserId } from './account';
import type { Accounts } from './accounts';
import type { P2P } from './p2p';
import type { Packet, SteamId } from './types';

/** A game's P2P calls. */
export class NetworkingCalls {
  constructor(
    private readonly accounts: Accounts,
    private readonly p2p: P2P,
  ) {}

  sendP2PPacket(me: SteamId, to: SteamId, sendType: number, data: Uint8Array): boolean {
    const { id } = this.accounts.gameOf(me);
    return (this.accounts.byId.has(to) || isUserId(to)) && this.p2p.send(id, to, sendType, data);
  }

  /** The size of the next packet, which can be 0, or null if there is none. */
  isP2PPacketAvailable(me: SteamId): number | null {
    return this.p2p.peek(this.accounts.gameOf(me).id)?.data.length ?? null;
  }

  /** What does not fit in `maxBytes` is lost. */
  readP2PPacket(me: SteamId, maxBytes = Infinity): Packet | null {
    const packet = this.p2p.read(this.accounts.gameOf(me).id);
    if (!packet || packet.data.length <= maxBytes) return packet ?? null;
    return { from: packet.from, data: packet.data.subarray(0, maxBytes) };
  }

  acceptP2PSession(me: SteamId, remote: SteamId): void {
    this.p2p.accept(this.accounts.gameOf(me).id, remote);
  }
}

import type { PlayerId } from '@shared/bridge/view';
import type { SteamClient, SteamLobby } from '../../steam/client';
import { LobbyCallLimit } from './lobby-calls';

const MAX_READS_PER_POLL = 256;
/** Steam repeats a request while its sender keeps sending. */
const SESSION_REQUEST_MS = 1000;

/** One session's use of the Steam client. */
export interface ClientUser {
  allows: (id: PlayerId) => boolean;
  deliver: (from: PlayerId, bytes: Uint8Array) => void;
  /** Offers a lobby that has been entered. Returns whether it was wanted. */
  adopt: (lobby: SteamLobby) => boolean;
}

/**
 * Steam has one packet queue and one lobby for the whole process, and there can be two sessions: a player stays at their
 * table while an invite to another is tried. Each gets the packets of its own peers, and the newest gets the lobby.
 */
export class SharedClient {
  readonly limit: LobbyCallLimit;
  private users: ClientUser[] = [];

  /** `sessionRequests` are those whose first packet is waiting to be accepted, and since when. */
  constructor(
    readonly client: SteamClient,
    readonly sessionRequests: Map<PlayerId, number>,
    private readonly nowMs: () => number,
    readonly wait: (ms: number) => Promise<void>,
  ) {
    this.limit = new LobbyCallLimit(nowMs);
  }

  attach(user: ClientUser): void {
    this.users = [...this.users, user];
  }

  detach(user: ClientUser): void {
    this.users = this.users.filter((other) => other !== user);
  }

  holdsLobby(user: ClientUser): boolean {
    return user === this.users.at(-1);
  }

  /** A join that was cancelled can still succeed. Leaving is wrong only if the player has since asked for that lobby. */
  takeStray(lobby: SteamLobby): void {
    if (!this.users.at(-1)?.adopt(lobby)) lobby.leave();
  }

  /** A request can come a moment before its sender is allowed. One who is allowed later is sent a probe, which accepts too. */
  acceptRequests(): void {
    for (const [id, sinceMs] of this.sessionRequests) {
      const allowed = this.users.some((user) => user.allows(id));
      if (allowed) this.client.accept(id);
      if (allowed || this.nowMs() - sinceMs >= SESSION_REQUEST_MS) this.sessionRequests.delete(id);
    }
  }

  /** A packet from nobody's peer goes to the newest session, which counts it as dropped. */
  readPackets(): void {
    for (let count = 0, packet; count < MAX_READS_PER_POLL && (packet = this.client.read()); count++) {
      const { from, bytes } = packet;
      const peersOf = this.users.filter((user) => user.allows(from));
      for (const user of peersOf.length > 0 ? peersOf : this.users.slice(-1)) user.deliver(from, bytes);
    }
  }
}

import type { PlayerId } from '@shared/bridge/view';
import { Throttle } from '@shared/core/throttle';
import type { Listing, SeatTable } from '../transport';
import type { SteamClient, SteamLobby } from '../../steam/client';
import { admissionValue, writesFor } from './metadata';

/** A write takes a while to show. Until then, the same one is not made again. */
const REWRITE_MS = 1500;
/** Steam gives no sign of having refused a change of owner, so it is asked again, but seldom. */
const HANDOVER_RETRY_MS = 5000;

/**
 * The duties of whoever owns the Steam lobby, since only the owner can write to it. Steam picks any member when the owner
 * goes. That member writes the host's table, and passes the lobby to the host if it can.
 */
export class LobbyOwner {
  private lastWrites = '';
  private lastNextOwner: PlayerId | undefined;
  private readonly rewrites = new Throttle();
  private readonly handovers = new Throttle();

  constructor(private readonly client: SteamClient) {}

  update(
    lobby: SteamLobby,
    members: PlayerId[],
    listing: Listing | null,
    listed: SeatTable | null,
    nowMs: number,
  ): void {
    const writes = listing ? writesFor(listing, lobby.data()) : [];
    if (listing && writes.length > 0) return this.write(lobby, listing, writes, nowMs);
    // A guest who has lost the host keeps the lobby: a crashed owner would block every write until Steam drops them.
    const candidates = listing ? listing.seats.slice(0, listing.hostHeard ? 1 : 0) : (listed?.seats ?? []);
    const nextOwner = candidates.find((id) => members.includes(id));
    if (this.lastNextOwner !== (this.lastNextOwner = nextOwner)) this.handovers.hurry();
    if (nextOwner !== undefined && nextOwner !== this.client.me && this.handovers.due(nowMs, HANDOVER_RETRY_MS))
      this.client.social.setLobbyOwner?.(lobby.id, nextOwner);
  }

  /** Left to itself, Steam might pick a stranger who is only knocking. */
  handOverOnLeaving(lobby: SteamLobby, { seats }: Listing): void {
    const { me, social } = this.client;
    const nextOwner = seats.find((id) => id !== me);
    if (nextOwner !== undefined && lobby.owner() === me) social.setLobbyOwner?.(lobby.id, nextOwner);
  }

  private write(lobby: SteamLobby, listing: Listing, writes: [string, string][], nowMs: number): void {
    const wanted = `${lobby.id} ${listing.epoch} ${listing.occupants.join()} ${admissionValue(listing)}`;
    if (this.lastWrites !== (this.lastWrites = wanted)) this.rewrites.hurry();
    if (this.rewrites.due(nowMs, REWRITE_MS)) for (const [key, value] of writes) lobby.write(key, value);
  }
}

import type { PlayerId } from '@shared/bridge/view';
import { keepNewest } from '@shared/core/recent';
import type { SteamClient } from '../../steam/client';

/** Steam gives up on a new P2P link after 20 s. The rest is for the other end to hear of it and accept. */
export const LINK_SETUP_MS = 23_000;
const PROBE_INTERVAL_MS = 1000;
const MAX_PEERS = 64;

/** Packets of one byte, which no session sends. */
const PROBE = 0;
const PROBE_REPLY = 1;

/**
 * Whom one session may exchange packets with, and whose link Steam is still setting up. Sending to a player, or accepting
 * them, gives them this machine's address, so neither is done for anyone else.
 */
export class PeerLinks {
  private readonly allowed = new Set<PlayerId>();
  private readonly pending = new Map<PlayerId, { sinceMs: number; probedAtMs: number }>();

  constructor(private readonly client: SteamClient) {}

  get connecting(): PlayerId[] {
    return [...this.pending.keys()];
  }

  allows(id: PlayerId): boolean {
    return this.allowed.has(id);
  }

  allow(id: PlayerId): void {
    this.allowed.delete(id);
    keepNewest(this.allowed.add(id), MAX_PEERS);
  }

  /** Sends probes, so that the link is set up before it is needed, and without waiting for a session request. */
  connect(id: PlayerId, nowMs: number): void {
    if (id === this.client.me) return;
    this.allow(id);
    this.pending.set(id, { sinceMs: nowMs, probedAtMs: -Infinity });
  }

  update(nowMs: number): void {
    for (const [id, link] of this.pending) {
      if (nowMs - link.sinceMs >= LINK_SETUP_MS) {
        this.pending.delete(id);
      } else if (nowMs - link.probedAtMs >= PROBE_INTERVAL_MS) {
        link.probedAtMs = nowMs;
        this.client.send(id, Uint8Array.of(PROBE), 'datagram');
      }
    }
  }

  /** Takes any packet from an allowed player. Returns whether it was a probe or a reply, and so not the session's. */
  receive(from: PlayerId, bytes: Uint8Array): boolean {
    this.pending.delete(from);
    if (!isProbe(bytes)) return false;
    if (bytes[0] === PROBE) this.client.send(from, Uint8Array.of(PROBE_REPLY), 'datagram');
    return true;
  }
}

export function isProbe(bytes: Uint8Array): boolean {
  return bytes.length === 1 && (bytes[0] === PROBE || bytes[0] === PROBE_REPLY);
}

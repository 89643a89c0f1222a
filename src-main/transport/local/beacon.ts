import { z } from 'zod';
import { cleanName } from '@shared/bridge/names';
import { SEATS } from '@shared/bridge/settings';
import type { NearbyGame } from '@shared/bridge/view';
import { orNull } from '@shared/core/result';
import { t } from '@shared/text/say';
import { type Browser, MAX_DATAGRAM_BYTES } from '../transport';
import { type Address, addressText, type DatagramSocket, type Network } from './network';

export const BEACON_MS = 1000;
/** Only one socket hears a datagram sent to 127.0.0.1, so each copy on a machine listens on a port of its own. */
const BEACON_PORTS = Array.from({ length: 16 }, (_, index) => 27_770 + index);
const LISTED_MS = 2.5 * BEACON_MS;
const MAX_LISTED = 32;

/** JSON with fixed keys, so that any version can list any other. The address is where the datagram came from. */
const beaconSchema = z.object({
  game: z.literal('moonshot-derby'),
  id: z.int(),
  epoch: z.int(),
  /** The table's title, or with `titled` false its host's name, which may be empty. */
  name: z.string(),
  titled: z.boolean().optional(),
  version: z.string().regex(/^[\w.+-]{1,40}$/),
  humans: z.int().min(0).max(SEATS),
  /** Missing from the first release's. */
  freeSeats: z.int().min(0).max(SEATS).optional(),
  state: z.enum(['open', 'in-progress', 'closed']),
});
export type Beacon = z.infer<typeof beaconSchema>;

export function sendBeacon(network: Network, socket: DatagramSocket, beacon: Omit<Beacon, 'game'>): void {
  const bytes = Buffer.from(JSON.stringify({ game: 'moonshot-derby', ...beacon }));
  for (const host of network.broadcastHosts()) for (const port of BEACON_PORTS) socket.send({ host, port }, bytes);
}

export function readBeacon(bytes: Uint8Array): Beacon | null {
  if (bytes.length > MAX_DATAGRAM_BYTES) return null;
  return orNull(() => beaconSchema.parse(JSON.parse(new TextDecoder().decode(bytes))));
}

function nameOf({ name, titled = true }: Beacon): string {
  return titled ? cleanName(name) : t('name.table', { name: cleanName(name) || t('name.seat', { seat: 1 }) });
}

/** Lists the games whose beacons it hears. */
export class BeaconBrowser implements Browser {
  private readonly heard = new Map<number, { beacon: Beacon; code: string; atMs: number }>();
  private socket: DatagramSocket | null = null;
  private closed = false;
  private nowMs = 0;

  constructor(
    network: Network,
    private readonly version: string,
  ) {
    // Without a socket the list stays empty, and codes still work.
    this.listen(network).catch(() => undefined);
  }

  games(nowMs: number): NearbyGame[] {
    this.nowMs = nowMs;
    for (const [id, { atMs }] of this.heard) if (nowMs - atMs >= LISTED_MS) this.heard.delete(id);
    return [...this.heard.values()].flatMap(
      ({ beacon: { id, name, version, humans, freeSeats = SEATS - humans, state }, code }) => {
        const game = { id, name, code, version, humans, freeSeats, sameVersion: version === this.version };
        return state === 'closed' ? [] : [{ ...game, inProgress: state === 'in-progress' }];
      },
    );
  }

  close(): void {
    this.closed = true;
    this.socket?.close();
    this.socket = null;
  }

  private async listen(network: Network): Promise<void> {
    const events = {
      datagram: (from: Address, bytes: Uint8Array) => this.hear(from, bytes),
      broken: () => this.close(),
    };
    for (const port of BEACON_PORTS) {
      this.socket = await network.bind(port, events);
      if (this.closed) this.close();
      if (this.socket || this.closed) return;
    }
  }

  /** A game is one table, however many interfaces carry its beacon. It keeps its code until another host has it. */
  private hear(from: Address, bytes: Uint8Array): void {
    const beacon = readBeacon(bytes);
    if (!beacon) return;
    const known = this.heard.get(beacon.id);
    const code = addressText(from);
    const superseded = known && (beacon.epoch > known.beacon.epoch || this.nowMs - known.atMs > 1.5 * BEACON_MS);
    const continued = known?.code === code && known.beacon.state !== 'closed';
    if (known ? !superseded && !continued : this.heard.size >= MAX_LISTED) return;
    this.heard.set(beacon.id, { beacon: { ...beacon, name: nameOf(beacon) }, code, atMs: this.nowMs });
  }
}

import type { PlayerId } from '@shared/bridge/view';
import { AwakeClock } from '@shared/core/awake-clock';
import { Throttle } from '@shared/core/throttle';
import { keepNewest } from '@shared/core/recent';
import { describeError } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import type { Contact, Delivery, Listing, Transport, TransportEvent } from '../transport';
import { type Beacon, BEACON_MS, sendBeacon } from './beacon';
import type { Peer } from './channel';
import { readAddress } from './code';
import { openEndpoint } from './endpoint';
import type { Identity } from './identity';
import { type Address, addressText, type DatagramSocket, LOOPBACK, type Network } from './network';
import type { OwnAddress } from './own-address';
import { hangUp, ConnectionPool, type ConnectionPoolEvents } from './connection-pool';

const RELISTEN_MS = 2000;
const ADDRESS_CHECK_MS = 1000;
const LINGER_MS = 300;
const MAX_LOCATED = 64;
/** The address that a peer reports, and the one at which it was reached, can differ behind a router. Both are tried. */
const ADDRESSES_PER_PEER = 2;
/** Reliable messages kept for a peer who is being dialled. */
const MAX_WAITING = 4;
const MAX_EVENTS = 8192;

export interface LocalPorts {
  network: Network;
  identity: Identity;
  randomBytes: (count: number) => Uint8Array;
  version: string;
}

export type LocalPlan = { port: number; join?: undefined } | { port: 0; join: Address; others: Contact[] };

/** TCP and UDP on one port. Every player listens, so that guests can reach each other and any of them can host. */
export class LocalTransport implements Transport {
  private readonly events: TransportEvent[] = [];
  private open: { socket: DatagramSocket; pool: ConnectionPool } | null = null;
  private listenAtMs = 0;
  private closed = false;
  private listing: Listing | null = null;
  /** The peers that a joiner has connected to, the one at the code's address first. */
  private contacts: PlayerId[] = [];
  private lastLogged = '';
  private lanHost = LOOPBACK;
  private readonly addressChecks = new Throttle();
  private readonly located = new Map<PlayerId, { addresses: Address[]; waiting: Uint8Array[] }>();
  private readonly clock = new AwakeClock();
  private readonly beacons = new Throttle();

  constructor(
    private readonly ports: LocalPorts,
    private readonly ownAddress: OwnAddress,
    private readonly plan: LocalPlan,
  ) {}

  poll(realMs: number): TransportEvent[] {
    const { clock, open, listing } = this;
    clock.advance(realMs);
    if (!open && clock.nowMs >= this.listenAtMs) void this.listen();
    open?.pool.update(clock.nowMs);
    if (this.addressChecks.due(clock.nowMs, ADDRESS_CHECK_MS)) this.followAddress();
    if (!listing) this.dialCandidates();
    if (listing?.hosting && this.beacons.due(clock.nowMs, BEACON_MS))
      this.beacon(listing.inProgress ? 'in-progress' : 'open');
    return this.events.splice(0);
  }

  send(to: PlayerId, bytes: Uint8Array, delivery: Delivery): void {
    const pool = this.open?.pool;
    const channel = pool?.channelTo(to);
    if (channel && delivery === 'reliable') return channel.send(bytes);
    if (pool && channel?.peer) return pool.sendDatagram(channel.peer, bytes);
    const peer = this.located.get(to);
    if (!peer) return;
    if (delivery === 'reliable') peer.waiting = [...peer.waiting, bytes].slice(-MAX_WAITING);
    for (const address of peer.addresses) pool?.dial(address);
  }

  locate({ id, address: text }: Contact): void {
    const address = text === null ? null : readAddress(text);
    if (!address?.ok) return;
    const { addresses, waiting } = this.located.get(id) ?? { addresses: [], waiting: [] };
    if (addresses.some((known) => addressText(known) === text)) return;
    this.located.set(id, { addresses: [...addresses, address.value].slice(-ADDRESSES_PER_PEER), waiting });
    keepNewest(this.located, MAX_LOCATED);
  }

  publish(listing: Listing): void {
    if (listing.epoch !== this.listing?.epoch) this.beacons.hurry();
    this.listing = listing;
    for (const contact of listing.known) this.locate(contact);
  }

  async close(): Promise<void> {
    if (this.listing?.hosting) this.beacon('closed');
    this.closed = true;
    // The port is freed at once, so that hosting again gets the same code. The streams stay to deliver the goodbyes.
    this.open?.socket.close();
    await this.ports.network.wait(LINGER_MS);
    this.open?.pool.close();
  }

  private emit(event: TransportEvent): void {
    if (!this.closed && this.events.length < MAX_EVENTS) this.events.push(event);
  }

  /** A failure that is retried is logged once. */
  private logOnce(line: Message): void {
    if (this.lastLogged !== (this.lastLogged = JSON.stringify(line))) this.emit({ type: 'log', message: line });
  }

  private async listen(): Promise<void> {
    const { ports, plan } = this;
    this.listenAtMs = Infinity;
    try {
      const socket = await openEndpoint(ports.network, plan.port, {
        connection: (open) => (this.open && !this.closed ? this.open.pool.accept(open) : hangUp(open)),
        datagram: (from, bytes) => this.open?.pool.receiveDatagram(from, bytes),
        broken: (detail) => {
          this.logOnce(message('log.listenFailed', { detail }));
          this.emit({ type: 'failed', cause: 'broken' });
        },
      });
      if (this.closed) {
        socket.close();
        return;
      }
      this.open = { socket, pool: new ConnectionPool(ports.network, socket, ports, this.poolEvents) };
      if (plan.port !== 0 && socket.port !== plan.port) {
        this.logOnce(message('log.portTaken', { port: String(plan.port), used: String(socket.port) }));
      }
      this.lanHost = this.ownAddress.current();
      this.emitRoom();
    } catch (error) {
      this.logOnce(message('log.listenFailed', { detail: describeError(error) }));
      this.listenAtMs = this.clock.nowMs + RELISTEN_MS;
    }
  }

  /** A cable plugged in or a change of Wi-Fi gives this machine a new address, and the table a new code. */
  private followAddress(): void {
    const before = this.lanHost;
    this.lanHost = this.ownAddress.current();
    if (this.open && this.lanHost !== before) this.emitRoom();
  }

  private emitRoom(): void {
    const code = addressText({ host: this.lanHost, port: this.open?.socket.port ?? 0 });
    this.emit({ type: 'room', room: { code, address: code, contacts: this.contacts, members: null, listed: null } });
  }

  /** A joiner keeps dialling until it is at the table, since the host may only just be starting. */
  private dialCandidates(): void {
    const { plan, open } = this;
    if (!plan.join || !open) return;
    open.pool.dial(plan.join, { fastOpen: true });
    for (const { id, address } of plan.others) {
      const read = address === null || open.pool.channelTo(id) ? null : readAddress(address);
      if (read?.ok) open.pool.dial(read.value);
    }
  }

  private beacon(state: Beacon['state']): void {
    if (!this.listing || !this.open) return;
    const { id, epoch, name, titled, occupants, freeSeats } = this.listing;
    const { network, version } = this.ports;
    const humans = occupants.length;
    sendBeacon(network, this.open.socket, { id, epoch, name, titled, version, humans, freeSeats, state });
  }

  /** A peer on this machine is described by this machine's LAN address, which works for everyone else too. */
  private contactOf({ id, address }: Peer): Contact {
    const host = address.host === LOOPBACK ? this.lanHost : address.host;
    return { id, address: addressText({ host, port: address.port }) };
  }

  private connected(peer: Peer, dialled: Address | null): void {
    const behindCode = dialled !== null && dialled === this.plan.join;
    if (peer.id === this.ports.identity.id) {
      if (!behindCode || this.listing) return;
      this.logOnce(message('log.sameProfile'));
      return this.emit({ type: 'failed', cause: 'broken' });
    }
    if (dialled) this.locate({ id: peer.id, address: addressText(peer.address) });
    for (const bytes of this.located.get(peer.id)?.waiting.splice(0) ?? []) this.send(peer.id, bytes, 'reliable');
    if (!dialled || this.listing || this.contacts.includes(peer.id)) return;
    this.contacts = behindCode ? [peer.id, ...this.contacts] : [...this.contacts, peer.id];
    this.emitRoom();
  }

  private readonly poolEvents: ConnectionPoolEvents = {
    isAtTable: (id) => this.listing?.known.some((known) => known.id === id) ?? false,
    connected: (peer, dialled) => this.connected(peer, dialled),
    packet: (peer, bytes) => this.emit({ type: 'packet', from: this.contactOf(peer), bytes }),
    duplicate: ({ id }) => {
      if (id === (this.listing?.seats[0] ?? this.contacts[0])) this.emit({ type: 'failed', cause: 'duplicate' });
    },
    dropped: () => this.emit({ type: 'dropped' }),
    dialFailed: (address, detail) => {
      if (this.listing || address !== this.plan.join) return;
      this.logOnce(message('log.dialFailed', { address: addressText(address), detail }));
    },
  };
}

import type { PlayerId } from '@shared/bridge/view';
import { AwakeClock } from '@shared/core/awake-clock';
import { Cadence } from '@shared/core/cadence';
import { keepNewest } from '@shared/core/recent';
import { message } from '@shared/text/message';
import {
  type Delivery,
  type Listing,
  MAX_MESSAGE_BYTES,
  type SeatTable,
  type Transport,
  type TransportEvent,
} from '../transport';
import type { SteamClient, SteamLobby } from './client';
import { codeOf, lobbyIdOf } from './code';
import { Membership } from './membership';
import { isForeign, readSeatTable, writesFor } from './metadata';

/** The lobby is polled, because the callback for its changes can abort the process. */
const LOOK_MS = 100;
const EAGER_LOOK_MS = 20;
/** A write takes a while to show. Until then, the same one is not made again. */
const REWRITE_MS = 1500;
/** A joiner who is alone for this long has entered a lobby that everyone has left. */
const ALONE_MS = 700;
/** What Steam gives as the owner when it knows of none. */
const NOBODY = '0';
const MAX_MET = 64;
const MAX_READS_PER_POLL = 256;
/** Time for the last packets to get out before the process may exit. */
const LINGER_MS = 300;

/** What a transport shares with the ones before and after it, since Steam's state belongs to the process. */
export interface SteamCommons {
  client: SteamClient;
  /** Those whose first packet is waiting to be accepted. */
  knocking: Set<PlayerId>;
  onStray: (lobby: SteamLobby) => void;
  wait: (ms: number) => Promise<void>;
}

/** A Steam lobby for meeting, and Steam's peer-to-peer networking for talking. */
export class SteamTransport implements Transport {
  readonly membership: Membership;
  private events: TransportEvent[] = [];
  private listing: Listing | null = null;
  private lastRoom = '';
  private lastBadValue = '';
  private lastWrites = '';
  private accompaniedMs: number | null = null;
  /** Everyone seen in this session's lobby. They may call later from another, if the table has split. */
  private readonly met = new Set<PlayerId>();
  private readonly joining: boolean;
  private readonly clock = new AwakeClock();
  private readonly looks = new Cadence();
  private readonly rewrites = new Cadence();

  /** With no `lobbyId`, it hosts. */
  constructor(
    private readonly commons: SteamCommons,
    lobbyId: string | null,
  ) {
    this.joining = lobbyId !== null;
    this.membership = new Membership(commons.client, lobbyId, (event) => this.events.push(event), commons.onStray);
  }

  poll(realMs: number): TransportEvent[] {
    this.clock.advance(realMs);
    const eager = !this.listing || this.commons.knocking.size > 0;
    if (this.looks.due(this.clock.nowMs, eager ? EAGER_LOOK_MS : LOOK_MS)) this.look();
    for (let count = 0, packet; count < MAX_READS_PER_POLL && (packet = this.commons.client.read()); count++) {
      const { from: id, bytes } = packet;
      const fits = bytes.length > 0 && bytes.length <= MAX_MESSAGE_BYTES;
      this.events.push(fits ? { type: 'packet', from: { id, address: null }, bytes } : { type: 'dropped' });
    }
    const { events } = this;
    this.events = [];
    return events;
  }

  send(to: PlayerId, bytes: Uint8Array, delivery: Delivery): void {
    this.commons.client.send(to, bytes, delivery);
  }

  locate(): void {
    // A Steam id is all the address that Steam needs.
  }

  publish(listing: Listing): void {
    this.listing = listing;
    this.membership.mayCreate = listing.hosting;
    const lobbyId = listing.hosting ? null : lobbyIdOf(listing.code);
    if (lobbyId?.ok) this.membership.moveTo(lobbyId.value);
    this.looks.hurry();
  }

  invite(): void {
    this.membership.lobby?.openInviteDialog();
  }

  close(): Promise<void> {
    this.membership.close();
    return this.commons.wait(LINGER_MS);
  }

  private look(): void {
    const { client } = this.commons;
    const members = this.membership.update(this.clock.nowMs);
    const { lobby } = this.membership;
    this.acceptKnocks(members ?? []);
    if (!members || !lobby) return;
    const data = lobby.data();
    if (this.joining && !this.listing && this.findNoGame(members, isForeign(data))) return;
    const listed = this.readListed(data.table ?? '');
    const owner = lobby.owner();
    // Steam picks its owner, and only the owner can write. So whoever that is writes the host's table.
    if (this.listing && owner === client.me) this.write(lobby, writesFor(this.listing, data));
    const sorted = members.toSorted();
    const likeliest = listed?.seats.filter((id) => members.includes(id)) ?? [];
    const contacts = [...new Set([...likeliest, owner, ...sorted])].filter((id) => id !== NOBODY);
    const room = { code: codeOf(lobby.id), address: null, contacts, members: sorted, listed };
    if (this.lastRoom !== (this.lastRoom = JSON.stringify(room))) this.events.push({ type: 'room', room });
  }

  /** A knock can come before its sender shows in the member list, so it is kept until they do. */
  private acceptKnocks(members: PlayerId[]): void {
    const { client, knocking } = this.commons;
    for (const id of members) keepNewest(this.met.add(id), MAX_MET);
    for (const id of knocking) {
      if (!this.met.has(id) && !this.listing?.known.some((known) => known.id === id)) continue;
      client.accept(id);
      knocking.delete(id);
    }
  }

  private findNoGame(members: PlayerId[], foreign: boolean): boolean {
    const { nowMs } = this.clock;
    if (members.length > 1 || this.accompaniedMs === null) this.accompaniedMs = nowMs;
    if (!foreign && nowMs - this.accompaniedMs < ALONE_MS) return false;
    this.events.push({ type: 'log', message: message(foreign ? 'log.foreignLobby' : 'log.emptyLobby') });
    this.events.push({ type: 'failed', cause: 'ended' });
    return true;
  }

  private readListed(value: string): SeatTable | null {
    const listed = value === '' ? null : readSeatTable(value);
    if (value !== '' && !listed && this.lastBadValue !== value) this.events.push({ type: 'dropped' });
    if (!listed) this.lastBadValue = value;
    return listed;
  }

  private write(lobby: SteamLobby, writes: [string, string][]): void {
    if (writes.length === 0) return;
    const wanted = `${lobby.id} ${this.listing?.epoch ?? 0} ${this.listing?.seats.join() ?? ''}`;
    if (this.lastWrites !== (this.lastWrites = wanted)) this.rewrites.hurry();
    if (this.rewrites.due(this.clock.nowMs, REWRITE_MS)) for (const [key, value] of writes) lobby.write(key, value);
  }
}

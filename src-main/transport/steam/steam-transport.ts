import type { PlayerId } from '@shared/bridge/view';
import { AwakeClock } from '@shared/core/awake-clock';
import { Throttle } from '@shared/core/throttle';
import { message } from '@shared/text/message';
import {
  type Contact,
  type Delivery,
  type Listing,
  MAX_MESSAGE_BYTES,
  type Room,
  type SeatTable,
  type Transport,
  type TransportEvent,
} from '../transport';
import type { SteamLobby } from '../../steam/client';
import { codeOf, lobbyIdOf } from './code';
import { LobbyOwner } from './lobby-owner';
import { Membership } from './membership';
import { type Admission, isForeign, readAdmission, readSeatTable } from './metadata';
import { isProbe, PeerLinks } from './peer-links';
import type { ClientUser, SharedClient } from './shared-client';

/** The lobby is polled, because the callback for its changes can abort the process. */
const LOBBY_POLL_MS = 100;
const EAGER_LOBBY_POLL_MS = 20;
/** A joiner who is alone for this long has entered a lobby that everyone has left. */
const ALONE_MS = 700;
/** A host whose lobby names a removed player as its host for this long leaves it to them. */
const USURPED_MS = 10_000;
/** What Steam gives as the owner when it knows of none. */
const NOBODY = '0';
/** Time for the last packets to get out before the process may exit. */
const LINGER_MS = 300;

/** Those in the lobby to set up a link with. While an open table has no host to approve anyone, its guests answer for it. */
function newcomersAmong(members: PlayerId[], listing: Listing, blocked: PlayerId[]): PlayerId[] {
  return members.filter((id) => {
    const status = listing.applicants.find((applicant) => applicant.id === id)?.status;
    if (status) return status === 'approved';
    return (
      listing.open && !listing.hostHeard && !blocked.includes(id) && !listing.known.some((known) => known.id === id)
    );
  });
}

/** A Steam lobby for meeting, and Steam's peer-to-peer networking for talking. */
export class SteamTransport implements Transport, ClientUser {
  private readonly membership: Membership;
  private readonly links: PeerLinks;
  private readonly owner: LobbyOwner;
  private readonly events: TransportEvent[] = [];
  private listing: Listing | null = null;
  private room: Room | null = null;
  private lastBadValue = '';
  private hadForeignOwner = false;
  private usurpedSinceMs: number | null = null;
  private lastNotAloneMs: number | null = null;
  /** Those whose link this session has had reason to set up, as of the last poll of the lobby. */
  private linked: PlayerId[] = [];
  private readonly joining: boolean;
  private readonly clock = new AwakeClock();
  private readonly lobbyPolls = new Throttle();

  /** With no `lobbyId`, it hosts. `formerPeers` are those at the table that is being rejoined. */
  constructor(
    private readonly shared: SharedClient,
    lobbyId: string | null,
    private readonly formerPeers: PlayerId[] = [],
  ) {
    this.joining = lobbyId !== null;
    this.membership = new Membership(shared, lobbyId, (event) => this.events.push(event));
    this.links = new PeerLinks(shared.client);
    this.owner = new LobbyOwner(shared.client);
    shared.attach(this);
  }

  poll(realMs: number): TransportEvent[] {
    this.clock.advance(realMs);
    // Someone who knocks repeats their session request for as long as they wait.
    const isNew = (id: PlayerId): boolean => !this.room?.members?.includes(id);
    const eager = !this.listing || [...this.shared.sessionRequests.keys()].some(isNew);
    if (this.lobbyPolls.due(this.clock.nowMs, eager ? EAGER_LOBBY_POLL_MS : LOBBY_POLL_MS)) this.pollLobby();
    this.shared.readPackets();
    return this.events.splice(0);
  }

  send(to: PlayerId, bytes: Uint8Array, delivery: Delivery): void {
    if (this.links.allows(to)) this.shared.client.send(to, bytes, delivery);
  }

  locate({ id }: Contact): void {
    if (!this.links.allows(id)) this.links.connect(id, this.clock.nowMs);
    this.lobbyPolls.hurry();
  }

  publish(listing: Listing): void {
    const before = this.listing?.present ?? [];
    this.listing = listing;
    for (const id of [...listing.known.map((known) => known.id), ...listing.removed]) this.links.allow(id);
    // Someone who comes back may have restarted, and then needs a new link.
    for (const id of listing.present) if (!before.includes(id)) this.links.connect(id, this.clock.nowMs);
    this.membership.mayCreate = listing.hosting;
    const lobbyId = listing.hosting ? null : lobbyIdOf(listing.code);
    if (lobbyId?.ok) this.membership.moveTo(lobbyId.value);
    this.lobbyPolls.hurry();
  }

  invite(): void {
    this.membership.lobby?.openInviteDialog();
  }

  close(): Promise<void> {
    const { lobby } = this.membership;
    if (lobby && this.listing) this.owner.handOverOnLeaving(lobby, this.listing);
    this.membership.close();
    this.shared.detach(this);
    return this.shared.wait(LINGER_MS);
  }

  allows(id: PlayerId): boolean {
    return this.links.allows(id);
  }

  adopt(lobby: SteamLobby): boolean {
    return this.membership.adopt(lobby);
  }

  deliver(id: PlayerId, bytes: Uint8Array): void {
    const allowed = this.links.allows(id);
    if (allowed ? this.links.receive(id, bytes) : isProbe(bytes)) return;
    const usable = allowed && bytes.length > 0 && bytes.length <= MAX_MESSAGE_BYTES;
    this.events.push(usable ? { type: 'packet', from: { id, address: null }, bytes } : { type: 'dropped' });
  }

  private pollLobby(): void {
    const { nowMs } = this.clock;
    const members = this.shared.holdsLobby(this) ? this.membership.update(nowMs) : this.membership.suspend();
    const { lobby } = this.membership;
    const seen =
      members && lobby ? this.readLobby(lobby, members.toSorted()) : this.room && { ...this.room, ownKnock: undefined };
    this.leaveIfUsurped(members && seen?.listed?.seats[0]);
    this.links.update(nowMs);
    this.shared.acceptRequests();
    if (!seen) return;
    const room = { ...seen, connecting: this.links.connecting.filter((id) => seen.members?.includes(id)) };
    if (JSON.stringify(room) !== JSON.stringify(this.room)) this.events.push({ type: 'room', room });
    this.room = room;
  }

  /** Two halves of a table whose hosts have removed each other never join up, and one lobby cannot serve both. */
  private leaveIfUsurped(listedHost: PlayerId | null | undefined): void {
    const { nowMs } = this.clock;
    const usurped = this.listing?.hosting && this.listing.removed.some((id) => id === listedHost);
    this.usurpedSinceMs = usurped ? (this.usurpedSinceMs ?? nowMs) : null;
    if (nowMs - (this.usurpedSinceMs ?? nowMs) >= USURPED_MS) this.membership.moveTo(null);
  }

  private readLobby(lobby: SteamLobby, members: PlayerId[]): Room | null {
    const { listing } = this;
    const { me } = this.shared.client;
    const data = lobby.data();
    if (this.joining && !listing && this.failIfNoGame(members, isForeign(data))) return null;
    const listed = this.readListed(data.table ?? '');
    const admission = readAdmission(data.admission ?? '');
    const owner = lobby.owner();
    if (owner === me) this.owner.update(lobby, members, listing, listed, this.clock.nowMs);
    const contacts = this.contactsAmong(members, owner, listed, admission);
    const relations = this.relationsTo(members);
    if (listing) this.trustListed(listing, listed, owner);
    // The metadata outlives the table, and then nobody is left to answer.
    const attended = listed?.seats.some((id) => members.includes(id));
    const ownKnock = (['knocking', 'declined'] as const).find((status) => attended && admission[status].includes(me));
    // The host accepts no link until the knock is answered, so the time for setting one up starts then.
    if (this.room?.ownKnock && !ownKnock) this.linked = [];
    this.link(listing ? newcomersAmong(members, listing, relations.blocked ?? []) : contacts);
    return {
      code: codeOf(lobby.id),
      address: null,
      contacts,
      members,
      listed,
      ...relations,
      ownKnock,
    };
  }

  /** A joiner must not give its address to a stranger who is only waiting in the lobby, as it is itself. */
  private contactsAmong(
    members: PlayerId[],
    owner: PlayerId,
    listed: SeatTable | null,
    admission: Admission,
  ): PlayerId[] {
    const seated = [...(listed?.seats ?? []), ...this.formerPeers].filter((id) => members.includes(id));
    const others = admission.open ? [owner, ...members] : listed ? [] : [owner];
    const waiting = [NOBODY, ...admission.knocking, ...admission.declined];
    return [...new Set([...seated, ...others])].filter((id) => !waiting.includes(id));
  }

  /** The seats in the metadata can be news to a player who is cut off. A stranger who owned the lobby could have forged them. */
  private trustListed({ id }: Listing, listed: SeatTable | null, owner: PlayerId): void {
    this.hadForeignOwner ||= owner !== NOBODY && !this.links.allows(owner);
    if (listed?.id === id && !this.hadForeignOwner) for (const seat of listed.seats) this.links.allow(seat);
  }

  private link(peers: PlayerId[]): void {
    for (const id of peers) if (!this.linked.includes(id)) this.links.connect(id, this.clock.nowMs);
    this.linked = peers;
  }

  /** Each is a call to the Steam client, so only those who have no place at the table are looked up. */
  private relationsTo(members: PlayerId[]): Pick<Room, 'friends' | 'blocked'> {
    const { listing } = this;
    const { friends } = this.shared.client.social;
    const outsiders = listing ? members.filter((id) => !listing.known.some((known) => known.id === id)) : [];
    const related = outsiders.map((id) => ({ id, relationship: friends?.relationshipTo(id) }));
    const idsOf = (wanted: string): PlayerId[] =>
      related.filter(({ relationship }) => relationship === wanted).map(({ id }) => id);
    return { friends: idsOf('friend'), blocked: idsOf('blocked') };
  }

  private failIfNoGame(members: PlayerId[], foreign: boolean): boolean {
    const { nowMs } = this.clock;
    if (members.length > 1 || this.lastNotAloneMs === null) this.lastNotAloneMs = nowMs;
    if (!foreign && nowMs - this.lastNotAloneMs < ALONE_MS) return false;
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
}

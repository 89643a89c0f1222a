import { Throttle } from '@shared/core/throttle';
import { type Applicant, MAX_APPLICANTS, type PlayerId } from '../../transport/transport';
import type { TableAuthority } from '../connection/table-authority';
import type { GameTypes } from '../game';
import { DECLINED_MS, RESEND_MS, SCREENING_MS } from '../limits';
import type { Peer } from '../peer';
import { knownTo, type Table } from '../roster/table';
import type { Relations } from '../wire/messages';

// Steam lets anyone who has a lobby's id into it, and a P2P link shows each end the other's address. So nobody exchanges
// packets with a newcomer until the host has approved them, going by the friend and block lists of everyone at the table.

/** Lobby members who are new to the table. Removed players are left out, so that their Hello gets a refusal. */
function candidatesOf<G extends GameTypes>({ room }: Peer<G>, table: Table<G>): PlayerId[] {
  const known = knownTo(table).map(({ id }) => id);
  return (room?.members ?? []).filter((id) => !known.includes(id) && !table.removed.includes(id));
}

/** Someone who has sat at this table counts as a friend, even if that was on the other side of a split. */
function relationsTo<G extends GameTypes>({ room, tablemates }: Peer<G>, candidates: PlayerId[]): Relations {
  return {
    seen: candidates,
    friends: candidates.filter((id) => room?.friends?.includes(id) === true || tablemates.has(id)),
    blocked: candidates.filter((id) => room?.blocked?.includes(id)),
  };
}

/** A guest's part: it tells the host what it knows of each newcomer, until the table shows a decision that agrees. */
export class RelationsReporter<G extends GameTypes> {
  private readonly repeats = new Throttle();
  private lastReport = '';

  constructor(private readonly peer: Peer<G>) {}

  next(table: Table<G>): Relations | null {
    const candidates = candidatesOf(this.peer, table);
    if (candidates.length === 0) return null;
    const relations = relationsTo(this.peer, candidates.slice(0, MAX_APPLICANTS));
    const isDecided = (id: PlayerId): boolean => {
      const status = table.applicants.find((applicant) => applicant.id === id)?.status;
      if (relations.blocked.includes(id)) return status === 'declined';
      return status !== undefined && !(status === 'knocking' && relations.friends.includes(id));
    };
    if (relations.seen.every(isDecided)) return null;
    if (this.lastReport !== (this.lastReport = JSON.stringify(relations))) this.repeats.hurry();
    return this.repeats.due(this.peer.nowMs, RESEND_MS) ? relations : null;
  }
}

/** The host's part: it keeps the table's list of applicants, which the transports of all its members obey. */
export class Screening<G extends GameTypes> {
  private readonly firstSeenMs = new Map<PlayerId, number>();
  private readonly declinedAtMs = new Map<PlayerId, number>();

  constructor(
    private readonly peer: Peer<G>,
    private readonly authority: TableAuthority<G>,
  ) {}

  answer(id: PlayerId, admit: boolean): void {
    if (this.statusOf(id) === 'knocking') this.setStatus(id, admit ? 'approved' : 'declined');
  }

  update(): void {
    const { peer, authority, firstSeenMs } = this;
    const candidates = candidatesOf(peer, authority.table);
    for (const id of firstSeenMs.keys()) if (!candidates.includes(id)) firstSeenMs.delete(id);
    for (const { id, status } of authority.table.applicants) {
      if (!candidates.includes(id) && this.hasLapsed(id, status)) this.setStatus(id, undefined);
    }
    for (const id of candidates) {
      if (!firstSeenMs.has(id)) firstSeenMs.set(id, peer.nowMs);
      this.setStatus(id, this.decide(id));
    }
  }

  /** Whether to forget an applicant who has left the lobby. A refusal is kept for a while, to stop repeated knocking. */
  private hasLapsed(id: PlayerId, status: Applicant['status']): boolean {
    const sinceMs = this.peer.nowMs - (this.declinedAtMs.get(id) ?? 0);
    return status === 'knocking' || (status === 'declined' && sinceMs >= DECLINED_MS);
  }

  private decide(id: PlayerId): Applicant['status'] | undefined {
    const { peer, authority } = this;
    const guests = [...authority.connections.values()].filter(({ link }) => !link.isLost(peer.nowMs));
    const reports = [relationsTo(peer, [id]), ...guests.map(({ relations }) => relations)];
    if (reports.some(({ blocked }) => blocked.includes(id))) return 'declined';
    const status = this.statusOf(id);
    if (status === 'approved' || status === 'declined') return status;
    const overdue = peer.nowMs - (this.firstSeenMs.get(id) ?? 0) >= SCREENING_MS;
    if (!overdue && !reports.every(({ seen }) => seen.includes(id))) return status;
    const welcome =
      authority.table.settings.whoCanJoin === 'anyone' || reports.some(({ friends }) => friends.includes(id));
    return welcome ? 'approved' : 'knocking';
  }

  private statusOf(id: PlayerId): Applicant['status'] | undefined {
    return this.authority.table.applicants.find((applicant) => applicant.id === id)?.status;
  }

  private setStatus(id: PlayerId, status: Applicant['status'] | undefined): void {
    const { authority } = this;
    if (status === this.statusOf(id)) return;
    if (status === 'declined') this.declinedAtMs.set(id, this.peer.nowMs);
    else this.declinedAtMs.delete(id);
    const others = authority.table.applicants.filter((applicant) => applicant.id !== id);
    const applicants = status ? [...others, { id, status }] : others;
    const [oldest] = applicants.filter((applicant) => !this.firstSeenMs.has(applicant.id));
    if (applicants.length > MAX_APPLICANTS && oldest) this.declinedAtMs.delete(oldest.id);
    const kept =
      applicants.length > MAX_APPLICANTS ? applicants.filter((applicant) => applicant !== oldest) : applicants;
    authority.dispatch({ type: 'applicantsChanged', applicants: kept.slice(-MAX_APPLICANTS) });
  }
}

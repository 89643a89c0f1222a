import type { PlayerId } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { type Applicant, MAX_APPLICANTS } from '../transport/transport';
import type { Chair } from './chair';
import type { Context } from './context';
import { DECLINED_MS, REPEAT_MS, SCREENING_MS } from './limits';
import type { Relations } from './messages';
import { knownTo, type Table } from './table';

// Steam lets anyone who has a lobby's id into it, and a P2P link shows each end the other's address. So being in the lobby
// earns no packet: the host screens each newcomer first, by what everyone at the table knows of them.

/** Those in the lobby who have no claim on the table yet. The removed are refused in words instead. */
function candidatesOf<State>({ room }: Context<State>, table: Table): PlayerId[] {
  const known = knownTo(table).map(({ id }) => id);
  return (room?.members ?? []).filter((id) => !known.includes(id) && !table.removed.includes(id));
}

/** Someone who has sat at this table counts as a friend, even if that was on the other side of a split. */
function relationsTo<State>({ room, tablemates }: Context<State>, candidates: PlayerId[]): Relations {
  return {
    seen: candidates,
    friends: candidates.filter((id) => room?.friends?.includes(id) === true || tablemates.has(id)),
    blocked: candidates.filter((id) => room?.blocked?.includes(id)),
  };
}

/** A guest's part: it tells the host what it knows of each newcomer, until the table shows a decision that agrees. */
export class RelationsReporter<State> {
  private readonly repeats = new Cadence();
  private lastReport = '';

  constructor(private readonly context: Context<State>) {}

  next(table: Table): Relations | null {
    const candidates = candidatesOf(this.context, table);
    if (candidates.length === 0) return null;
    const relations = relationsTo(this.context, candidates.slice(0, MAX_APPLICANTS));
    const isDecided = (id: PlayerId): boolean => {
      const status = table.applicants.find((applicant) => applicant.id === id)?.status;
      if (relations.blocked.includes(id)) return status === 'declined';
      return status !== undefined && !(status === 'knocking' && relations.friends.includes(id));
    };
    if (relations.seen.every(isDecided)) return null;
    if (this.lastReport !== (this.lastReport = JSON.stringify(relations))) this.repeats.hurry();
    return this.repeats.due(this.context.nowMs, REPEAT_MS) ? relations : null;
  }
}

/** The host's part: it keeps the table's list of applicants, which the transports of all its members obey. */
export class Screening<State> {
  private readonly firstSeenMs = new Map<PlayerId, number>();
  private readonly declinedAtMs = new Map<PlayerId, number>();

  constructor(
    private readonly context: Context<State>,
    private readonly chair: Chair<State>,
  ) {}

  answer(id: PlayerId, admit: boolean): void {
    if (this.statusOf(id) === 'knocking') this.setStatus(id, admit ? 'approved' : 'declined');
  }

  update(): void {
    const { context, chair, firstSeenMs } = this;
    const candidates = candidatesOf(context, chair.table);
    for (const id of firstSeenMs.keys()) if (!candidates.includes(id)) firstSeenMs.delete(id);
    for (const { id, status } of chair.table.applicants) {
      if (!candidates.includes(id) && this.hasLapsed(id, status)) this.setStatus(id, undefined);
    }
    for (const id of candidates) {
      if (!firstSeenMs.has(id)) firstSeenMs.set(id, context.nowMs);
      this.setStatus(id, this.decide(id));
    }
  }

  /** For one who has left the lobby. A refusal outlasts that for a while, so that knocking cannot be used to pester. */
  private hasLapsed(id: PlayerId, status: Applicant['status']): boolean {
    const sinceMs = this.context.nowMs - (this.declinedAtMs.get(id) ?? 0);
    return status === 'knocking' || (status === 'declined' && sinceMs >= DECLINED_MS);
  }

  private decide(id: PlayerId): Applicant['status'] | undefined {
    const { context, chair } = this;
    const guests = [...chair.connections.values()].filter(({ link }) => !link.isLost(context.nowMs));
    const reports = [relationsTo(context, [id]), ...guests.map(({ relations }) => relations)];
    if (reports.some(({ blocked }) => blocked.includes(id))) return 'declined';
    const status = this.statusOf(id);
    if (status === 'approved' || status === 'declined') return status;
    const overdue = context.nowMs - (this.firstSeenMs.get(id) ?? 0) >= SCREENING_MS;
    if (!overdue && !reports.every(({ seen }) => seen.includes(id))) return status;
    const welcome = chair.table.settings.whoCanJoin === 'anyone' || reports.some(({ friends }) => friends.includes(id));
    return welcome ? 'approved' : 'knocking';
  }

  private statusOf(id: PlayerId): Applicant['status'] | undefined {
    return this.chair.table.applicants.find((applicant) => applicant.id === id)?.status;
  }

  private setStatus(id: PlayerId, status: Applicant['status'] | undefined): void {
    const { chair } = this;
    if (status === this.statusOf(id)) return;
    if (status === 'declined') this.declinedAtMs.set(id, this.context.nowMs);
    else this.declinedAtMs.delete(id);
    const others = chair.table.applicants.filter((applicant) => applicant.id !== id);
    const applicants = status ? [...others, { id, status }] : others;
    const [oldest] = applicants.filter((applicant) => !this.firstSeenMs.has(applicant.id));
    if (applicants.length > MAX_APPLICANTS && oldest) this.declinedAtMs.delete(oldest.id);
    const kept =
      applicants.length > MAX_APPLICANTS ? applicants.filter((applicant) => applicant !== oldest) : applicants;
    chair.table = { ...chair.table, applicants: kept.slice(-MAX_APPLICANTS) };
  }
}

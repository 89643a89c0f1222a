import type { BackendId } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import type { Derby, DerbyTable } from '../../derby/table';
import type { RejoinFile } from '../../profile/rejoin-file';
import { type Ending, isSeated, knownTo } from '../../session';
import type { DerbySession } from './derby-session';

// The ticket on disk is what REJOIN uses after a crash or a lost link.

/** Endings that say nothing of whether the table is still there. */
const INCONCLUSIVE: readonly Ending<Derby>['reason'][] = ['left', 'offline', 'rateLimited'];

export function isRejoin({ request: { plan } }: DerbySession): boolean {
  return plan.to === 'join' && plan.tableId !== null;
}

/** Someone who is alone at a table has nobody to come back to. */
export function keepTicket(file: RejoinFile, table: DerbyTable, me: PlayerId, backend: BackendId): void {
  const others = knownTo(table).filter(({ id }) => id !== me);
  const ticket = { backend, code: table.code, tableId: table.id, watch: !isSeated(table, me), others };
  if (others.length > 0) file.keep(ticket, table.data.series.run);
  else file.clear();
}

/** A ticket outlives a failed or cancelled try at some other game, and a cancelled try at its own. */
export function isTicketSpent(session: DerbySession, ending: Ending<Derby>): boolean {
  if ('mayRejoin' in ending && ending.mayRejoin) return false;
  return session.view.table !== null || (isRejoin(session) && !INCONCLUSIVE.includes(ending.reason));
}

import type { AppState, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';

export function hasCompany(table: TableView | null): boolean {
  return table !== null && [...table.seats, ...table.watchers].some(({ peer }) => peer !== table.host);
}

/** Whether leaving would keep a run for CONTINUE. Drills are not kept, and a watcher has no part to keep. */
export function hasRunToKeep({ table, me }: AppState): boolean {
  const run = table?.run;
  return run ? !run.over && !run.terms.drill && run.places.some((place) => place?.id === me) : false;
}

/** What this player's going does to the others. Empty for someone who is alone. */
export function effectOnOthers({ table, me }: AppState): string[] {
  if (!table || !hasCompany(table)) return [];
  if (table.host !== me) return [t('leave.guest')];
  return [t(`leave.host.${table.settings.onHostLeave}`)];
}

import type { PlayerId } from '@shared/bridge/view';
import { holdersOf } from './people';
import { type Derby, type DerbyData, type DerbyTable, MAX_CROWN_HOLDERS, MAX_RESULTS, NEW_TABLE } from './table';

export function crownsOf(table: DerbyTable, id: PlayerId): number {
  return table.data.series.crowns.find((holder) => holder.id === id)?.count ?? 0;
}

/** A series that has its champion makes way for a new one. */
export function countRun({ series }: DerbyData): DerbyData['series'] {
  const current = series.champion === null ? series : NEW_TABLE.series;
  return { ...current, run: current.run + 1 };
}

/** The crown goes to the best-ranked place that a person has played from the start, if any has, and follows that person. */
export function crownMvp(table: DerbyTable, { ranking, end }: Derby['summary']): DerbyData {
  const { data, run, settings } = table;
  if (!run) return data;
  const results = [...data.results, { ...end, run: run.id }].slice(-MAX_RESULTS);
  // Endless innings are played only after a win, which has had its crown.
  if (run.terms.endless) return { ...data, results };
  const holders = holdersOf(table);
  const people = ranking.flatMap((place) => (run.places[place]?.entered ? (holders[place] ?? []) : []));
  const mvp = people.find((id) => !data.lateJoiners.includes(id)) ?? people[0] ?? null;
  if (mvp === null) return { ...data, results };
  const count = crownsOf(table, mvp) + 1;
  const crowns = [...data.series.crowns.filter(({ id }) => id !== mvp), { id: mvp, count }].slice(-MAX_CROWN_HOLDERS);
  return { ...data, results, mvp, series: { ...data.series, crowns, champion: count >= settings.series ? mvp : null } };
}

import type { Settings } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import { PLACES } from '@shared/game/input';
import { dealBatters, type Terms } from '@shared/game/terms';
import type { RunEnd } from '@shared/progress/run-credit';
import { MAX_CROWN_HOLDERS, MAX_RESULTS } from './limits';
import { promoteWatchers, renumber, withRun } from './roster';
import { isSeated, type Table } from './table';

const NEW_SERIES: Table['series'] = { run: 0, crowns: [], champion: null };

export function crownsOf(table: Table, id: PlayerId): number {
  return table.series.crowns.find((holder) => holder.id === id)?.count ?? 0;
}

/** For a run that is started with its own length of series. If that is another length, a new series begins. */
export function withSettings(table: Table, settings: Settings): Table {
  return { ...table, settings, series: settings.series === table.settings.series ? table.series : NEW_SERIES };
}

/** Fixes the terms of the next run. The queue is seated in place of bots, and the places are dealt from the seats. */
export function dealRun(
  table: Table,
  id: number,
  given: Pick<Terms, 'park' | 'seed' | 'perks' | 'drill' | 'rules'>,
): Table {
  const dealt = promoteWatchers({ ...table, run: null });
  const { seats, settings } = dealt;
  const series = table.series.champion === null ? table.series : NEW_SERIES;
  const places = Array.from({ length: PLACES }, (_, place) => {
    const member = seats[place];
    return member ? { id: member.id, name: member.name, entered: true, playing: false } : null;
  });
  const batters = dealBatters(seats.map((member) => member.batter));
  const terms = { difficulty: settings.difficulty, innings: settings.innings, batters, ...given };
  return {
    ...dealt,
    series: { ...series, run: series.run + 1 },
    run: {
      id,
      terms,
      places,
      lastHolders: places.map(() => null),
      started: false,
      waitingOn: null,
      hurryAtFrame: null,
      outcome: null,
    },
  };
}

/** Ends the run, once. The crown goes to the best-ranked place that a person has played, and follows that person. */
export function crownMvp(table: Table, ranking: readonly number[], end: RunEnd): Table {
  if (!table.run || table.run.outcome) return table;
  const results = [...table.results, { ...end, run: table.run.id }].slice(-MAX_RESULTS);
  const mvp = ranking.map((place) => table.run?.places[place]).find((holder) => holder?.entered)?.id ?? null;
  const ended = withRun({ ...table, results }, { outcome: { mvp }, waitingOn: null });
  if (mvp === null) return ended;
  const count = crownsOf(table, mvp) + 1;
  const crowns = [...table.series.crowns.filter(({ id }) => id !== mvp), { id: mvp, count }].slice(-MAX_CROWN_HOLDERS);
  return { ...ended, series: { ...table.series, crowns, champion: count >= table.settings.series ? mvp : null } };
}

/** A seat that was held for a dropped player now goes to the queue. */
export function backToLobby(table: Table): Table {
  const held = table.run?.places.filter((place) => place && !isSeated(table, place.id)).length ?? 0;
  return renumber(promoteWatchers({ ...table, run: null }, held));
}

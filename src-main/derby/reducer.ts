import { DEFAULT_SETTINGS } from '@shared/bridge/settings';
import { liveRun, membersOf, type TableEvent } from '../session';
import { updateNames } from './names';
import { peopleOf, type Person } from './people';
import { countRun, crownMvp } from './series';
import { type Derby, type DerbyData, type DerbyEvent, type DerbyTable, MAX_NAMES, NEW_TABLE } from './table';

function peopleAt(table: DerbyTable, peer: string): Person[] {
  return peopleOf(membersOf(table).filter(({ id }) => id === peer));
}

function applyDerbyEvent(data: DerbyData, event: DerbyEvent): DerbyData {
  switch (event.type) {
    case 'seriesRestarted':
      return { ...data, series: NEW_TABLE.series };
    case 'editingChanged':
      return data.editing === event.editing ? data : { ...data, editing: event.editing };
    case 'titleChanged':
      return { ...data, title: event.title };
    case 'draftHurried':
      return { ...data, hurry: event.hurry };
  }
}

/** How each event changes the derby's part of the table. The roster's part has been applied already. */
export function reduce(table: DerbyTable, event: TableEvent<Derby>): Pick<DerbyTable, 'settings' | 'data'> {
  const { settings, data } = table;
  switch (event.type) {
    case 'game':
      return { settings, data: applyDerbyEvent(data, event.event) };
    case 'admitted':
      return { settings, data: { ...data, names: updateNames(table, peopleAt(table, event.id)) } };
    case 'playerChanged':
      // Only the guests on a couch can be renamed, come or go, and only between runs.
      if (liveRun(table)) return table;
      return { settings, data: { ...data, names: updateNames(table, peopleAt(table, event.id).slice(1)) } };
    case 'departed':
    case 'runCleared':
      return { settings, data: { ...data, names: updateNames(table) } };
    case 'hostChanged':
      return { settings, data: { ...data, names: updateNames(table), editing: false } };
    case 'runDealt': {
      const fresh = { editing: false, lateJoiners: [], mvp: null, hurry: null };
      const series = event.terms.endless ? data.series : countRun(data);
      return { settings, data: { ...data, ...fresh, names: updateNames(table), series } };
    }
    case 'newcomerEntered': {
      const entered = peopleAt(table, event.id).map(({ id }) => id);
      const others = data.lateJoiners.filter((id) => !entered.includes(id));
      return { settings, data: { ...data, lateJoiners: [...others, ...entered].slice(-MAX_NAMES) } };
    }
    case 'runEnded':
      return { settings, data: crownMvp(table, event.summary) };
    case 'documentLost':
      return { settings: { ...settings, park: DEFAULT_SETTINGS.park, difficulty: DEFAULT_SETTINGS.difficulty }, data };
    default:
      return table;
  }
}

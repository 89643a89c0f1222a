import { DEFAULT_SETTINGS } from '@shared/bridge/settings';
import type { TableEvent } from '../session';
import { updateNames } from './names';
import { countRun, crownMvp } from './series';
import { type Derby, type DerbyData, type DerbyEvent, type DerbyTable, MAX_NAMES, NEW_TABLE } from './table';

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
      return { settings, data: { ...data, names: updateNames(table, event.id) } };
    case 'departed':
    case 'runCleared':
      return { settings, data: { ...data, names: updateNames(table, null) } };
    case 'hostChanged':
      return { settings, data: { ...data, names: updateNames(table, null), editing: false } };
    case 'runDealt': {
      const fresh = { editing: false, lateJoiners: [], mvp: null, hurry: null };
      const series = event.terms.endless ? data.series : countRun(data);
      return { settings, data: { ...data, ...fresh, names: updateNames(table, null), series } };
    }
    case 'newcomerEntered': {
      const others = data.lateJoiners.filter((id) => id !== event.id);
      return { settings, data: { ...data, lateJoiners: [...others, event.id].slice(-MAX_NAMES) } };
    }
    case 'runEnded':
      return { settings, data: crownMvp(table, event.summary) };
    case 'documentLost':
      return { settings: { ...settings, park: DEFAULT_SETTINGS.park, difficulty: DEFAULT_SETTINGS.difficulty }, data };
    default:
      return table;
  }
}

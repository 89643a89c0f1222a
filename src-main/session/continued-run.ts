import type { PlayerId } from '@shared/bridge/view';
import type { Terms } from '@shared/game/terms';
import type { Contact } from '../transport/transport';
import { MAX_AWAY } from './limits';
import type { SavedRun } from './messages';
import { hostOf, type Table } from './table';

/** A run that is taken up again from disk, and what is needed of the table at which it was played. */
export interface ContinuedRun extends Pick<Table, 'id' | 'secret' | 'epoch' | 'series'> {
  saved: SavedRun;
  terms: Terms;
  /** This player's place, and who last held each. */
  place: number;
  holders: (PlayerId | null)[];
  others: Contact[];
}

/**
 * The same table under a new host. It keeps its id and its secret and looks for the others, so if it turns out to be alive
 * elsewhere, or two players continue it, the halves join up as after any split.
 */
export function continueAt(opened: Table, continued: ContinuedRun): Table {
  const { id, secret, epoch, series, saved, terms, place, holders, others } = continued;
  const host = hostOf(opened);
  const places = holders.map((_, index) =>
    index === place ? { id: host.id, name: host.name, entered: true, playing: false } : null,
  );
  return {
    ...opened,
    id,
    secret,
    epoch: epoch + 1,
    series,
    away: others.filter((other) => other.id !== host.id).slice(-MAX_AWAY),
    run: {
      id: saved.run,
      terms,
      places,
      lastHolders: holders.with(place, host.id),
      started: false,
      waitingOn: null,
      hurryAtFrame: null,
      outcome: null,
    },
  };
}

import type { KeptPark, ParkMatch } from '@shared/bridge/parks';
import { ok, type Result } from '@shared/core/result';
import type { Blueprint } from '@shared/parks/blueprint';
import { editedMs, idOf, isSameDesign, newParkId, stamped } from '@shared/parks/identity';
import { isNamedAfter, namedApart } from '@shared/parks/starters';
import type { Message } from '@shared/text/message';
import type { ParkStore, StoredPark } from '../profile/park-store';
import type { Ports } from './ports';

/** `namedApart` may cut the end off a long name, so only this much of one is searched for, in code points. */
const SEARCHED_NAME_LENGTH = 40;

/** `own` is the player's version of the park. */
export type Match = { match: 'new' } | { match: Exclude<ParkMatch, 'new'>; own: StoredPark };

/** Keeps the player's parks apart: no two that it adds share an id or a name, and no version is overwritten unkept. */
export class ParkLibrary {
  constructor(
    private readonly store: ParkStore,
    private readonly ports: Pick<Ports, 'clock' | 'random'>,
  ) {}

  /** Of two versions with one date, as after an edit by hand, the one that comes in counts as the newer. */
  match(park: Blueprint): Match {
    const related = this.relatedTo(park);
    const same = related.find(
      ({ park: own }) => isNamedAfter(own.name, park.name) && isSameDesign(own, { ...park, name: own.name }),
    );
    if (same) return { match: 'same', own: same };
    const own = related.find((each) => idOf(each.park) === idOf(park));
    if (!own) return { match: 'new' };
    return { match: editedMs(park) >= editedMs(own.park) ? 'newer' : 'older', own };
  }

  keep(park: Blueprint, found = this.match(park)): Result<KeptPark, Message> {
    const { match } = found;
    if (match === 'same') return ok({ match, file: found.own.file, name: found.own.park.name });
    if (match !== 'newer') return this.save(park.edited ? park : this.dated(stamped(park, { id: idOf(park) })), match);
    const { file } = found.own;
    const update = this.apart(park, file, idOf(park));
    const replaced = this.store.replace({ file, park: update }, this.ports.clock.dateMs());
    return replaced.ok ? ok({ match, file, name: update.name }) : replaced;
  }

  add(park: Blueprint): Result<KeptPark, Message> {
    return this.save(this.dated(stamped(park, { id: newParkId(this.ports.random), edited: undefined })), 'new');
  }

  restore(deleted: string): Result<KeptPark, Message> {
    const back = this.store.restore(deleted, (park) => this.apart(park));
    if (!back.ok) return back;
    const { file } = back.value;
    return ok({ match: 'new', file, name: 'park' in back.value ? back.value.park.name : file });
  }

  /** The file that holds just this park, if there is one. */
  find(park: Blueprint): string | null {
    return this.relatedTo(park).find((own) => isSameDesign(own.park, park))?.file ?? null;
  }

  /** The park's own id, unless a file other than `file` has that too. */
  freeId(park: Blueprint, file: string | null): string {
    const id = idOf(park);
    const taken = this.relatedTo(park).some((own) => own.file !== file && idOf(own.park) === id);
    return taken ? newParkId(this.ports.random) : id;
  }

  /** A date never goes back, so an edit is the newer version even of a park from a machine whose clock runs ahead. */
  dated(park: Blueprint): Blueprint {
    const dateMs = this.ports.clock.dateMs();
    return editedMs(park) > dateMs ? park : stamped(park, { edited: new Date(dateMs).toISOString() });
  }

  private save(park: Blueprint, match: ParkMatch): Result<KeptPark, Message> {
    const added = this.apart(park);
    const file = this.store.add(added);
    return file.ok ? ok({ match, file: file.value, name: added.name }) : file;
  }

  /** The very same object, if its id and its name are free. */
  private apart(park: Blueprint, file: string | null = null, id = this.freeId(park, file)): Blueprint {
    const others = this.relatedTo(park).filter((own) => own.file !== file);
    const named = namedApart(
      park,
      others.map((own) => own.park.name),
    );
    return id === idOf(park) && named.name === park.name ? park : stamped(named, { id });
  }

  /** All that may share its id or its name. A folder that cannot be read has none, and refuses the write that follows. */
  private relatedTo(park: Blueprint): StoredPark[] {
    const found = this.store.search([idOf(park), Array.from(park.name).slice(0, SEARCHED_NAME_LENGTH).join('')]);
    return found.ok ? found.value : [];
  }
}

import { type ShallowRef, shallowRef } from 'vue';
import type { ParkListing } from '@shared/bridge/parks';
import { describeError, fail, type Result } from '@shared/core/result';
import type { Blueprint } from '@shared/parks/blueprint';
import { MAX_PARK_FILE_BYTES, readParkFile, writeParkFile } from '@shared/parks/park-file';
import { exportName, type LayoutId, namedApart, starterPark } from '@shared/parks/starters';
import { type Message, message } from '@shared/text/message';
import { t } from '@shared/text/say';
import { abridge } from '../../components/words';
import { useAppStore } from '../../stores/app';
import { useScreenStore } from '../../stores/screen';
import { useSoloStore } from '../../stores/solo';

/** The browser has taken the file long before this, even if the player is still choosing where it goes. */
const DOWNLOAD_URL_MS = 60_000;

export type ShelfDeed = 'pick' | 'edit' | 'duplicate' | 'export' | 'delete';

export interface Shelf {
  /** Null until the folder has been read. */
  listings: ShallowRef<ParkListing[] | null>;
  /** How the last deed went. */
  outcome: ShallowRef<{ said: Message; failed: boolean } | null>;
  perform: (deed: ShelfDeed, listing: ParkListing) => Promise<void>;
  create: (layout: LayoutId) => Promise<void>;
  importFile: (file: File) => Promise<void>;
}

/** Ends a deed at its first refusal. */
class Refused extends Error {
  constructor(readonly said: Message) {
    super(said.code);
  }
}

function granted<Value>(reply: Result<Value, Message>): Value {
  if (!reply.ok) throw new Refused(reply.error);
  return reply.value;
}

async function parkIn(file: File): Promise<Result<Blueprint, Message>> {
  const refuse = (problem: Message): Result<never, Message> =>
    fail(message('error.badPark', { file: file.name, problem }));
  if (file.size > MAX_PARK_FILE_BYTES) return refuse(message('file.tooLarge', { maxKb: MAX_PARK_FILE_BYTES / 1024 }));
  return file.arrayBuffer().then(
    (bytes) => readParkFile(file.name, new Uint8Array(bytes)),
    (error: unknown) => refuse(message('file.unreadable', { detail: describeError(error) })),
  );
}

function download(park: Blueprint): Message {
  const href = URL.createObjectURL(new Blob([writeParkFile(park)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: exportName(park) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_MS);
  return message('shelf.exported', { name: exportName(park) });
}

/** The player's own parks, and all that MY PARKS does with them. */
export function useShelf(): Shelf {
  const [app, screens, solo] = [useAppStore(), useScreenStore(), useSoloStore()];
  const listings: Shelf['listings'] = shallowRef(null);
  const outcome: Shelf['outcome'] = shallowRef(null);
  const names = (): string[] => (listings.value ?? []).flatMap((listing) => ('name' in listing ? [listing.name] : []));

  /** The list is read again whatever happens, since a refusal may mean that the folder has changed. */
  async function attempt(work: () => Promise<Message | null> | null): Promise<void> {
    try {
      const said = await work();
      outcome.value = said && { said, failed: false };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      outcome.value = { said: error.said, failed: true };
    }
    const reply = await app.request('listParks', {});
    if (reply.ok) listings.value = reply.value;
    else outcome.value = { said: reply.error, failed: true };
  }

  async function keep(park: Blueprint): Promise<Message> {
    granted(await app.request('keepPark', { park }));
    return message('shelf.added', { name: abridge(park.name) });
  }

  async function choose(deed: 'pick' | 'edit', park: Blueprint): Promise<null> {
    if (deed === 'edit') granted(await app.request('openEditor', { park }));
    else if (app.state?.table) granted(await app.request('setSettings', { handmade: park }));
    else solo.pickHandmade(park);
    screens.shelfOpen = false;
    return null;
  }

  async function perform(deed: ShelfDeed, listing: ParkListing): Promise<Message | null> {
    const { file } = listing;
    if (deed === 'delete') {
      granted(await app.request('deletePark', { file }));
      return message('shelf.deleted', { name: abridge('name' in listing ? listing.name : file) });
    }
    const park = granted(await app.request('readPark', { file }));
    if (deed === 'export') return download(park);
    return deed === 'duplicate' ? keep(namedApart(park, names())) : choose(deed, park);
  }

  async function create(layout: LayoutId): Promise<null> {
    const park = namedApart(starterPark(layout, t('shelf.newName')), names());
    await keep(park);
    return choose('edit', park);
  }

  void attempt(() => null);
  return {
    listings,
    outcome,
    perform: (deed, listing) => attempt(() => perform(deed, listing)),
    create: (layout) => attempt(() => create(layout)),
    importFile: (file) => attempt(async () => keep(granted(await parkIn(file)))),
  };
}

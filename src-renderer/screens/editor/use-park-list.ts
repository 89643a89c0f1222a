import { type ShallowRef, shallowRef } from 'vue';
import type { DatedPark, DeletedPark, KeptPark, ParkListing } from '@shared/bridge/parks';
import { describeError, fail, type Result } from '@shared/core/result';
import type { Blueprint } from '@shared/parks/blueprint';
import { MAX_PARK_FILE_BYTES, readParkFile } from '@shared/parks/park-file';
import { type LayoutId, starterPark } from '@shared/parks/starters';
import { type Message, message } from '@shared/text/message';
import { t } from '@shared/text/say';
import { abridge } from '../../components/words';
import { useAppStore } from '../../stores/app';
import { useScreenStore } from '../../stores/screen';
import { useSoloStore } from '../../stores/solo';
import { downloadPark } from './download-park';

export type ParkAction = 'pick' | 'edit' | 'duplicate' | 'export' | 'delete' | 'restore';

/** How an action went. `file` is the park that it added, and `undoable` that it deleted one. */
interface Outcome {
  message: Message;
  failed?: true;
  file?: string;
  undoable?: true;
}

export interface ParkListModel {
  /** Null until the folder has been read. */
  listings: ShallowRef<DatedPark[] | null>;
  deleted: ShallowRef<DeletedPark[]>;
  outcome: ShallowRef<Outcome | null>;
  perform: (action: ParkAction, listing: ParkListing) => Promise<void>;
  create: (layout: LayoutId) => Promise<void>;
  importFile: (file: File) => Promise<void>;
}

/** Ends an action at its first refusal. */
class Refused extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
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

function added(reply: Result<KeptPark, Message>): Outcome {
  const { file, name, match } = granted(reply);
  return { file, message: message('parkList.added', { match, name: abridge(name) }) };
}

/** The player's own parks, and all that MY PARKS does with them. */
export function useParkList(): ParkListModel {
  const [app, screens, solo] = [useAppStore(), useScreenStore(), useSoloStore()];
  const listings: ParkListModel['listings'] = shallowRef(null);
  const deleted: ParkListModel['deleted'] = shallowRef([]);
  const outcome: ParkListModel['outcome'] = shallowRef(null);

  /** All is read again whatever happens, since a refusal may mean that the folder has changed. */
  async function attempt(work: () => Promise<Outcome | null> | null): Promise<void> {
    let result: Outcome | null;
    try {
      result = await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      result = { message: error.reason, failed: true };
    }
    const [parks, gone] = await Promise.all([app.request('listParks', {}), app.request('listDeletedParks', {})]);
    if (parks.ok) listings.value = parks.value;
    if (gone.ok) deleted.value = gone.value;
    outcome.value = parks.ok ? result : { message: parks.error, failed: true };
    await solo.readHandmade();
  }

  async function choose(action: 'pick' | 'edit', file: string): Promise<null> {
    const park = granted(await app.request('readPark', { file }));
    if (action === 'edit') granted(await app.request('openEditor', { park, file }));
    else if (app.state?.table) {
      granted(await app.request('setSettings', { handmade: park }));
      await app.request('rememberPicks', { table: { park: 'handmade', file } });
    } else solo.pickHandmade(park, file);
    screens.parkListOpen = false;
    return null;
  }

  async function perform(action: ParkAction, listing: ParkListing): Promise<Outcome | null> {
    const { file } = listing;
    if (action === 'pick' || action === 'edit') return choose(action, file);
    if (action === 'restore') return added(await app.request('restorePark', { file }));
    if (action === 'delete') {
      granted(await app.request('deletePark', { file }));
      const name = abridge('park' in listing ? listing.park.name : file);
      return { message: message('parkList.deleted', { name }), undoable: true };
    }
    const park = granted(await app.request('readPark', { file }));
    return action === 'export' ? { message: downloadPark(park) } : added(await app.request('addPark', { park }));
  }

  async function create(layout: LayoutId): Promise<null> {
    const park = starterPark(layout, t('parkList.newName'));
    return choose('edit', granted(await app.request('addPark', { park })).file);
  }

  void attempt(() => null);
  return {
    listings,
    deleted,
    outcome,
    perform: (action, listing) => attempt(() => perform(action, listing)),
    create: (layout) => attempt(() => create(layout)),
    importFile: (file) =>
      attempt(async () => added(await app.request('keepPark', { park: granted(await parkIn(file)) }))),
  };
}

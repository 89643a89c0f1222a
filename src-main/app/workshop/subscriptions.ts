import type { Subscription } from '@shared/bridge/workshop';
import { fail, type Result } from '@shared/core/result';
import type { Blueprint } from '@shared/parks/blueprint';
import { MAX_PARK_FILE_BYTES, readParkFile } from '@shared/parks/park-file';
import { type Message, message } from '@shared/text/message';
import { MAX_PARKS } from '../../profile/park-store';
import type { SteamWorkshop } from '../../steam/workshop';
import type { Clock } from '../ports';
import type { WorkshopLink } from './workshop-link';

/** The one file of an item that is read. */
export const ITEM_FILE = 'park.json';
/** A download that has not finished is asked for again this often. */
const DOWNLOAD_AGAIN_MS = 10_000;
/** Parsing is paced, so that a long list does not stall a table. The rest are read at the next look. */
const MAX_READS_PER_LOOK = 10;

/** The parks that the player is subscribed to. They stay in Steam's folders, and nothing of them is copied into the profile. */
export class Subscriptions {
  private readonly parks = new Map<string, { version: string; park: Result<Blueprint, Message> }>();
  private readonly downloads = new Map<string, { atMs: number; began: boolean }>();

  constructor(
    private readonly link: WorkshopLink,
    private readonly clock: Clock,
  ) {}

  /** The newest first. Any that is missing or outdated starts to download. */
  list(workshop: SteamWorkshop): Subscription[] {
    const ids = workshop.subscriptions().slice(-MAX_PARKS).reverse();
    for (const kept of [this.parks, this.downloads])
      for (const id of kept.keys()) if (!ids.includes(id)) kept.delete(id);
    let reads = 0;
    return ids.map((id) => {
      const version = workshop.installedVersion(id);
      if (version === null)
        return this.download(workshop, id) ? { id } : { id, problem: message('error.notDownloading') };
      if (this.parks.get(id)?.version !== version && ++reads > MAX_READS_PER_LOOK) return { id };
      const park = this.open(workshop, id, version);
      return park.ok ? { id, park: park.value } : { id, problem: park.error };
    });
  }

  read(id: string): Result<Blueprint, Message> {
    const { account } = this.link;
    if (!account.ok) return account;
    const { workshop } = account.value;
    if (!workshop.subscriptions().includes(id)) return fail(message('error.notSubscribed'));
    const version = workshop.installedVersion(id);
    if (version !== null) return this.open(workshop, id, version);
    return fail(message(this.download(workshop, id) ? 'error.notInstalled' : 'error.notDownloading'));
  }

  /** Whether Steam took the request. */
  private download(workshop: SteamWorkshop, id: string): boolean {
    const [last, atMs] = [this.downloads.get(id), this.clock.nowMs()];
    const download = last && atMs - last.atMs < DOWNLOAD_AGAIN_MS ? last : { atMs, began: workshop.download(id) };
    this.downloads.set(id, download);
    return download.began;
  }

  private open(workshop: SteamWorkshop, id: string, version: string): Result<Blueprint, Message> {
    const known = this.parks.get(id);
    if (known?.version === version) return known.park;
    this.downloads.delete(id);
    const bytes = workshop.readFile(id, ITEM_FILE, MAX_PARK_FILE_BYTES);
    // The disk may do better next time, so its failure is not kept.
    if (!bytes.ok) return fail(message('error.badPark', { file: ITEM_FILE, problem: bytes.error }));
    const park = readParkFile(ITEM_FILE, bytes.value);
    this.parks.set(id, { version, park });
    return park;
  }
}

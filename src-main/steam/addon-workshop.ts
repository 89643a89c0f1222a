import { closeSync, lstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type Steamworks from 'steamworks.js';
import type { WorkshopList, WorkshopVisibility } from '@shared/bridge/workshop';
import { describeError, fail, ok, type Result } from '@shared/core/result';
import { type Message, message } from '@shared/text/message';
import { isInstalled, PARK_TAG, type SteamItem, type SteamWorkshop } from './workshop';

type Binding = Pick<ReturnType<typeof Steamworks.init>, 'workshop' | 'overlay' | 'utils'>;
type Page = Awaited<ReturnType<Binding['workshop']['getAllItems']>>;
type Query = Parameters<Binding['workshop']['getAllItems']>;
type Visibility = Parameters<Binding['workshop']['updateItem']>[1]['visibility'];

/* eslint-disable @typescript-eslint/no-unsafe-enum-assignment -- these are const enums, which a bundler cannot import */
const ORDERS: Record<WorkshopList | 'search', Query[1]> = { popular: 0, newest: 1, friends: 5, search: 11 };
const ITEMS: Query[2] = 0;
const VISIBILITIES: Record<WorkshopVisibility, Visibility> = { everyone: 0, friends: 1 };
/* eslint-enable @typescript-eslint/no-unsafe-enum-assignment */

/** The addon panics on a NUL. */
function safe(text: string): string {
  return text.replaceAll('\0', '');
}

/** An item that was deleted while it was being listed is null. */
function itemsIn({ items }: Page): SteamItem[] {
  return items
    .filter((item) => item !== null && item !== undefined)
    .map(({ publishedFileId, title, description, owner, numUpvotes, banned }) => ({
      id: publishedFileId.toString(),
      title,
      description,
      author: owner.steamId64.toString(),
      votesUp: numUpvotes,
      banned,
    }));
}

/** A stranger made the folder, so a link is not followed out of it. */
function readItemFile(path: string, maxBytes: number): Result<Uint8Array, Message> {
  try {
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (!found?.isFile()) return fail(message(found ? 'file.notAFile' : 'file.missing'));
    const [bytes, file] = [new Uint8Array(Math.min(found.size, maxBytes + 1)), openSync(path, 'r')];
    try {
      return ok(bytes.subarray(0, readSync(file, bytes)));
    } finally {
      closeSync(file);
    }
  } catch (error) {
    return fail(message('file.unreadable', { detail: describeError(error) }));
  }
}

/** It never uses `updateItemWithCallback`, which aborts the process where `updateItem` rejects. */
export function wrapWorkshop({ workshop, overlay, utils }: Binding): SteamWorkshop {
  const appId = utils.getAppId();
  const installOf = (id: string): ReturnType<typeof workshop.installInfo> =>
    isInstalled(workshop.state(BigInt(id))) ? workshop.installInfo(BigInt(id)) : null;
  return {
    browse: async ({ list, page, search }) => {
      const config = { requiredTags: [PARK_TAG], ...(search && { searchText: safe(search) }) };
      const found = await workshop.getAllItems(page, ORDERS[search ? 'search' : list], ITEMS, appId, appId, config);
      return { items: itemsIn(found), total: found.totalResults };
    },
    exists: async (id) => (await workshop.getItems([BigInt(id)])).items.some(Boolean),
    create: async () => (await workshop.createItem(appId)).itemId.toString(),
    update: async (id, { title, description, visibility, contentFolder, previewFile }) => {
      const fields = { title: safe(title), description: safe(description), visibility: VISIBILITIES[visibility] };
      const update = { ...fields, tags: [PARK_TAG], contentPath: contentFolder, previewPath: previewFile };
      return { needsAgreement: (await workshop.updateItem(BigInt(id), update, appId)).needsToAcceptAgreement };
    },
    setSubscribed: (id, subscribed) => workshop[subscribed ? 'subscribe' : 'unsubscribe'](BigInt(id)),
    subscriptions: () => workshop.getSubscribedItems().map(String),
    download: (id) => workshop.download(BigInt(id), true),
    installedVersion: (id) => {
      const install = installOf(id);
      return install && `${install.timestamp} ${install.sizeOnDisk}`;
    },
    readFile: (id, name, maxBytes) => {
      const install = installOf(id);
      return install ? readItemFile(join(install.folder, name), maxBytes) : fail(message('file.missing'));
    },
    openPage: (id) => overlay.activateToWebPage(`steam://url/CommunityFilePage/${BigInt(id)}`),
  };
}

import { fail, ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import { isInstalled, PARK_TAG, type SteamWorkshop } from '../../src-main/steam/workshop';
import type { SteamWorld } from '../../tools/practice-steam/world';
import type { MemoryDisk } from './memory-disk';

const ORDERS = { popular: 0, newest: 1, friends: 5 };

/** `answered` gives a promise of a call's answer, which rejects unless its result is OK. */
export function workshopOf(steam: SteamWorld, me, disk: MemoryDisk, answered): SteamWorkshop {
  const { workshop } = steam;
  let queries = 0;
  const nameOf = (path) => path.slice(disk.pathOf('').length);
  const installed = (id) => (isInstalled(workshop.stateOf(me, id)) ? workshop.installed(me, id) : null);
  const query = async (asked) => {
    const all = { order: 0, page: 1, tag: '', search: '', item: null, ...asked };
    const { query: handle, count, total } = await answered(workshop.query(me, String(++queries), all));
    const found = Array.from({ length: count }, (_, index) => workshop.queryResult(me, handle, index));
    return { items: found.filter(Boolean).map((item) => ({ ...item, author: item.owner })), total };
  };
  return {
    browse: ({ list, page, search }) => query({ order: search ? 11 : ORDERS[list], page, search, tag: PARK_TAG }),
    exists: async (item) => (await query({ item })).items.length > 0,
    create: async () => (await answered(workshop.create(me))).item,
    update: (id, { title, description, visibility, contentFolder, previewFile }) => {
      const folder = nameOf(contentFolder);
      const files = Object.fromEntries(disk.list(folder).map((name) => [name, disk.read(`${folder}/${name}`)]));
      const listing = { title, description, visibility: visibility === 'friends' ? 1 : 0, tags: [PARK_TAG] };
      return answered(workshop.update(me, id, { ...listing, files, preview: disk.read(nameOf(previewFile)) }));
    },
    setSubscribed: (id, subscribed) => answered(workshop.setSubscribed(me, id, subscribed)),
    subscriptions: () => workshop.subscriptions(me),
    download: (id) => workshop.download(me, id),
    installedVersion: (id) => installed(id) && String(installed(id).revision),
    readFile: (id, name, maxBytes) => {
      const contents = installed(id)?.files[name];
      return contents === undefined
        ? fail(message('file.missing'))
        : ok(Buffer.from(contents).subarray(0, maxBytes + 1));
    },
    openPage: (id) => steam.devices(me).openedPages.push(id),
  };
}

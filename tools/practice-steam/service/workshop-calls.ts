import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { WorkshopItem } from '../model/workshop';
import type { SteamId, SteamWorld } from '../world';
import { layOutItem } from './server-answers';
import { type Arguments, u64 } from './wire';

type Handler = (world: SteamWorld, me: SteamId, args: Arguments) => number | boolean | Buffer;

/** What was not set is empty, or for the visibility negative, and stays as it was. */
function changesIn(args: Arguments): Partial<WorkshopItem> {
  const [title, description, tags] = [args.text(), args.text(), args.text()];
  const [folder, preview, visibility] = [args.text(), args.text(), args.int()];
  const names = existsSync(folder) ? readdirSync(folder) : null;
  return {
    ...(title && { title }),
    ...(description && { description }),
    ...(tags && { tags: tags.split(',') }),
    ...(visibility >= 0 && { visibility }),
    ...(names && { files: Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))])) }),
    ...(existsSync(preview) && { preview: readFileSync(preview) }),
  };
}

/** The revision, then the folder. That lies beside the service's socket, and so is removed with it. */
function install({ workshop }: SteamWorld, me: SteamId, id: string, socketPath: string): Buffer {
  const installed = workshop.installed(me, id);
  if (!installed) return Buffer.alloc(0);
  const folder = join(dirname(socketPath), 'workshop', me, `${id}-${installed.revision}`);
  if (mkdirSync(folder, { recursive: true }) !== undefined)
    for (const [name, contents] of Object.entries(installed.files)) writeFileSync(join(folder, name), contents);
  return Buffer.concat([u64(installed.revision), Buffer.from(folder)]);
}

/** What ../shim/workshop.c asks. */
export const WORKSHOP_CALLS: Readonly<Record<string, Handler>> = {
  createItem: ({ workshop }, me) => workshop.create(me),
  updateItem: ({ workshop }, me, args) => workshop.update(me, args.id(), changesIn(args)),
  queryItems: ({ workshop }, me, args) => {
    const [query, item] = [args.id(), args.id()];
    const asked = { order: args.int(), page: args.int(), tag: args.text(), search: args.text() };
    return workshop.query(me, query, { ...asked, item: item === '0' ? null : item });
  },
  queryResult: ({ workshop }, me, args) => layOutItem(workshop.queryResult(me, args.id(), args.int())),
  releaseQuery: ({ workshop }, me, args) => workshop.releaseQuery(me, args.id()),
  setSubscribed: ({ workshop }, me, args) => workshop.setSubscribed(me, args.id(), args.int() !== 0),
  subscriptions: ({ workshop }, me) => Buffer.concat(workshop.subscriptions(me).map(u64)),
  itemState: ({ workshop }, me, args) => workshop.stateOf(me, args.id()),
  downloadItem: ({ workshop }, me, args) => workshop.download(me, args.id()),
  installInfo: (world, me, args) => install(world, me, args.id(), args.text()),
  openPage: (world, me, args) => world.devices(me).openedPages.push(args.text()),
};

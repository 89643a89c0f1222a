import type { Accounts } from './accounts';
import type { Friends } from './friends';
import type { Context } from './game';
import type { ServerCalls } from './server-calls';
import { sizeBytes } from './text';
import { type CallHandle, Result, type SteamId } from './types';

const PAGE_SIZE = 50;
const FIRST_ID = 3_400_000_001;
const MAX_TITLE_BYTES = 128;
const MAX_DESCRIPTION_BYTES = 7999;
const PREVIEW_BYTES = { min: 16, below: 1024 * 1024 };
const Visibility = { Public: 0, FriendsOnly: 1, Private: 2 } as const;
const Order = { Votes: 0, Friends: 5 } as const;
const State = { Subscribed: 1, Installed: 4, NeedsUpdate: 8, Downloading: 16, Pending: 32 } as const;

export interface WorkshopItem {
  id: string;
  owner: SteamId;
  title: string;
  description: string;
  tags: string[];
  /** An `ERemoteStoragePublishedFileVisibility`. A new item is private. */
  visibility: number;
  /** Its content, by file name. */
  files: Record<string, string | Uint8Array>;
  preview: Uint8Array | null;
  /** Rises with each change of its content. */
  revision: number;
  votesUp: number;
  banned: boolean;
}

export interface ItemQuery {
  /** An `EUGCQuery`. */
  order: number;
  page: number;
  tag: string;
  search: string;
  /** Asks for this item alone. */
  item: string | null;
}

type Installed = Pick<WorkshopItem, 'files' | 'revision'>;

/** One item on one account's machine. While a game runs, Steam fetches nothing that the game has not asked for. */
interface Copy {
  subscribed: boolean;
  downloading: boolean;
  installed: Installed | null;
}

/** Workshop items, and each account's subscriptions to them. */
export class Workshop {
  private readonly items = new Map<string, WorkshopItem>();
  private readonly copies = new Map<SteamId, Map<string, Copy>>();
  /** Null stands for an item that is missing. */
  private readonly results = new Map<`${SteamId} ${string}`, (WorkshopItem | null)[]>();
  private nextId = FIRST_ID;

  constructor(
    private readonly context: Context,
    private readonly accounts: Accounts,
    private readonly calls: ServerCalls,
    private readonly friends: Friends,
  ) {}

  all(): WorkshopItem[] {
    return [...this.items.values()];
  }

  add(item: Partial<WorkshopItem> & Pick<WorkshopItem, 'owner'>): string {
    const id = String(this.nextId++);
    const listing = { title: '', description: '', tags: ['Derby park'], visibility: Visibility.Public, votesUp: 0 };
    this.items.set(id, { ...listing, files: {}, preview: null, revision: 1, banned: false, ...item, id });
    return id;
  }

  change(id: string, changes: Partial<WorkshopItem> | null): void {
    const item = this.items.get(id);
    if (!item) throw new Error(`There is no Workshop item ${id}`);
    if (changes) this.items.set(id, { ...item, revision: item.revision + (changes.files ? 1 : 0), ...changes });
    else this.items.delete(id);
  }

  create(me: SteamId): CallHandle {
    return this.calls.make(me, 'createItem', (failure) => {
      const item = failure === null ? this.add({ owner: me, tags: [], visibility: Visibility.Private }) : '0';
      return { type: 'ItemCreated', result: failure ?? Result.Ok, item, needsAgreement: this.needsAgreement(me) };
    });
  }

  update(me: SteamId, id: string, changes: Partial<WorkshopItem>): CallHandle {
    return this.calls.make(me, 'updateItem', (failure) => {
      const result = failure ?? this.judgeUpdate(me, id, changes);
      if (result === Result.Ok) this.change(id, changes);
      return { type: 'ItemUpdated', result, item: id, needsAgreement: this.needsAgreement(me) };
    });
  }

  /** `query` is the handle by which the game then reads the results. */
  query(me: SteamId, query: string, asked: ItemQuery): CallHandle {
    return this.calls.make(me, 'queryItems', (failure) => {
      const found = asked.item === null ? this.search(me, asked) : [this.visibleItem(me, asked.item)];
      const page = failure === null ? found.slice((asked.page - 1) * PAGE_SIZE, asked.page * PAGE_SIZE) : [];
      this.results.set(`${me} ${query}`, page);
      return { type: 'ItemsQueried', result: failure ?? Result.Ok, query, count: page.length, total: found.length };
    });
  }

  queryResult(me: SteamId, query: string, index: number): WorkshopItem | null {
    return this.results.get(`${me} ${query}`)?.[index] ?? null;
  }

  releaseQuery(me: SteamId, query: string): boolean {
    return this.results.delete(`${me} ${query}`);
  }

  setSubscribed(me: SteamId, id: string, subscribed: boolean): CallHandle {
    return this.calls.make(me, 'subscribe', (failure) => {
      const result = failure ?? (!subscribed || this.visibleItem(me, id) ? Result.Ok : Result.FileNotFound);
      if (result === Result.Ok) this.copyOf(me, id).subscribed = subscribed;
      return { type: subscribed ? 'ItemSubscribed' : 'ItemUnsubscribed', result, item: id };
    });
  }

  subscriptions(me: SteamId): string[] {
    return [...(this.copies.get(me) ?? [])].filter(([, copy]) => copy.subscribed).map(([id]) => id);
  }

  download(me: SteamId, id: string): boolean {
    const { scheduler, dice, quirks } = this.context;
    const copy = this.copyOf(me, id);
    if (!this.accounts.isOnline(me) || !this.items.has(id)) return false;
    if (copy.downloading) return true;
    copy.downloading = true;
    scheduler.after(dice.within(quirks.installDelayMs), () => {
      const item = this.items.get(id);
      copy.downloading = false;
      if (item && this.accounts.isOnline(me)) copy.installed = { files: item.files, revision: item.revision };
    });
    return true;
  }

  /** An `EItemState`. */
  stateOf(me: SteamId, id: string): number {
    const { subscribed, downloading, installed } = this.copyOf(me, id);
    const isOutdated = subscribed && (this.items.get(id)?.revision ?? 0) > (installed?.revision ?? 0);
    const held = (subscribed ? State.Subscribed : 0) | (installed ? State.Installed : 0);
    return held | (isOutdated ? State.NeedsUpdate : 0) | (downloading ? State.Downloading | State.Pending : 0);
  }

  /** The files stay after unsubscribing, as they do until the game closes. */
  installed(me: SteamId, id: string): Installed | null {
    return this.copyOf(me, id).installed;
  }

  private judgeUpdate(me: SteamId, id: string, { title, description, preview }: Partial<WorkshopItem>): number {
    const owner = this.items.get(id)?.owner;
    if (owner !== me) return owner ? Result.AccessDenied : Result.FileNotFound;
    if (preview && preview.length >= PREVIEW_BYTES.below) return Result.LimitExceeded;
    const tooLong = sizeBytes(title ?? '') > MAX_TITLE_BYTES || sizeBytes(description ?? '') > MAX_DESCRIPTION_BYTES;
    return tooLong || (preview && preview.length < PREVIEW_BYTES.min) ? Result.InvalidParam : Result.Ok;
  }

  private search(me: SteamId, { order, tag, search }: ItemQuery): WorkshopItem[] {
    const matches = ({ id, owner, tags, title, description }: WorkshopItem): boolean =>
      this.visibleItem(me, id) !== null &&
      (tag === '' || tags.includes(tag)) &&
      `${title} ${description}`.toLowerCase().includes(search.toLowerCase()) &&
      (order !== Order.Friends || this.areFriends(me, owner));
    const newestFirst = this.all().filter(matches).reverse();
    return order === Order.Votes ? newestFirst.sort((a, b) => b.votesUp - a.votesUp) : newestFirst;
  }

  private visibleItem(me: SteamId, id: string): WorkshopItem | null {
    const item = this.items.get(id);
    if (!item || item.owner === me) return item ?? null;
    const { visibility, owner } = item;
    const isShown =
      visibility === Visibility.FriendsOnly ? this.areFriends(me, owner) : visibility === Visibility.Public;
    return isShown && !this.needsAgreement(owner) ? item : null;
  }

  private areFriends(me: SteamId, other: SteamId): boolean {
    return this.friends.listOf(me)?.includes(other) ?? false;
  }

  private needsAgreement(id: SteamId): boolean {
    return !this.accounts.get(id).storage.state.acceptedWorkshopTerms;
  }

  private copyOf(me: SteamId, id: string): Copy {
    const copies = this.copies.get(me) ?? new Map<string, Copy>();
    const copy = copies.get(id) ?? { subscribed: false, downloading: false, installed: null };
    this.copies.set(me, copies.set(id, copy));
    return copy;
  }
}

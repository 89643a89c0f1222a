import type { Payload, Reply } from '@shared/bridge/contract';
import { cleanLine } from '@shared/bridge/names';
import { MAX_DESCRIPTION_LENGTH, type WorkshopItem } from '@shared/bridge/workshop';
import { ok } from '@shared/core/result';
import { abridge } from '@shared/core/text';
import type { Message } from '@shared/text/message';
import { GuardedFile } from '../../profile/guarded-file';
import { PUBLICATIONS } from '../../profile/publications';
import type { WriteRetries } from '../../profile/write-retries';
import type { SteamItem } from '../../steam/workshop';
import type { AppParts } from '../parts';
import { Publisher } from './publisher';
import { Subscriptions } from './subscriptions';
import { WorkshopLink } from './workshop-link';

type Parts = Pick<AppParts, 'ports' | 'backends'>;

/** Browsing the Steam Workshop, and the parts that subscribe and publish. */
export class Workshop {
  readonly link: WorkshopLink;
  readonly subscriptions: Subscriptions;
  readonly publisher: Publisher;
  private page: { items: WorkshopItem[]; total: number } = { items: [], total: 0 };
  private browsed = 0;

  constructor(
    private readonly parts: Parts,
    writes: WriteRetries,
    warn: (warning: Message) => void,
  ) {
    const { disk, clock } = parts.ports;
    this.link = new WorkshopLink(parts);
    this.subscriptions = new Subscriptions(this.link, clock);
    this.publisher = new Publisher(this.link, disk, new GuardedFile(disk, PUBLICATIONS, writes, warn));
  }

  view(): Reply<'getWorkshop'> {
    const { account } = this.link;
    if (!account.ok) return account;
    const named = ({ id, name }: WorkshopItem['author']): WorkshopItem['author'] => ({
      id,
      name: name ?? this.parts.backends.nameOf(id),
    });
    this.page.items = this.page.items.map((item) => ({ ...item, author: named(item.author) }));
    return ok({ ...this.page, subscriptions: this.subscriptions.list(account.value.workshop) });
  }

  /** Steam may answer out of order, and only the page that was asked for last is kept. */
  async browse({ search, ...query }: Payload<'browseWorkshop'>): Promise<Reply<'browseWorkshop'>> {
    const [account, serial] = [this.link.online, ++this.browsed];
    this.page = { items: [], total: 0 };
    if (!account.ok) return account;
    const found = await this.link.answerTo(account.value.workshop.browse({ ...query, search: cleanLine(search) }));
    if (!found.ok) return found;
    const { items, total } = found.value;
    if (serial === this.browsed)
      this.page = { items: items.filter(({ banned }) => !banned).map((item) => this.tidied(item)), total };
    return this.view();
  }

  async setSubscribed({ id, subscribed }: Payload<'setSubscribed'>): Promise<Reply<'setSubscribed'>> {
    const account = this.link.online;
    const done = account.ok ? await this.link.answerTo(account.value.workshop.setSubscribed(id, subscribed)) : account;
    return done.ok ? this.view() : done;
  }

  private tidied({ id, title, description, author, votesUp }: SteamItem): WorkshopItem {
    const shown = (text: string): string => {
      const line = cleanLine(abridge(text, MAX_DESCRIPTION_LENGTH));
      return this.parts.backends.social.filterChat?.(author, line) ?? line;
    };
    return { id, title: shown(title), description: shown(description), author: { id: author, name: null }, votesUp };
  }
}

import { computed, type ComputedRef, onScopeDispose, type Ref, ref, type ShallowRef, shallowRef, watch } from 'vue';
import type { Reply } from '@shared/bridge/contract';
import type { Subscription, WorkshopItem, WorkshopList, WorkshopView } from '@shared/bridge/workshop';
import type { Message } from '@shared/text/message';
import { useAppStore } from '../../stores/app';

const LOOK_MS = 500;

export interface Query {
  list: WorkshopList | 'subscribed';
  /** From 0. */
  page: number;
  search: string;
}

/** `item` is what Steam lists of it, and `subscription` what is on this computer. */
export interface Row {
  id: string;
  item?: WorkshopItem;
  subscription?: Subscription;
}

interface WorkshopModel {
  query: Ref<Query>;
  /** Null until the list has come. */
  rows: ComputedRef<Row[] | null>;
  /** It stands while another page loads, so that the page buttons keep the focus. */
  total: Ref<number>;
  problem: ShallowRef<Message | null>;
  load: () => Promise<void>;
  setSubscribed: (id: string, subscribed: boolean) => Promise<void>;
}

/** Names and downloads arrive with no word from Steam. */
function isArriving({ items, subscriptions }: WorkshopView): boolean {
  return (
    items.some(({ author }) => author.name === null) || subscriptions.some(({ park, problem }) => !park && !problem)
  );
}

/** One list of Workshop parks, and the player's subscriptions. */
export function useWorkshop(): WorkshopModel {
  const app = useAppStore();
  const query = ref<Query>({ list: 'popular', page: 0, search: '' });
  const view = shallowRef<WorkshopView | null>(null);
  const problem = shallowRef<Message | null>(null);
  const total = ref(0);
  let loads = 0;

  /** The answer about a list that has since been left is dropped. */
  async function take(request: Promise<Reply<'getWorkshop'>>): Promise<void> {
    const [serial, reply] = [loads, await request];
    if (serial !== loads) return;
    if (reply.ok) [view.value, total.value] = [reply.value, query.value.list === 'subscribed' ? 0 : reply.value.total];
    else problem.value = reply.error;
  }

  function load(): Promise<void> {
    const { list, page, search } = query.value;
    [view.value, problem.value] = [null, null];
    loads++;
    return take(
      list === 'subscribed'
        ? app.request('getWorkshop', {})
        : app.request('browseWorkshop', { list, page: page + 1, search }),
    );
  }

  const rows = computed((): Row[] | null => {
    if (!view.value) return null;
    const { items, subscriptions } = view.value;
    if (query.value.list === 'subscribed')
      return subscriptions.map((subscription) => ({ id: subscription.id, subscription }));
    return items.map((item) => ({ id: item.id, item, subscription: subscriptions.find(({ id }) => id === item.id) }));
  });

  watch(query, load, { immediate: true });
  const timer = window.setInterval(() => {
    if (view.value && isArriving(view.value)) void take(app.request('getWorkshop', {}));
  }, LOOK_MS);
  onScopeDispose(() => clearInterval(timer));

  return {
    query,
    rows,
    total,
    problem,
    load,
    setSubscribed: (id, subscribed) => {
      problem.value = null;
      return take(app.request('setSubscribed', { id, subscribed }));
    },
  };
}

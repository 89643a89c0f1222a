import { defineStore } from 'pinia';
import { computed, shallowReactive } from 'vue';
import type { Avatar } from '@shared/bridge/friends';
import type { PlayerId } from '@shared/bridge/view';
import { useAppStore } from './app';

export const MAX_CACHED_AVATARS = 128;
/** Steam answers alike for an avatar that is on its way and for a user who has none, so retries slow down. */
const RETRY_MS = { first: 250, longest: 30_000 };

/** Steam avatars. One is asked for only while something on the page shows it. */
export const useAvatarStore = defineStore('avatars', () => {
  const app = useAppStore();
  /** Least recently shown first. */
  const cache = shallowReactive(new Map<PlayerId, Avatar>());
  const subscriptions = new Map<PlayerId, { count: number; timer?: ReturnType<typeof setTimeout> }>();
  /** Whether the ids at the table are Steam's. */
  const showsMembers = computed(() => app.state?.backend === 'steam');

  function remember(id: PlayerId, avatar: Avatar): void {
    cache.delete(id);
    cache.set(id, avatar);
    for (const oldest of cache.keys()) {
      if (cache.size <= MAX_CACHED_AVATARS) break;
      if (!subscriptions.has(oldest)) cache.delete(oldest);
    }
  }

  async function load(id: PlayerId, retryMs: number): Promise<void> {
    const subscription = subscriptions.get(id);
    const reply = await app.request('getAvatar', { id });
    if (reply.ok && reply.value) remember(id, reply.value);
    else if (subscription && subscription === subscriptions.get(id))
      subscription.timer = setTimeout(() => void load(id, Math.min(retryMs * 2, RETRY_MS.longest)), retryMs);
  }

  /** Returns the function to call once the avatar is no longer shown. */
  function subscribe(id: PlayerId): () => void {
    const subscription = subscriptions.get(id) ?? { count: 0 };
    subscriptions.set(id, subscription);
    const cached = cache.get(id);
    if (cached) remember(id, cached);
    else if (subscription.count === 0) void load(id, RETRY_MS.first);
    subscription.count++;
    return () => {
      if (--subscription.count > 0) return;
      clearTimeout(subscription.timer);
      subscriptions.delete(id);
    };
  }

  return { cache, showsMembers, subscribe };
});

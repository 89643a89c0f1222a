import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue';
import type { Friend } from '@shared/bridge/friends';
import type { Message } from '@shared/text/message';
import { useAppStore } from '../../stores/app';

/** Counted from the end of the last reading, so a slow Steam is never asked twice at once. */
export const REFRESH_MS = 3000;

export interface FriendsQuery {
  /** Null until the first answer, and while Steam is offline or cannot list them. */
  friends: ShallowRef<Friend[] | null>;
  problem: ShallowRef<Message | null>;
  offline: ComputedRef<boolean>;
}

/** The player's Steam friends, refreshed for as long as the calling component shows. */
export function useFriends(): FriendsQuery {
  const app = useAppStore();
  const friends = shallowRef<Friend[] | null>(null);
  const problem = shallowRef<Message | null>(null);
  const offline = computed(() => app.state?.steam?.online === false);

  watch(
    () => app.state?.steam?.friends === true && !offline.value,
    (readable, _before, onCleanup) => {
      friends.value = problem.value = null;
      if (!readable) return;
      let timer: ReturnType<typeof setTimeout> | undefined;
      let stopped = false;
      const read = async (): Promise<void> => {
        const reply = await app.request('listFriends', {});
        if (stopped) return;
        [friends.value, problem.value] = reply.ok ? [reply.value, null] : [null, reply.error];
        timer = setTimeout(() => void read(), REFRESH_MS);
      };
      void read();
      onCleanup(() => {
        stopped = true;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );

  return { friends, problem, offline };
}

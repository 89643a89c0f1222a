import { onUnmounted, type Ref, ref } from 'vue';
import { useAppStore } from '../stores/app';
import { useRefusal } from './use-refusal';

const COPIED_MS = 1500;

interface Sharing extends Pick<ReturnType<typeof useRefusal>, 'refusal'> {
  /** True for a moment after `copy`. */
  copied: Ref<boolean>;
  copy: () => Promise<void>;
  /** Lists the player's friends if Steam gives them, and otherwise opens the overlay's dialog. */
  invite: () => Promise<void>;
}

/** The two ways to bring someone to the table. */
export function useSharing(code: () => string, listFriends: () => void): Sharing {
  const app = useAppStore();
  const { refusal, ask } = useRefusal();
  const copied = ref(false);
  let timer: number | undefined;

  async function copy(): Promise<void> {
    const reply = await ask('copyText', { text: code() });
    copied.value = reply.ok;
    clearTimeout(timer);
    timer = window.setTimeout(() => (copied.value = false), COPIED_MS);
  }

  async function invite(): Promise<void> {
    if (app.state?.steam?.friends) listFriends();
    else await ask('invite', {});
  }

  onUnmounted(() => clearTimeout(timer));
  return { refusal, copied, copy, invite };
}

import { onScopeDispose, type ShallowRef, shallowRef } from 'vue';
import type { Bridge } from '@shared/bridge/contract';
import type { Message } from '@shared/text/message';
import { useAppStore } from '../stores/app';

export interface Refusable {
  /** Why this control's last request was refused, or null. */
  refusal: ShallowRef<Message | null>;
  /** `request`, remembering a refusal. */
  ask: Bridge['request'];
  refuse: (reason: Message | null) => void;
}

const BUBBLE_MS = 6000;

/** Makes requests for one control. A refusal fades by itself, unless the player needs it while mending what they typed. */
export function useRefusal({ lasting = false } = {}): Refusable {
  const app = useAppStore();
  const refusal = shallowRef<Message | null>(null);
  let timer: number | undefined;

  function refuse(reason: Message | null): void {
    clearTimeout(timer);
    refusal.value = reason;
    if (reason && !lasting) timer = window.setTimeout(() => refuse(null), BUBBLE_MS);
  }

  const ask: Bridge['request'] = async (name, payload) => {
    const reply = await app.request(name, payload);
    refuse(reply.ok ? null : reply.error);
    return reply;
  };

  onScopeDispose(() => clearTimeout(timer));
  return { refusal, ask, refuse };
}

import { defineStore } from 'pinia';
import { reactive, watch } from 'vue';
import type { Reply } from '@shared/bridge/contract';
import type { PlayerId } from '@shared/bridge/view';
import { ok } from '@shared/core/result';
import { useAppStore } from './app';

export const RESEND_AFTER_MS = 15_000;

/** An `expired` invite was sent long enough ago to be sent again. */
export type InviteStatus = 'none' | 'sent' | 'expired' | 'here';

/** Whom the player has invited to the present table. */
export const useInviteStore = defineStore('invites', () => {
  const app = useAppStore();
  const invites = reactive(new Map<PlayerId, { expired: boolean }>());

  function isHere(id: PlayerId): boolean {
    const { seats = [], watchers = [] } = app.state?.table ?? {};
    return [...seats, ...watchers].some((member) => member.id === id);
  }

  function statusOf(id: PlayerId): InviteStatus {
    if (isHere(id)) return 'here';
    const invite = invites.get(id);
    if (!invite) return 'none';
    return invite.expired ? 'expired' : 'sent';
  }

  function canSend(id: PlayerId): boolean {
    return ['none', 'expired'].includes(statusOf(id));
  }

  async function send(id: PlayerId): Promise<Reply<'invite'>> {
    if (!canSend(id)) return ok();
    // Marked before the answer, so that a double click sends one.
    const invite = reactive({ expired: false });
    invites.set(id, invite);
    const reply = await app.request('invite', { id });
    if (reply.ok) setTimeout(() => (invite.expired = true), RESEND_AFTER_MS);
    else invites.delete(id);
    return reply;
  }

  watch(
    () => app.state?.table?.code,
    () => invites.clear(),
  );

  return { statusOf, canSend, send };
});

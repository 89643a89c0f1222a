<script setup lang="ts">
import { Check, Copy, UserPlus } from '@lucide/vue';
import type { BackendId } from '@shared/bridge/settings';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useSharing } from '../../components/use-sharing';

/** On STEAM it invites a friend. LOCAL has no invites, so there it copies the code. */
const props = defineProps<{ code: string; backend: BackendId }>();
const emit = defineEmits<{ listFriends: [] }>();
const { copied, copy, invite, refusal } = useSharing(
  () => props.code,
  () => emit('listFriends'),
);
</script>

<template>
  <button class="open" aria-live="polite" @click="backend === 'steam' ? invite() : copy()">
    <component :is="backend === 'steam' ? UserPlus : copied ? Check : Copy" class="icon" />
    <span class="ui-name">{{ t('lobby.openSeat') }}</span>
    <span>{{ t(backend === 'steam' ? 'lobby.seatInvite' : copied ? 'lobby.seatCopied' : 'lobby.seatCopy') }}</span>
  </button>
  <RefusalBubble :refusal="refusal" />
</template>

<style scoped>
.open {
  display: grid;
  gap: 0.3rem;
  place-content: center;
  place-items: center;
  width: min(100%, 8.2rem);
  min-height: min(100%, 8.2rem);
  padding: 0.3rem;
  border: 0.17rem dashed var(--chalk);
  border-radius: var(--radius-panel);
  background: var(--ink-panel);
  overflow-wrap: anywhere;
}

.open:hover {
  border-color: var(--accent);
  background: var(--ink-button);
}

.icon {
  color: var(--accent);
  font-size: 2rem;
}

@media (height < 760px) {
  :root:not([data-text-size='normal']) .icon {
    font-size: 1.2rem;
  }
}
</style>

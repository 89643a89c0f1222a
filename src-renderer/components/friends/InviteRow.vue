<script setup lang="ts">
import { Cast, Check } from '@lucide/vue';
import { computed } from 'vue';
import type { Friend } from '@shared/bridge/friends';
import { t } from '@shared/text/say';
import { useAppStore } from '../../stores/app';
import { useInviteStore } from '../../stores/invites';
import { isolate, nameOfUser } from '../words';
import SteamUserLine from './SteamUserLine.vue';

const props = defineProps<{ friend: Friend; tableCode: string | null }>();
defineEmits<{ invite: []; remotePlay: [] }>();
const [app, invites] = [useAppStore(), useInviteStore()];
const status = computed(() => invites.statusOf(props.friend.id));
const state = computed(() => {
  const { code, state } = props.friend;
  if (status.value === 'here') return 'here';
  return code !== null && code !== props.tableCode ? 'atTable' : state;
});
</script>

<template>
  <li class="ui-tile" :class="state">
    <SteamUserLine class="ui-grow" :user="friend">{{ t(`friend.${state}`) }}</SteamUserLine>
    <!-- One button throughout, and never `disabled`, so that it keeps the focus as its words change. -->
    <button
      v-if="tableCode !== null"
      class="ui-button"
      :class="[status, { primary: friend.state === 'inGame' && status === 'none' }]"
      :aria-disabled="!invites.canSend(friend.id)"
      :aria-label="t('invite.label', { status, name: isolate(nameOfUser(friend)) })"
      @click="$emit('invite')"
    >
      <Check v-if="status === 'sent'" />{{ t('invite.button', { status }) }}
    </button>
    <button
      v-if="app.state?.steam?.remotePlay"
      :class="tableCode === null ? 'ui-button' : 'ui-icon-button'"
      :aria-label="t('couch.remotePlayLabel', { name: isolate(nameOfUser(friend)) })"
      :title="t('couch.remotePlayHint')"
      @click="$emit('remotePlay')"
    >
      <Cast /><template v-if="tableCode === null">{{ t('invite.button', { status: 'none' }) }}</template>
    </button>
  </li>
</template>

<style scoped>
li {
  --avatar-size: 2.4rem;

  flex-direction: row;
  align-items: center;
  gap: var(--gap);
  padding: 0 0.45rem;
}

li:is(.inGame, .atTable, .here) {
  --detail-colour: var(--good);
}

li:is(.online, .inOtherGame) {
  --detail-colour: var(--relay);
}

.offline :deep(.avatar) {
  opacity: 0.5;
}

.ui-button {
  flex: none;
  gap: 0.2em;
  width: 5.4rem;
  margin-bottom: 0.17rem;
  padding: 0;
}

.ui-button[aria-disabled='true'] {
  background: var(--ink-well);
  box-shadow: none;
  color: var(--chalk-dim);
  cursor: default;
}

.ui-button.sent {
  color: var(--good);
}
</style>

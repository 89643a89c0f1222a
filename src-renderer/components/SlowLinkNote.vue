<script setup lang="ts">
import { Snail } from '@lucide/vue';
import { computed } from 'vue';
import type { MemberView, PlayerId, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import MemberActionButton from '../screens/lobby/MemberActionButton.vue';
import { type SlowLink, slowLinkOf, successorOf } from './slow-link';
import { isolate } from './words';

/** Tells a player that the slow link is theirs, and offers a host the guest with the lowest ping as successor. */
const props = defineProps<{ table: TableView; me: PlayerId }>();
const slow = computed<SlowLink>((shown) => slowLinkOf(props.table, props.me, shown));
const successor = computed<MemberView | undefined>((offered) =>
  slow.value === 'host' ? successorOf(props.table, offered?.id) : undefined,
);
</script>

<template>
  <div v-if="slow" class="note ui-row ui-well" role="status">
    <Snail class="icon" />
    <p class="ui-grow">
      {{ successor ? t('slowLink.offer', { name: isolate(successor.name) }) : t('slowLink.guest') }}
    </p>
    <MemberActionButton v-if="successor" :key="successor.id" action="makeHost" :member="successor" worded />
  </div>
</template>

<style scoped>
.note {
  flex: none;
  padding: 0.3rem 0.6rem;
  text-align: left;
}

.icon {
  flex: none;
  color: var(--accent);
}
</style>

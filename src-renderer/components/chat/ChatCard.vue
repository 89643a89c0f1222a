<script setup lang="ts">
import type { AppState, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import MenuCard from '../MenuCard.vue';
import { useEscape } from '../use-escape';
import ChatPanel from './ChatPanel.vue';

defineProps<{ state: AppState; table: TableView }>();
const emit = defineEmits<{ close: [] }>();
useEscape(() => emit('close'));
</script>

<template>
  <MenuCard class="chat" :label="t('chat.heading')">
    <header class="ui-row">
      <h2 class="ui-grow">{{ t('chat.heading') }}</h2>
      <slot />
      <button class="ui-button" @click="emit('close')">{{ t('friends.close') }}</button>
    </header>
    <ChatPanel :state="state" :table="table" />
  </MenuCard>
</template>

<style scoped>
.chat {
  --card-width: 36rem;
  --card-height: 26rem;
  --card-gap: 0.5rem;
}

h2 {
  text-align: left;
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue';
import type { AppState, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import ChatPanel from '../../components/chat/ChatPanel.vue';
import SteamOffline from '../../components/friends/SteamOffline.vue';
import TabBar from '../../components/TabBar.vue';
import { useChatStore } from '../../stores/chat';
import FoldedLog from './FoldedLog.vue';
import MapSettings from './MapSettings.vue';
import StartButton from './StartButton.vue';
import TableSettings from './TableSettings.vue';

const TABS = ['map', 'table', 'chat'] as const;

const props = defineProps<{ state: AppState; table: TableView }>();
const chat = useChatStore();
const tab = ref<(typeof TABS)[number]>('map');
const hosting = computed(() => props.table.host === props.state.me);
</script>

<template>
  <div class="side ui-panel">
    <TabBar
      :label="t('lobby.settings')"
      :class="{ unread: chat.unread > 0 }"
      :value="tab"
      :tabs="TABS.map((value) => ({ value, text: t(`lobby.tab.${value}`) }))"
      @pick="tab = $event"
    />
    <ChatPanel v-if="tab === 'chat'" :state="state" :table="table" />
    <div v-else class="page ui-stack ui-scroll" tabindex="-1">
      <SteamOffline v-if="state.backend === 'steam' && state.steam?.online === false" />
      <MapSettings v-if="tab === 'map'" :table="table" :player="state.player" :hosting="hosting" />
      <TableSettings v-else :state="state" :table="table" :hosting="hosting" />
      <FoldedLog class="log" :lines="state.log" />
    </div>
    <StartButton :hosting="hosting" :enough="state.dev || table.seats.length > 1" />
  </div>
</template>

<style scoped>
.side {
  padding: 0.7rem 0.8rem 0.9rem;
}

.side > :first-child > :deep(*) {
  flex: 1 1 auto;
  padding: 0;
}

.unread > :deep(:last-child) {
  background: radial-gradient(circle at calc(100% - 0.45rem) 0.5rem, var(--accent) 0.28rem, transparent 0.32rem);
}

/* The padding leaves room for a focus ring. */
.page {
  flex: 1;
  min-height: 0;
  margin: -0.3rem -0.5rem;
  padding: 0.3rem 0.5rem;
}

.log {
  margin-top: auto;
}
</style>

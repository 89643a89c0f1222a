<script setup lang="ts">
import { Settings } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/text/say';
import TabBar from '../../components/TabBar.vue';
import TicketCount from '../../components/TicketCount.vue';
import { TITLE_TABS, useMenuStore } from '../../stores/menus';

defineProps<{ tickets: number }>();
defineEmits<{ settings: [] }>();
const menus = useMenuStore();
const tabs = computed(() => TITLE_TABS.map((value) => ({ value, text: t(`tab.${value}`) })));
</script>

<template>
  <header class="bar ui-row">
    <TabBar :label="t('tab.label')" :value="menus.tab" :tabs="tabs" @pick="menus.tab = $event" />
    <TicketCount class="balance" :count="tickets" data-testid="tickets" />
    <button class="ui-button" :aria-label="t('settings.heading')" @click="$emit('settings')">
      <Settings /><span class="label">{{ t('settings.heading') }}</span>
    </button>
  </header>
</template>

<style scoped>
/* Were it opaque, Chromium's software compositor would leave a matching strip of the park undrawn at the bottom. */
.bar {
  gap: 1.1rem;
  padding: 0.45rem max(0.9rem, 20vw - 12.25rem) 0.5rem;
  border-bottom: var(--line) solid var(--ink-line);
  background: var(--ink-panel);
}

.balance {
  margin-left: auto;
  font-size: 1.4rem;
}

/* A small window with large text has no room for every word. */
@container title (width < 56rem) {
  .bar {
    gap: 0.6rem;
  }

  .bar :deep([role='tab']) {
    padding-inline: 0.6rem;
  }

  .label {
    display: none;
  }
}
</style>

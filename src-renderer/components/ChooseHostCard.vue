<script setup lang="ts">
import type { TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import MenuCard from './MenuCard.vue';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';

defineProps<{ table: TableView }>();
const { refusal, ask } = useRefusal();
</script>

<template>
  <MenuCard :label="t('claim.heading')" :interrupts="table.run !== null">
    <h2>{{ t('claim.heading') }}</h2>
    <p role="status">{{ t(`claim.${table.claim ?? 'wait'}`) }}</p>
    <div class="ui-stack">
      <button
        v-if="table.claim"
        class="ui-button primary large"
        :disabled="table.claim === 'made'"
        @click="ask('claimHost', {})"
      >
        {{ t('claim.button') }}
      </button>
      <button class="ui-button" @click="ask('leave', {})">{{ t('menu.leave') }}</button>
      <RefusalBubble :refusal="refusal" />
    </div>
  </MenuCard>
</template>

<script setup lang="ts">
import type { AppState, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { useScreenStore } from '../stores/screen';
import { hasRunToKeep } from './leave-words';
import MenuCard from './MenuCard.vue';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';

defineProps<{ state: AppState; table: TableView }>();
const screens = useScreenStore();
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
      <button class="ui-button" @click="screens.leaveToTitle">
        {{ t(hasRunToKeep(state) ? 'pause.saveAndQuit' : 'menu.leave') }}
      </button>
      <RefusalBubble :refusal="refusal" />
    </div>
  </MenuCard>
</template>

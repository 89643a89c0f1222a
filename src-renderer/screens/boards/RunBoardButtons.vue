<script setup lang="ts">
import { ListOrdered } from '@lucide/vue';
import type { RankedRun } from '@shared/bridge/boards';
import { t } from '@shared/text/say';
import { useBoardStore } from '../../stores/boards';
import CopyDailyButton from './CopyDailyButton.vue';

defineProps<{ ranked: RankedRun }>();
const store = useBoardStore();
</script>

<template>
  <CopyDailyButton v-if="ranked.daily" :result="ranked.daily" compact />
  <button class="ui-button" :aria-label="t('board.open')" :title="t('board.open')" @click="store.open(ranked.board)">
    <ListOrdered />
  </button>
</template>

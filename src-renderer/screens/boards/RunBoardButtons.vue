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
  <button class="ui-button" @click="store.open(ranked.board)"><ListOrdered />{{ t('board.open') }}</button>
</template>

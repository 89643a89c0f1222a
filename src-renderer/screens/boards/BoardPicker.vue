<script setup lang="ts">
import { computed } from 'vue';
import { type Board, dayOf, MS_PER_DAY } from '@shared/boards/board';
import { describeDay } from '@shared/boards/words';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import { t } from '@shared/text/say';
import ChoiceRow from '../../components/ChoiceRow.vue';
import CyclePicker from '../../components/CyclePicker.vue';

const DAYS_SHOWN = 7;

const props = defineProps<{ board: Board; today: string }>();
defineEmits<{ pick: [board: Board] }>();
const days = computed(() =>
  Array.from({ length: DAYS_SHOWN }, (_, ago) => dayOf(Date.parse(props.today) - ago * MS_PER_DAY)).reverse(),
);
const difficulties = computed(() => DIFFICULTY_IDS.map((value) => ({ value, text: t(`difficulty.${value}`) })));
</script>

<template>
  <CyclePicker
    v-if="board.kind === 'daily'"
    :options="days"
    :value="board.day"
    :noun="t('board.dayNoun')"
    @pick="(day) => $emit('pick', { kind: 'daily', day })"
  >
    {{ board.day === today ? t('board.today', { day: describeDay(board.day) }) : describeDay(board.day) }}
  </CyclePicker>
  <div v-else class="ui-row">
    <CyclePicker
      class="ui-grow"
      :options="PARK_IDS"
      :value="board.park"
      :noun="t('pick.parkNoun')"
      @pick="(park) => board.kind === 'endless' && $emit('pick', { ...board, park })"
    >
      {{ t(`park.${board.park}`) }}
    </CyclePicker>
    <ChoiceRow
      class="ui-grow"
      :label="t('pick.difficulty')"
      :value="board.difficulty"
      :choices="difficulties"
      @pick="(difficulty) => board.kind === 'endless' && $emit('pick', { ...board, difficulty })"
    />
  </div>
</template>

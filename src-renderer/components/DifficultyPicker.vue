<script setup lang="ts">
import { computed } from 'vue';
import { DIFFICULTY_IDS, type DifficultyId } from '@shared/game/content/difficulties';
import { message } from '@shared/text/message';
import { t } from '@shared/text/say';
import ChoiceRow from './ChoiceRow.vue';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';

const props = defineProps<{ value: DifficultyId; unlocked: readonly DifficultyId[] }>();
const emit = defineEmits<{ pick: [value: DifficultyId] }>();
const { refusal, refuse } = useRefusal();

const choices = computed(() =>
  DIFFICULTY_IDS.map((value) => ({ value, text: t(`difficulty.${value}`), locked: !props.unlocked.includes(value) })),
);

function pick(difficulty: DifficultyId): void {
  const open = props.unlocked.includes(difficulty);
  refuse(open ? null : message('error.locked'));
  if (open) emit('pick', difficulty);
}
</script>

<template>
  <div class="ui-stack">
    <ChoiceRow :label="t('pick.difficulty')" :value="value" :choices="choices" @pick="pick" />
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

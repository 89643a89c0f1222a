<script setup lang="ts">
import { computed } from 'vue';
import { LEVELS, type Preferences } from '@shared/bridge/preferences';
import { t } from '@shared/text/say';
import ChoiceRow from './ChoiceRow.vue';

defineProps<{ value: Preferences['level'] }>();
defineEmits<{ pick: [value: Preferences['level']] }>();

const choices = computed(() =>
  LEVELS.map((value) => ({
    value,
    text: t(value === 'table' ? 'settings.level.table' : `difficulty.${value}`),
  })),
);
</script>

<template>
  <ChoiceRow :label="t('settings.level')" :value="value" :choices="choices" @pick="$emit('pick', $event)" />
</template>

<script setup lang="ts">
import { computed } from 'vue';
import type { MapPick } from '@shared/game/terms';
import { t } from '@shared/text/say';
import ChoiceRow from './ChoiceRow.vue';

defineProps<{ value: MapPick['innings'] }>();
defineEmits<{ pick: [value: MapPick['innings']] }>();

const choices = computed(() =>
  ([1, 5] as const).map((innings) => ({
    value: innings,
    text: t('pick.innings', { innings }),
    note: t('pick.inningsNote', { innings }),
  })),
);
</script>

<template>
  <ChoiceRow :label="t('pick.length')" :value="value" :choices="choices" @pick="$emit('pick', $event)" />
</template>

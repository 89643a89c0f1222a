<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/text/say';
import CyclePicker from '../CyclePicker.vue';

const props = defineProps<{ count: number; size: number }>();
const page = defineModel<number>({ required: true });
const pages = computed(() => Array.from({ length: Math.ceil(props.count / props.size) }, (_, index) => index));
const shown = computed(() => Math.min(page.value, pages.value.length - 1));
const range = computed(() => {
  const { count, size } = props;
  return { first: shown.value * size + 1, last: Math.min(count, (shown.value + 1) * size), count };
});
</script>

<template>
  <CyclePicker v-if="count > size" :options="pages" :value="shown" :noun="t('friends.pageNoun')" @pick="page = $event">
    {{ t('friends.range', range) }}
  </CyclePicker>
</template>

<script setup lang="ts">
import { ArrowBigDown, ArrowBigUp, Wind } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/text/say';

const WAYS = { out: ArrowBigUp, in: ArrowBigDown, calm: Wind };

const props = defineProps<{ mph: number }>();
const way = computed(() => (props.mph === 0 ? 'calm' : props.mph > 0 ? 'out' : 'in'));
</script>

<template>
  <p :key="mph" class="wind pop" :class="way">
    <component :is="WAYS[way]" class="arrow" aria-hidden="true" />
    {{ t(`play.wind.${way}`, { mph: Math.abs(mph) }) }}
  </p>
</template>

<style scoped>
.wind {
  display: flex;
  align-items: center;
  gap: 0.35rem;
  margin: 0;
  padding: 0.2rem 0.7rem 0.2rem 0.45rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
  font: 1rem var(--font-display);
  white-space: nowrap;
}

.arrow {
  width: 1.3rem;
  height: 1.3rem;
}

.out .arrow {
  color: var(--good);
  fill: currentcolor;
}

.in .arrow {
  color: var(--bad);
  fill: currentcolor;
}
</style>

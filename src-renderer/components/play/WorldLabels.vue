<script setup lang="ts">
import type { Overlay } from '../../scene/stage';
import LabelParts from './LabelParts.vue';

defineProps<{ labels: Overlay['labels'] }>();
</script>

<template>
  <div aria-hidden="true">
    <div
      v-for="{ id, x, y, height, parts } in labels"
      :key="id"
      class="label"
      :style="{ translate: `${x}px ${y}px`, fontSize: `${height}px` }"
    >
      <LabelParts :parts="parts" />
    </div>
  </div>
</template>

<style scoped>
.label {
  position: absolute;
  top: 0;
  left: 0;
  display: flex;
  height: 1em;
  font-family: var(--font-display);
  pointer-events: none;
  will-change: translate;
}
</style>

<script setup lang="ts">
import { say } from '@shared/text/say';
import type { Banner } from './banner';

defineProps<{ banner: Banner }>();
</script>

<template>
  <div class="banner pop" :class="banner.tone" role="status">
    <strong>{{ say(banner.title) }}</strong>
    <p v-if="banner.detail">{{ say(banner.detail) }}</p>
    <slot />
  </div>
</template>

<style scoped>
.banner {
  position: absolute;
  top: var(--banner-top);
  left: 50%;
  display: grid;
  justify-items: center;
  width: max-content;
  max-width: calc(100vw - 26rem);
  text-align: center;
  translate: -50%;
}

strong {
  white-space: nowrap;
  color: var(--accent);
  font: 3.2rem / 1.15 var(--font-display);
  -webkit-text-stroke: 0.16em var(--ink);
  paint-order: stroke;
  rotate: -2deg;
  text-shadow: 0 0.13em 0 var(--ink);
}

.intro strong {
  font-size: 3.8rem;
}

.bad strong {
  color: var(--bad);
}

p {
  margin: 0.3rem 0 0;
  padding: 0.35rem 1rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
  font-size: 1.2rem;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { PERKS } from '@shared/game/content/perks';
import type { Subject } from './subject';

/** The parent sets its height. It is hidden from screen readers, since the subject's name is always beside it. */
const props = defineProps<{ of: Subject; locked?: boolean; shimmers?: boolean }>();

/** Only the addresses are in the script. A picture is read when it is first shown. */
const files = import.meta.glob<string>('./*/*.svg', { eager: true, query: '?url', import: 'default' });
const perk = computed(() => (props.of.kind === 'perks' ? PERKS[props.of.id] : undefined));
</script>

<template>
  <span
    class="art"
    :class="{ wide: perk, gilt: perk?.rare }"
    :data-backdrop="locked ? 'locked' : (perk?.family ?? of.kind)"
  >
    <img :src="files[`./${of.kind}/${of.id}.svg`]" alt="" draggable="false" />
    <span v-if="perk?.rare && !locked" class="sheen" :class="{ shimmers }" />
  </span>
</template>

<style scoped>
/* The backdrop is drawn here, so that it fills a frame of any shape. Each family has a pattern as well as a colour. */
.art {
  --mark: rgb(255 246 229 / 12%);
  --edge: color-mix(in oklab, var(--backdrop) 32%, var(--deep));
  --pattern: repeating-conic-gradient(var(--mark) 0 10deg, transparent 0 20deg);

  position: relative;
  display: block;
  flex: none;
  aspect-ratio: 1;
  overflow: hidden;
  border-radius: calc(var(--radius) * 0.6);
  background: var(--pattern), radial-gradient(var(--backdrop) 10%, var(--edge) 95%);
}

img,
.sheen {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.wide {
  aspect-ratio: 4 / 3;
}

[data-backdrop='power'] {
  --backdrop: var(--power);
  --deep: #a30f38;
}

[data-backdrop='rhythm'] {
  --backdrop: var(--rhythm);
  --deep: #8a1c8c;
  --pattern: repeating-radial-gradient(circle, var(--mark) 0 8%, transparent 0 16%);
}

[data-backdrop='relay'] {
  --backdrop: var(--relay);
  --deep: #1c3fb3;
  --pattern: repeating-linear-gradient(-35deg, var(--mark) 0 7%, transparent 0 14%);
}

[data-backdrop='field'] {
  --backdrop: var(--field);
  --deep: #0b6650;
  --pattern: repeating-linear-gradient(90deg, var(--mark) 0 10%, transparent 0 20%);
}

[data-backdrop='spot'] {
  --backdrop: var(--spot);
  --deep: #4a22b0;
  --pattern: repeating-conic-gradient(var(--mark) 0 22.5deg, transparent 0 45deg);
}

[data-backdrop='gold'] {
  --backdrop: var(--gold);
  --deep: #8f3508;
  --pattern: repeating-conic-gradient(var(--mark) 0 5deg, transparent 0 12deg);
}

[data-backdrop='batters'] {
  --backdrop: var(--accent-light);
  --deep: #d6457a;
}

[data-backdrop='bosses'] {
  --backdrop: #ff5a4d;
  --deep: #3d0a35;
  --mark: rgb(20 18 43 / 18%);
}

[data-backdrop='locked'] {
  --backdrop: #8f88c4;
  --deep: var(--ink-button);
  --mark: rgb(255 246 229 / 5%);
}

[data-backdrop='locked'] img {
  filter: brightness(0);
  opacity: 0.7;
}

.gilt {
  box-shadow: 0 0 0 0.12rem var(--gold);
}

.sheen {
  background: linear-gradient(
      115deg,
      transparent 42%,
      rgb(111 214 255 / 30%) 46%,
      rgb(255 255 255 / 55%) 49%,
      rgb(255 154 213 / 30%) 52%,
      transparent 56%
    )
    85% 0 / 300% 100%;
}

/* On a layer of its own, so that the picture's filters are not redrawn each frame. */
.shimmers {
  animation: shimmer 3.5s ease-in-out 4;
  will-change: transform;
}

@keyframes shimmer {
  60%,
  100% {
    background-position: -65% 0;
  }
}
</style>

<script setup lang="ts">
import type { PitcherId } from '@shared/game/content/pitchers';
import { t } from '@shared/text/say';

defineProps<{ pitcher: PitcherId }>();
</script>

<template>
  <p class="pitcher pop" role="status">
    <strong>{{ t('play.banner.pitcher', { name: t(`pitcher.${pitcher}`) }) }}</strong>
    {{ t(`pitcher.${pitcher}.tell`) }}
  </p>
</template>

<style scoped>
.pitcher {
  display: grid;
  justify-items: center;
  margin: 0;
  padding: 0.4rem 1.2rem 0.5rem;
  border-bottom: 0.2rem solid var(--accent-deep);
  border-radius: var(--radius);
  background: var(--ink-panel);
}

strong {
  color: var(--accent);
  font: 1.6rem var(--font-display);
}
</style>

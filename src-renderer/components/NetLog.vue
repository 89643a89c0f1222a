<script setup lang="ts">
import type { LogLine } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { sayNamed } from './words';

defineProps<{ lines: readonly LogLine[] }>();
</script>

<template>
  <div class="log ui-well" role="log" :aria-label="t('lobby.log')">
    <div class="window">
      <p v-for="line in lines" :key="line.serial">{{ sayNamed(line.message) }}</p>
      <p v-if="lines.length === 0">{{ t('lobby.logEmpty') }}</p>
    </div>
  </div>
</template>

<style scoped>
.log {
  display: flex;
  flex-direction: column;
  padding: 0.45rem 0.6rem;
  color: var(--chalk-dim);
  font-weight: 600;
  user-select: text;
}

/* When long lines outgrow it, the oldest leave by the top. */
.window {
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
  min-height: 0;
  overflow: hidden;
}

p {
  padding-left: 0.8rem;
  overflow-wrap: anywhere;
  text-indent: -0.8rem;
}

p:last-child {
  color: var(--chalk);
}
</style>

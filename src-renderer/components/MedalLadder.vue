<script setup lang="ts">
import { Check, Medal } from '@lucide/vue';
import { MEDALS } from '@shared/game/content/drills';
import { t } from '@shared/text/say';

defineProps<{ score: number }>();
</script>

<template>
  <ol class="medals">
    <li v-for="medal in MEDALS" :key="medal.id" class="ui-row ui-well">
      <Medal :style="{ color: `var(--${medal.id})` }" />
      {{ t(`medal.${medal.id}`) }}
      <Check v-if="score >= medal.score" class="earned" role="img" aria-hidden="false" :aria-label="t('cage.earned')" />
      <span class="score ui-hint">{{ t('menu.number', { value: medal.score }) }}</span>
    </li>
  </ol>
</template>

<style scoped>
.medals {
  display: grid;
  gap: 0.2rem;
  width: 100%;
}

li {
  gap: 0.4rem;
  padding: 0.25rem 0.6rem;
}

.earned {
  color: var(--good);
}

.score {
  margin-left: auto;
}
</style>

<script setup lang="ts">
import type { RulesetId } from '@shared/game/rules';
import { t } from '@shared/text/say';

defineProps<{ rules: RulesetId }>();
</script>

<template>
  <p>{{ t(`ruleset.${rules}`) }} <span class="about ui-hint">{{ t(`ruleset.${rules}.about`) }}</span></p>
</template>

<style scoped>
.about {
  display: inline-block;
  margin-left: 0.3rem;
}
</style>

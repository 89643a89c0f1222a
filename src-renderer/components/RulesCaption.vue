<script setup lang="ts">
import type { RulesetId } from '@shared/game/rules';
import { t } from '@shared/text/say';

defineProps<{ rules: RulesetId }>();
</script>

<template>
  <p>{{ t(`ruleset.${rules}`) }}</p>
  <p class="ui-hint">{{ t(`ruleset.${rules}.about`) }}</p>
</template>

<script setup lang="ts">
import { t } from '@shared/text/say';
import { formatScore } from './score';

defineProps<{ value: number }>();
</script>

<template>
  <span :title="t('menu.number', { value })">{{ formatScore(value) }}</span>
</template>

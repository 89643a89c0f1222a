<script setup lang="ts">
import { CalendarDays } from '@lucide/vue';
import { DAILY_MAP } from '@shared/boards/board';
import type { Settings } from '@shared/bridge/settings';
import { t } from '@shared/text/say';
import ToggleSwitch from './ToggleSwitch.vue';

/** Turning it on also picks the map on which the daily is ranked. */
defineProps<{ on: boolean }>();
defineEmits<{ set: [changes: Partial<Settings>] }>();
</script>

<template>
  <ToggleSwitch
    :on="on"
    :label="t('pick.daily')"
    :title="t('pick.dailyHint')"
    @set="$emit('set', { ...($event && DAILY_MAP), daily: $event })"
  >
    <CalendarDays />{{ t('pick.daily') }}
  </ToggleSwitch>
</template>

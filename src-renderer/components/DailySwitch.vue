<script setup lang="ts">
import { CalendarDays } from '@lucide/vue';
import { t } from '@shared/text/say';
import ToggleSwitch from './ToggleSwitch.vue';

defineProps<{ on: boolean }>();
defineEmits<{ set: [on: boolean] }>();
</script>

<template>
  <ToggleSwitch :on="on" :label="t('pick.daily')" :title="t('pick.dailyHint')" @set="$emit('set', $event)">
    <CalendarDays />{{ t('pick.daily') }}
  </ToggleSwitch>
</template>

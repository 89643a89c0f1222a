<script setup lang="ts">
import { LATENCY_MS, type Preferences } from '@shared/bridge/preferences';
import { t } from '@shared/text/say';
import SliderSetting from './SliderSetting.vue';
import SwitchSetting from './SwitchSetting.vue';

const ASSISTS = ['wideWindows', 'autoRun', 'noDraftTimer'] as const;
const RANGE = { ...LATENCY_MS, step: 5 };

defineProps<{ preferences: Preferences }>();
defineEmits<{ change: [changes: Partial<Preferences>] }>();
</script>

<template>
  <SwitchSetting
    v-for="assist in ASSISTS"
    :key="assist"
    :label="t(`settings.${assist}`)"
    :hint="t(`settings.${assist}.hint`)"
    :on="preferences.assists[assist]"
    @set="$emit('change', { assists: { ...preferences.assists, [assist]: $event } })"
  />
  <SliderSetting
    :label="t('settings.latency')"
    :hint="t('settings.latency.hint')"
    :value="preferences.latencyMs"
    :range="RANGE"
    :words="(value) => t('settings.ms', { value })"
    @set="$emit('change', { latencyMs: $event })"
  />
  <p class="ui-hint">{{ t('settings.assistsHint') }}</p>
</template>

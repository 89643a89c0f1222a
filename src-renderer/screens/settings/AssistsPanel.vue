<script setup lang="ts">
import { LATENCY_MS, type Preferences } from '@shared/bridge/preferences';
import { t } from '@shared/text/say';
import LevelPicker from '../../components/LevelPicker.vue';
import SettingRow from './SettingRow.vue';
import SliderSetting from './SliderSetting.vue';
import SwitchSetting from './SwitchSetting.vue';

const ASSISTS = ['wideWindows', 'autoRun', 'noDraftTimer'] as const;
const RANGE = { ...LATENCY_MS, step: 5 };

defineProps<{ preferences: Preferences }>();
defineEmits<{ change: [changes: Partial<Preferences>] }>();
</script>

<template>
  <SettingRow :label="t('settings.level')" :hint="t('settings.level.hint')">
    <LevelPicker class="level" :value="preferences.level" @pick="$emit('change', { level: $event })" />
  </SettingRow>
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

<style scoped>
.level {
  flex: none;
  width: var(--setting-width);
}
</style>

<script setup lang="ts">
import type { Preferences } from '@shared/bridge/preferences';
import { t } from '@shared/text/say';
import SliderSetting from './SliderSetting.vue';
import SwitchSetting from './SwitchSetting.vue';

const VOLUMES = ['master', 'music', 'effects', 'crowd', 'organ'] as const;
const RANGE = { min: 0, max: 1, step: 0.05 };

defineProps<{ preferences: Preferences }>();
defineEmits<{ change: [changes: Partial<Preferences>] }>();
</script>

<template>
  <SliderSetting
    v-for="volume in VOLUMES"
    :key="volume"
    :label="t(`settings.volume.${volume}`)"
    :value="preferences.volumes[volume]"
    :range="RANGE"
    :words="(value) => t('settings.percent', { value })"
    @set="$emit('change', { volumes: { ...preferences.volumes, [volume]: $event } })"
  />
  <SwitchSetting
    :label="t('settings.rumble')"
    :hint="t('settings.rumble.hint')"
    :on="preferences.rumble"
    @set="$emit('change', { rumble: $event })"
  />
</template>

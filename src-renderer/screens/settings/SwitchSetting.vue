<script setup lang="ts">
import ToggleSwitch from '../../components/ToggleSwitch.vue';
import SettingRow from './SettingRow.vue';

defineProps<{ label: string; hint?: string; on: boolean }>();
defineEmits<{ set: [on: boolean] }>();
</script>

<template>
  <SettingRow :label="label" :hint="hint">
    <ToggleSwitch :label="label" :on="on" @set="$emit('set', $event)" />
  </SettingRow>
</template>

<script setup lang="ts" generic="Value extends string">
import ChoiceRow from '../../components/ChoiceRow.vue';
import SettingRow from './SettingRow.vue';

defineProps<{ label: string; value: Value; choices: readonly { value: Value; text: string }[] }>();
defineEmits<{ set: [value: Value] }>();
</script>

<template>
  <SettingRow :label="label">
    <ChoiceRow class="control" :label="label" :value="value" :choices="choices" @pick="$emit('set', $event)" />
  </SettingRow>
</template>

<style scoped>
.control {
  width: var(--setting-width);
}
</style>

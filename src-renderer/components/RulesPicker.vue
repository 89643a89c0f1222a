<script setup lang="ts">
import { RULESET_IDS, type RulesetId } from '@shared/game/rules';
import { t } from '@shared/text/say';
import CyclePicker from './CyclePicker.vue';
import RulesCaption from './RulesCaption.vue';

defineProps<{ value: RulesetId }>();
defineEmits<{ pick: [value: RulesetId] }>();
</script>

<template>
  <CyclePicker
    role="group"
    :aria-label="t('pick.rules')"
    :options="RULESET_IDS"
    :value="value"
    :noun="t('pick.rulesNoun')"
    @pick="$emit('pick', $event)"
  >
    <RulesCaption :rules="value" />
  </CyclePicker>
</template>

<script setup lang="ts">
import { JOIN_POLICIES, type Settings } from '@shared/bridge/settings';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';

defineProps<{ policy: Settings['whoCanJoin']; hosting: boolean }>();
const { refusal, ask } = useRefusal();
</script>

<template>
  <div class="policy ui-stack" role="group" :aria-label="t('policy.heading')">
    <div class="choice ui-stack">
      <h3 class="ui-caption">{{ t('policy.heading') }}</h3>
      <CyclePicker
        v-if="hosting"
        :options="JOIN_POLICIES"
        :value="policy"
        :noun="t('policy.noun')"
        @pick="(whoCanJoin) => ask('setSettings', { whoCanJoin })"
      >
        {{ t(`policy.${policy}`) }}
      </CyclePicker>
      <p v-else class="ui-shown ui-well">{{ t(`policy.${policy}`) }}</p>
    </div>
    <p class="ui-hint">{{ t(`policy.${policy}.hint`) }}</p>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.policy,
.choice {
  gap: 0.3rem;
}
</style>

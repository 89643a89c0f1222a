<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';

const { refusal, ask } = useRefusal();
</script>

<template>
  <div class="nudge ui-panel">
    <p class="ui-grow">{{ t('cage.nudge') }}</p>
    <button class="ui-button primary" @click="ask('playDrill', { drill: 'lesson' })">
      <GraduationCap />{{ t('cage.start.lesson') }}
    </button>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.nudge {
  position: relative;
  flex-flow: row wrap;
  align-items: center;
  width: min(100%, 28rem);
  padding-block: 0.6rem;
  border-color: var(--accent);
}

p {
  flex-basis: 11rem;
}
</style>

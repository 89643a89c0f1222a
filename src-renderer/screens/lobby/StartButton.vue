<script setup lang="ts">
import { Hourglass, Play } from '@lucide/vue';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';

defineProps<{ hosting: boolean; enough: boolean }>();
const { refusal, ask } = useRefusal();
</script>

<template>
  <div class="start ui-stack">
    <template v-if="hosting">
      <p v-if="!enough" class="ui-hint" role="status">{{ t('error.needPlayers') }}</p>
      <button class="ui-button primary large" :disabled="!enough" @click="ask('start', {})">
        <Play fill="currentColor" />{{ t('lobby.start') }}
      </button>
    </template>
    <button v-else class="ui-button large" disabled><Hourglass />{{ t('lobby.hostStarts') }}</button>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.start {
  gap: 0.3rem;
  text-align: center;
}
</style>

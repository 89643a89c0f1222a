<script setup lang="ts">
import { Mail } from '@lucide/vue';
import type { JoinRequest } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { areMenusSuspended } from '../input/menu-gate';
import { usePrompts } from '../input/prompts';
import { useToastStore } from '../stores/toasts';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';
import { sayNamed } from './words';

defineProps<{ joinRequest: JoinRequest | null }>();
const store = useToastStore();
const prompt = usePrompts();
const { refusal, ask } = useRefusal();
</script>

<template>
  <section class="toasts" aria-live="polite" :aria-label="t('menu.messages')">
    <p v-for="line in store.toasts" :key="line.serial" class="toast ui-panel">{{ sayNamed(line.message) }}</p>
    <!-- A click here must not leave the focus on a button, where the next swing would press it. -->
    <div v-if="joinRequest?.offered" class="offer toast ui-panel" @mousedown.prevent>
      <p class="ui-row"><Mail class="icon" />{{ t('offer.body') }}</p>
      <p v-if="areMenusSuspended()" class="ui-hint">{{ t('play.answerOffer', { pause: prompt('pause') }) }}</p>
      <div class="ui-stack">
        <button
          class="ui-button primary"
          @click="ask('answerJoinRequest', { serial: joinRequest.serial, answer: 'join' })"
        >
          {{ t('offer.join') }}
        </button>
        <button class="ui-button" @click="ask('answerJoinRequest', { serial: joinRequest.serial, answer: 'dismiss' })">
          {{ t('offer.stay') }}
        </button>
        <RefusalBubble :refusal="refusal" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 30;
  right: 0.7rem;
  bottom: 0.9rem;
  display: grid;
  gap: 0.4rem;
  justify-items: end;
  pointer-events: none;
}

.toast {
  max-width: 19rem;
  padding: 0.5rem 0.8rem;
  overflow: hidden;
  border-radius: var(--radius);
  overflow-wrap: anywhere;
  animation: menu-rise 0.18s;
}

/* Narrow enough to stand beside the lobby's panels. */
.offer {
  width: 13rem;
  padding: 0.7rem 0.8rem 0.9rem;
  overflow: visible;
  border-color: var(--accent);
  pointer-events: auto;
}

.icon {
  color: var(--accent);
  font-size: 1.3rem;
}
</style>

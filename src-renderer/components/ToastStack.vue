<script setup lang="ts">
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { useToastStore } from '../stores/toasts';
import KnockToast from './friends/KnockToast.vue';
import OfferToast from './friends/OfferToast.vue';
import { sayNamed } from './words';

/** What fits the smallest window with the largest text. */
const KNOCKS_SHOWN = { alone: 3, besideOffer: 1 };

const props = defineProps<{ state: AppState }>();
const store = useToastStore();
const offer = computed(() => (props.state.joinRequest?.offered ? props.state.joinRequest : null));
const knocks = computed(() => (props.state.table?.host === props.state.me ? props.state.table.knocks : []));
</script>

<template>
  <section class="toasts" aria-live="polite" :aria-label="t('menu.messages')">
    <p v-for="line in store.toasts" :key="line.serial" class="toast ui-panel">{{ sayNamed(line.message) }}</p>
    <!-- A click here must not leave the focus on a button, where the next swing would press it. -->
    <KnockToast
      v-if="knocks.length > 0"
      class="question toast ui-panel"
      :knocks="knocks"
      :limit="offer ? KNOCKS_SHOWN.besideOffer : KNOCKS_SHOWN.alone"
      @mousedown.prevent
    />
    <OfferToast v-if="offer" class="question toast ui-panel" :request="offer" @mousedown.prevent />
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
.question {
  position: relative;
  width: 13rem;
  padding: 0.7rem 0.8rem 0.9rem;
  overflow: visible;
  border-color: var(--accent);
  pointer-events: auto;
}
</style>

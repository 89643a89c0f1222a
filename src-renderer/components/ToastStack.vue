<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { wordsOf } from '@shared/bridge/chat';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { useChatStore } from '../stores/chat';
import { useToastStore } from '../stores/toasts';
import KnockToast from './friends/KnockToast.vue';
import OfferToast from './friends/OfferToast.vue';
import { useToastPlacement } from './use-toast-placement';
import { isolate, sayNamed } from './words';

/** What fits the smallest window with the largest text. */
const KNOCKS_SHOWN = { alone: 3, besideOffer: 1 };

const props = defineProps<{ state: AppState }>();
const [store, chat] = [useToastStore(), useChatStore()];
const offer = computed(() => (props.state.joinRequest?.offered ? props.state.joinRequest : null));
const knocks = computed(() => (props.state.table?.host === props.state.me ? props.state.table.knocks : []));
/** The dugout shows a line over its speaker, and the HUD shows calls. */
const said = computed(() =>
  props.state.table?.run && chat.readers === 0 ? chat.fresh.filter((line) => 'text' in line).slice(-2) : [],
);
useToastPlacement(useTemplateRef<HTMLElement>('frame'), () => [
  ...store.toasts.map(({ serial }) => serial),
  ...said.value.map(({ serial }) => `said ${serial}`),
  ...knocks.value.map(({ id }) => id),
  ...(offer.value ? [offer.value.serial] : []),
]);
</script>

<template>
  <section ref="frame" class="frame" aria-live="polite" :aria-label="t('menu.messages')">
    <div class="toasts">
      <p v-for="line in store.toasts" :key="line.serial" class="line toast ui-panel">{{ sayNamed(line.message) }}</p>
      <p v-for="line in said" :key="`said ${line.serial}`" class="line toast ui-panel">
        {{ t('chat.line', { name: isolate(line.name), text: isolate(wordsOf(line)) }) }}
      </p>
      <!-- A click here must not leave the focus on a button, where the next swing would press it. -->
      <KnockToast
        v-if="knocks.length > 0"
        class="question toast ui-panel"
        :knocks="knocks"
        :limit="offer ? KNOCKS_SHOWN.besideOffer : KNOCKS_SHOWN.alone"
        @mousedown.prevent
      />
      <OfferToast v-if="offer" class="question toast ui-panel" :request="offer" @mousedown.prevent />
    </div>
  </section>
</template>

<style scoped>
.frame {
  position: fixed;
  z-index: 30;
  inset: 0.7rem 0.7rem 0.9rem;
  pointer-events: none;
}

.toasts {
  position: absolute;
  top: calc(var(--y, 1) * 100%);
  left: calc(var(--x, 1) * 100%);
  display: grid;
  gap: 0.4rem;
  place-items: end;
  width: max-content;
  translate: calc(var(--x, 1) * -100%) calc(var(--y, 1) * -100%);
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

/* Where the whole stack would cover a control: the newest line and the first knock, then those in a row, then no line,
   and at the last an offer without the knock. */
.toasts:not([data-layout='full']) .line:has(+ .line),
.toasts:not([data-layout='full']) :deep(li + li),
[data-layout='questions'] .line,
[data-layout='single'] :is(.line, .question:has(+ .question)) {
  display: none;
}

[data-layout='row'],
[data-layout='questions'] {
  grid-auto-flow: column;
}

[data-layout='row'] .line:last-child {
  max-width: 40rem;
}
</style>

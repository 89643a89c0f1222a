<script setup lang="ts">
import { BookOpen, Power } from '@lucide/vue';
import { nextTick, ref, useTemplateRef } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { vFocus } from '../components/focus';
import GameLogo from '../components/GameLogo.vue';
import { useAppStore } from '../stores/app';
import HowToPlayCard from './title/HowToPlayCard.vue';
import ModeCard from './title/ModeCard.vue';
import NoticeCard from './title/NoticeCard.vue';

defineProps<{ state: AppState }>();
const app = useAppStore();
const helpOpen = ref(false);
const helpButton = useTemplateRef<HTMLElement>('helpButton');

async function closeHelp(): Promise<void> {
  helpOpen.value = false;
  await nextTick();
  helpButton.value?.focus();
}
</script>

<template>
  <main class="title" :inert="helpOpen">
    <!-- First, so that it gets the focus: a last swing of a run that was cut short must not press PLAY. -->
    <NoticeCard v-if="state.notice || state.canRejoin" v-focus tabindex="-1" class="notice" :state="state" />
    <div class="menu">
      <GameLogo />
      <ModeCard :player="state.player" />
      <footer class="ui-row">
        <button ref="helpButton" class="ui-button" @click="helpOpen = true">
          <BookOpen />{{ t('title.howToPlay') }}
        </button>
        <button class="ui-button" @click="app.request('quit', {})"><Power />{{ t('title.quit') }}</button>
        <span class="version ui-grow">{{ t('title.version', { version: state.version }) }}</span>
      </footer>
    </div>
  </main>
  <HowToPlayCard v-if="helpOpen" @close="closeHelp" />
</template>

<style scoped>
.title {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template-columns: 40% 1fr;
  background: linear-gradient(90deg, var(--ink-scrim) 10%, transparent 48%);
}

.menu {
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: 1.8rem;
  place-self: center;
  align-items: start;
  width: 24.5rem;
  height: 39.5rem;
  padding-top: 0.8rem;
}

.version {
  text-align: right;
  paint-order: stroke;
  -webkit-text-stroke: 0.25em var(--ink);
}

.notice {
  order: 1;
  place-self: start center;
  margin-top: 2.5rem;
}
</style>

<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { useEscape } from '../components/use-escape';
import { useCouchStore } from '../stores/couch';
import { useMenuStore } from '../stores/menus';
import CagePage from './clubhouse/CagePage.vue';
import CustomizePage from './clubhouse/CustomizePage.vue';
import IndexPage from './clubhouse/IndexPage.vue';
import PerksPage from './clubhouse/PerksPage.vue';
import SettingsCard from './settings/SettingsCard.vue';
import HowToPlayCard from './title/HowToPlayCard.vue';
import PlayPage from './title/PlayPage.vue';
import TopBar from './title/TopBar.vue';

defineProps<{ state: AppState }>();
const [menus, couch] = [useMenuStore(), useCouchStore()];
const title = useTemplateRef<HTMLElement>('title');
const card = ref<'help' | 'settings' | null>(null);
let opener: Element | null = null;

function open(which: 'help' | 'settings'): void {
  opener = document.activeElement;
  card.value = which;
}

async function close(): Promise<void> {
  card.value = null;
  await nextTick();
  if (opener instanceof HTMLElement) opener.focus();
}

useEscape(() => {
  if (!card.value) menus.tab = 'play';
});

// The focus goes with a page that is left, and a page with nothing to press cannot take it.
watch(
  () => menus.tab,
  async () => {
    await nextTick();
    if (document.activeElement === document.body || document.activeElement?.role === 'tab') {
      title.value?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    }
  },
);
</script>

<template>
  <main ref="title" class="title" :inert="card !== null || couch.cardOpen">
    <TopBar :tickets="state.player.tickets" @settings="open('settings')" />
    <div class="page" role="tabpanel" :aria-label="t(`tab.${menus.tab}`)">
      <PlayPage v-if="menus.tab === 'play'" :state="state" @help="open('help')" />
      <CustomizePage v-else-if="menus.tab === 'customize'" :player="state.player" :backend="state.backend" />
      <PerksPage v-else-if="menus.tab === 'perks'" :player="state.player" />
      <CagePage v-else-if="menus.tab === 'cage'" :state="state" />
      <IndexPage v-else :player="state.player" />
    </div>
  </main>
  <HowToPlayCard v-if="card === 'help'" @close="close" />
  <SettingsCard v-else-if="card === 'settings'" :preferences="state.preferences" @close="close" />
</template>

<style scoped>
.title {
  container: title / size;
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: linear-gradient(90deg, var(--ink-scrim) 10%, transparent 48%);
}

.page {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  padding: 0.9rem;
}

[inert] .page {
  opacity: 0;
}
</style>

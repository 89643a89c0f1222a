<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { useEscape } from '../components/use-escape';
import { useScreenStore } from '../stores/screen';
import ConnectionPanel from './lobby/ConnectionPanel.vue';
import PlayersPanel from './lobby/PlayersPanel.vue';

defineProps<{ state: AppState }>();
const screens = useScreenStore();
useEscape(screens.leaveToTitle);
</script>

<template>
  <main class="lobby">
    <header class="ui-row">
      <button class="ui-button" @click="screens.leaveToTitle"><ChevronLeft />{{ t('menu.back') }}</button>
      <h1>{{ t('lobby.heading') }}</h1>
    </header>
    <ConnectionPanel :state="state" />
    <PlayersPanel class="players" :state="state" />
  </main>
</template>

<style scoped>
/* The last fifth of the window is where the player's batter stands, unless larger text needs the room. */
.lobby {
  position: fixed;
  inset: 0 clamp(0.5rem, 100% - 56.9rem, 20%) 0 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 22.6fr) minmax(0, 32.4fr);
  gap: 0.7rem;
  align-items: start;
  max-width: 63rem;
  max-height: 44.44rem;
  margin: auto 0 auto auto;
  padding: 0.9rem 0 0.9rem 0.9rem;
}

header {
  gap: 0.9rem;
}

h1 {
  font-size: calc(var(--unit) * 2.3);
  white-space: nowrap;
  paint-order: stroke;
  -webkit-text-stroke: 0.18em var(--ink);
}

.ui-panel {
  max-height: 100%;
}

.players {
  grid-area: 1 / 2 / 3;
}
</style>

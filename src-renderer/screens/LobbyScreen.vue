<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import { nextTick, ref, watch } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import InviteCard from '../components/friends/InviteCard.vue';
import { useEscape } from '../components/use-escape';
import { useLeaving } from '../components/use-leaving';
import { useScreenStore } from '../stores/screen';
import ConnectionPanel from './lobby/ConnectionPanel.vue';
import PlayersPanel from './lobby/PlayersPanel.vue';

const props = defineProps<{ state: AppState; inert: boolean }>();
const screens = useScreenStore();
const { confirmLeaving } = useLeaving(() => props.state);
const inviting = ref(false);
let opener: Element | null = null;

function openInvites(): void {
  opener = document.activeElement;
  inviting.value = true;
}

async function closeInvites(): Promise<void> {
  inviting.value = false;
  await nextTick();
  if (opener instanceof HTMLElement) opener.focus();
}

async function back(): Promise<void> {
  if (await confirmLeaving()) await screens.leaveToTitle();
}

useEscape(() => inviting.value || props.inert || back());
watch([() => props.state.table?.code, () => props.inert], () => (inviting.value = false));
</script>

<template>
  <main class="lobby" :inert="inert || inviting">
    <header class="ui-row">
      <button class="ui-button" @click="back"><ChevronLeft />{{ t('menu.back') }}</button>
      <h1>{{ t('lobby.heading') }}</h1>
    </header>
    <ConnectionPanel :state="state" @list-friends="openInvites" />
    <PlayersPanel class="players" :state="state" />
  </main>
  <InviteCard v-if="inviting && state.table" :code="state.table.code" @close="closeInvites" />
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
  font-size: min(var(--unit) * 2.3, 3.6vw);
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

/* The panels can fill the window, so the note that there is no WebGL takes a line under them. */
#app:has(.no-webgl) .lobby {
  padding-bottom: 1.2rem;
}
</style>

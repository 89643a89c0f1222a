<script setup lang="ts">
import { ChevronLeft, LogOut } from '@lucide/vue';
import { nextTick, ref, watch } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CouchButton from '../components/couch/CouchButton.vue';
import InviteCard from '../components/friends/InviteCard.vue';
import { useEscape } from '../components/use-escape';
import { useLeaving } from '../components/use-leaving';
import { useScreenStore } from '../stores/screen';
import ConnectionPanel from './lobby/ConnectionPanel.vue';
import ConnectionStatus from './lobby/ConnectionStatus.vue';
import DugoutView from './lobby/DugoutView.vue';
import GamesPanel from './lobby/GamesPanel.vue';
import SidePanel from './lobby/SidePanel.vue';

const props = defineProps<{ state: AppState; inert: boolean }>();
const screens = useScreenStore();
const { confirmLeaving, leave } = useLeaving(() => props.state);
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
  <main class="lobby" :class="state.table ? 'seated' : 'outside'" :inert="inert || inviting">
    <header class="ui-row">
      <button class="ui-button" @click="back"><ChevronLeft />{{ t('menu.back') }}</button>
      <h1 class="ui-grow">{{ t('lobby.heading') }}</h1>
      <CouchButton />
      <template v-if="state.table">
        <ConnectionStatus class="status" :status="state.status" />
        <button class="ui-button" @click="leave"><LogOut />{{ t('lobby.leave') }}</button>
      </template>
    </header>
    <template v-if="state.table">
      <DugoutView :state="state" :table="state.table" @list-friends="openInvites" />
      <SidePanel class="side" :state="state" :table="state.table" />
    </template>
    <template v-else>
      <ConnectionPanel :state="state" />
      <GamesPanel class="games" :state="state" />
    </template>
  </main>
  <InviteCard v-if="inviting && state.table" :code="state.table.code" @close="closeInvites" />
</template>

<style scoped>
.lobby {
  position: fixed;
  display: grid;
  gap: 0.7rem;
}

/* The last fifth of the window is where the player's batter stands, unless larger text needs the room. */
.outside {
  inset: 0 clamp(0.5rem, 100% - 56.9rem, 20%) 0 0;
  grid-template: auto minmax(0, 1fr) / minmax(0, 24fr) minmax(0, 31fr);
  align-items: start;
  max-width: 63rem;
  max-height: 44.44rem;
  margin: auto 0 auto auto;
  padding: 0.9rem 0 0.9rem 0.9rem;
}

.outside header {
  grid-column: 1 / -1;
}

.seated {
  inset: 0;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(22rem, 38%);
  max-width: 92rem;
  margin-inline: auto;
  padding: 0.9rem;
}

header {
  gap: 0.7rem;
}

h1 {
  overflow: hidden;
  padding-left: 0.1em;
  font-size: min(var(--unit) * 2.3, 3.6vw);
  text-overflow: ellipsis;
  white-space: nowrap;
  paint-order: stroke;
  -webkit-text-stroke: 0.18em var(--ink);
}

.seated h1 {
  font-size: min(var(--unit) * 1.7, 2.3vw);
}

.status {
  padding: 0.4rem 0.7rem;
  border-radius: var(--radius);
  background: var(--ink);
}

.ui-panel {
  max-height: 100%;
}

.side {
  grid-area: 1 / 2 / 3;
}

/* The panels can fill the window, so the note that there is no WebGL takes a line under them. */
#app:has(.no-webgl) .lobby {
  padding-bottom: 1.2rem;
}

@media (width < 1100px) {
  .seated h1 {
    visibility: hidden;
  }
}

:root[data-text-size='largest'] .seated h1 {
  visibility: hidden;
}
</style>

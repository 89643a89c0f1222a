<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import type { ParkId } from '@shared/game/content/parks';
import { type Blueprint, isSame } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import ChooseHostCard from './components/ChooseHostCard.vue';
import ConfirmDialog from './components/ConfirmDialog.vue';
import CouchCard from './components/couch/CouchCard.vue';
import OnScreenKeyboard from './components/input/OnScreenKeyboard.vue';
import MenuCard from './components/MenuCard.vue';
import { outfitWith } from './components/outfit';
import ToastStack from './components/ToastStack.vue';
import { useDisplayPreferences } from './components/use-display-preferences';
import { useRepeatClickGuard } from './components/use-repeat-click-guard';
import { typingInto } from './input/typing';
import BoardCard from './screens/boards/BoardCard.vue';
import EditorScreen from './screens/editor/EditorScreen.vue';
import ParkList from './screens/editor/ParkList.vue';
import WatchBuildScreen from './screens/editor/WatchBuildScreen.vue';
import LobbyScreen from './screens/LobbyScreen.vue';
import ReplayScreen from './screens/replay/ReplayScreen.vue';
import RunScreen from './screens/RunScreen.vue';
import ContinuingCard from './screens/title/ContinuingCard.vue';
import TitleScreen from './screens/TitleScreen.vue';
import { useAppStore } from './stores/app';
import { useBoardStore } from './stores/boards';
import { useConfirmStore } from './stores/confirm';
import { useCouchStore } from './stores/couch';
import { useLanguageStore } from './stores/language';
import { useRunDigestStore } from './stores/run-digest';
import { useMenuStore } from './stores/menus';
import { useScreenStore } from './stores/screen';
import { useSoloStore } from './stores/solo';

// three.js is most of the page's weight, and the title does not have to wait for it. It loads while the game answers.
const parkStage = import('./components/play/ParkStage.vue');
const ParkStage = defineAsyncComponent(() => parkStage);

const app = useAppStore();
const boards = useBoardStore();
const confirm = useConfirmStore();
const couch = useCouchStore();
const menus = useMenuStore();
const screens = useScreenStore();
const solo = useSoloStore();
const runs = useRunDigestStore();
useLanguageStore();
useRepeatClickGuard();
useDisplayPreferences();

const table = computed(() => app.state?.table ?? null);
const choosingHost = computed(() => app.state?.status === 'choosing-host');
const ending = computed(() => (app.quitting ? 'goodbye' : 'gone'));
const seat = computed(() => Math.max(0, table.value?.seats.findIndex(({ id }) => id === app.state?.me) ?? 0));
const view = computed(() => (screens.screen === 'title' && menus.tab === 'customize' ? 'customize' : screens.screen));
/** Each state brings a new copy of a handmade park, and the stage should only hear of real changes. */
const park = computed((before?: ParkId | Blueprint): ParkId | Blueprint => {
  const picked = table.value?.settings.park ?? solo.map.park;
  const handmade = table.value ? table.value.handmade : solo.handmade;
  const shown = app.state?.draft?.park ?? (picked === 'handmade' ? handmade : picked) ?? 'sandlot';
  return typeof shown === 'object' && typeof before === 'object' && isSame(shown, before) ? before : shown;
});
</script>

<template>
  <ParkStage
    v-if="app.state"
    :view="view"
    :park="park"
    :outfit="outfitWith(app.state.player.outfit, menus.tryingOn)"
    :batter="app.state.player.batter"
    :seat="seat"
  />
  <MenuCard v-if="app.lost" :label="t(`${ending}.heading`)">
    <h2>{{ t(`${ending}.heading`) }}</h2>
    <p>{{ t(`${ending}.body`) }}</p>
  </MenuCard>
  <template v-else-if="app.state">
    <BoardCard v-if="boards.showing" :state="app.state" :board="boards.showing" />
    <RunScreen v-else-if="table?.run" :state="app.state" :table="table" :run="table.run" :digest="runs.digest" />
    <ReplayScreen v-else-if="app.state.playback" :playback="app.state.playback" />
    <EditorScreen v-else-if="app.state.draft" :table="table" />
    <WatchBuildScreen v-else-if="table && screens.screen === 'editor'" :table="table" :inert="choosingHost" />
    <ContinuingCard v-else-if="screens.continuing && app.state.status === 'connecting'" :state="app.state" />
    <ParkList v-else-if="screens.parkListOpen" />
    <LobbyScreen v-else-if="screens.screen === 'lobby'" :state="app.state" :inert="choosingHost || couch.cardOpen" />
    <TitleScreen v-else :state="app.state" />
    <CouchCard v-if="couch.cardOpen" :state="app.state" />
    <ChooseHostCard v-if="table && choosingHost" :state="app.state" :table="table" />
    <OnScreenKeyboard v-if="typingInto" :field="typingInto" @close="typingInto = null" />
    <ToastStack :state="app.state" />
    <ConfirmDialog
      v-if="confirm.pending"
      :question="confirm.pending.question()"
      @answer="confirm.pending?.answer($event)"
    />
  </template>
</template>

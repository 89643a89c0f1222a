<script setup lang="ts">
import { BookOpen, Hammer, ListOrdered, Power } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { countOf } from '@shared/progress/career';
import { t } from '@shared/text/say';
import { vFocus } from '../../components/focus';
import GameLogo from '../../components/GameLogo.vue';
import { useAppStore } from '../../stores/app';
import { useBoardStore } from '../../stores/boards';
import { useScreenStore } from '../../stores/screen';
import DailyPanel from '../boards/DailyPanel.vue';
import FriendsPanel from './FriendsPanel.vue';
import LessonNudge from './LessonNudge.vue';
import ModeCard from './ModeCard.vue';
import NoticeCard from './NoticeCard.vue';

const props = defineProps<{ state: AppState }>();
defineEmits<{ help: [] }>();
const app = useAppStore();
const boards = useBoardStore();
const screens = useScreenStore();

const hasNotice = computed(() => props.state.notice !== null || props.state.canRejoin || props.state.savedRun !== null);
const isNew = computed(() => {
  const { career } = props.state.player;
  return !career.drills.includes('lesson') && countOf(career, 'runs') === 0;
});
</script>

<template>
  <div class="play">
    <!-- First, so that it gets the focus: a last swing of a run that was cut short must not press PLAY. -->
    <NoticeCard v-if="hasNotice" v-focus tabindex="-1" class="aside" :state="state" />
    <div class="menu">
      <GameLogo class="logo" />
      <ModeCard :player="state.player" />
      <footer class="ui-row">
        <button class="ui-button" @click="screens.parkListOpen = true"><Hammer />{{ t('parkList.heading') }}</button>
        <button class="ui-button" @click="boards.open(boards.today)"><ListOrdered />{{ t('board.open') }}</button>
        <button class="ui-button" @click="$emit('help')"><BookOpen />{{ t('title.howToPlay') }}</button>
        <button class="ui-button" @click="app.request('quit', {})"><Power />{{ t('title.quit') }}</button>
        <span class="version">{{ t('title.version', { version: state.version }) }}</span>
      </footer>
    </div>
    <LessonNudge v-if="isNew && !hasNotice" class="aside" />
    <DailyPanel v-else-if="!hasNotice" class="aside daily" />
    <FriendsPanel v-if="state.steam" class="friends" />
  </div>
</template>

<style scoped>
.play {
  display: grid;
  grid-template: auto minmax(0, 1fr) / max(24.5rem, 40vw - 1.8rem) minmax(0, 1fr);
  gap: 0 0.9rem;
}

.menu {
  --logo-size: calc(3.6 / var(--text-scale, 1));

  display: grid;
  grid-area: 1 / 1 / 3;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.9rem 0;
  place-self: center;
  align-items: start;
  width: 24.5rem;
  height: min(100%, 42rem);
  padding-top: 0.4rem;
}

/* The version runs on past the card, over the park. */
footer {
  width: max-content;
}

.version {
  paint-order: stroke;
  -webkit-text-stroke: 0.25em var(--ink);
}

.aside {
  grid-area: 1 / 2;
  place-self: start center;
  margin-block: 0.6rem;
}

.daily {
  justify-self: start;
}

/* Between the menu and the batter, and above the version. */
.friends {
  grid-area: 2 / 2;
  place-self: end start;
  max-height: calc(100% - 2.7rem);
  margin-bottom: 2.7rem;
}

/* With the largest text, the logo gives its room to the choices. */
@container title (height < 36rem) {
  .logo {
    display: none;
  }

  .menu {
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 0.6rem 0;
    padding-top: 0;
  }
}
</style>

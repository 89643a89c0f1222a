<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { BestBall } from '@shared/bridge/replays';
import type { AppState, RunView, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import ChatCard from '../components/chat/ChatCard.vue';
import InviteCard from '../components/friends/InviteCard.vue';
import PlayHud from '../components/play/PlayHud.vue';
import { useEscape } from '../components/use-escape';
import { useAppStore } from '../stores/app';
import type { RunDigest } from '../stores/run-digest';
import { useScreenStore } from '../stores/screen';
import BestBallCard from './run/best-ball/BestBallCard.vue';
import DraftCard from './run/DraftCard.vue';
import DraftTimer from './run/DraftTimer.vue';
import DrillResultsCard from './run/DrillResultsCard.vue';
import LoadingCard from './run/LoadingCard.vue';
import PauseCard from './run/PauseCard.vue';
import PlayersCard from './run/PlayersCard.vue';
import ResultsCard from './run/ResultsCard.vue';
import ResumeCountdown from './run/ResumeCountdown.vue';
import RunBanners from './run/RunBanners.vue';
import { pausedWords } from './run/run-words';
import SettingsCard from './settings/SettingsCard.vue';

const props = defineProps<{ state: AppState; table: TableView; run: RunView; digest: RunDigest | null }>();
const [app, screens] = [useAppStore(), useScreenStore()];

/** The way out for someone who cannot pause. Play goes on behind it. */
const leaveMenuOpen = ref(false);
/** Opened from the pause card or the draft, and shown in its place. */
const submenu = ref<'settings' | 'invite' | 'players' | 'chat' | null>(null);
/** While it is being replayed, in place of the results. */
const bestBall = shallowRef<BestBall | null>(null);
const pause = computed(() => props.digest?.pause ?? null);
const canPause = computed(() => {
  const { digest, state } = props;
  return (state.status === 'hosting' || state.status === 'joined') && digest?.place !== null && !digest?.benched;
});

/** The others keep their controls until the world stops, half a second on: a pitch may be in the air. */
const pauseCardDue = computed(() => {
  if (pause.value?.beat !== null || !canPause.value) return false;
  return pause.value.stopped || pause.value.by === props.digest?.place;
});

const card = computed(() => {
  if (props.state.status === 'choosing-host') return 'choosing-host';
  if (props.digest?.results && submenu.value !== 'chat') return 'results';
  if (submenu.value) return submenu.value;
  if (leaveMenuOpen.value) return 'leave';
  if (!props.run.started || props.run.load !== 'active') return 'loading';
  if (pauseCardDue.value) return 'pause';
  // A pick made while the world stands still would be lost.
  return props.digest?.draft && !pause.value?.stopped && !pause.value?.beat ? 'draft' : null;
});

const continuedWords = computed(() => t(props.state.solo ? 'pause.continued' : 'pause.continuedCoop'));

useEscape(async () => {
  if (card.value === 'leave') leaveMenuOpen.value = false;
  else if (card.value === 'pause') await app.request('resume', {});
  else if (card.value === null || card.value === 'draft')
    leaveMenuOpen.value = !canPause.value || !(await app.request('pause', {})).ok;
});

watch([() => props.run.id, pauseCardDue], () => ([leaveMenuOpen.value, submenu.value] = [false, null]));
watch(
  () => props.run.id,
  () => (bestBall.value = null),
);
// Play goes on when a draft ends, and only a host has the list of players.
watch([() => props.digest?.draft?.inning, () => props.state.status], () => {
  if (submenu.value === 'players' || (submenu.value === 'chat' && !props.digest?.results)) submenu.value = null;
});
watch(
  () => pause.value?.beat,
  (beat) => (screens.continuing &&= !beat),
);
</script>

<template>
  <main class="in-park">
    <PlayHud
      v-if="!digest?.results"
      :class="{ covered: card === 'draft' || submenu !== null }"
      :active="card === null"
    />
    <ResumeCountdown v-if="card === null && pause?.beat" :beat="pause.beat" />
    <RunBanners :state="state" :table="table" :run="run" :digest="digest" :card-open="card !== null" />
    <DrillResultsCard
      v-if="card === 'results' && digest?.results && run.terms.drill"
      :state="state"
      :run-id="run.id"
      :drill="run.terms.drill"
      :results="digest.results"
    />
    <BestBallCard
      v-else-if="card === 'results' && bestBall"
      :ball="bestBall"
      :run-id="run.id"
      @close="bestBall = null"
    />
    <ResultsCard
      v-else-if="card === 'results' && digest?.results"
      :key="table.host"
      :state="state"
      :table="table"
      :run="run"
      :results="digest.results"
      @replay="bestBall = $event"
      @chat="submenu = 'chat'"
    />
    <DraftCard
      v-else-if="card === 'draft' && digest?.draft"
      :key="digest.localIndex"
      :run="run"
      :digest="digest"
      :draft="digest.draft"
      :hosting="state.status === 'hosting'"
      :solo="state.solo"
      @players="submenu = 'players'"
      @chat="submenu = 'chat'"
    />
    <ChatCard v-else-if="card === 'chat'" :state="state" :table="table" @close="submenu = null">
      <DraftTimer v-if="digest?.draft?.secondsLeft" :seconds="digest.draft.secondsLeft" />
    </ChatCard>
    <SettingsCard v-else-if="card === 'settings'" :preferences="state.preferences" @close="submenu = null" />
    <InviteCard v-else-if="card === 'invite'" :code="table.code" @close="submenu = null" />
    <PlayersCard
      v-else-if="card === 'players'"
      :me="state.me"
      :table="table"
      :run="run"
      :digest="digest"
      @close="submenu = null"
    />
    <LoadingCard v-else-if="card === 'loading'" :state="state" :table="table" :run="run" />
    <PauseCard
      v-else-if="card === 'pause' && digest"
      :state="state"
      :digest="digest"
      :heading="t('pause.heading')"
      :detail="screens.continuing ? continuedWords : pausedWords(run, digest)"
      :carry-on="t('pause.resume')"
      @carry-on="app.request('resume', {})"
      @players="submenu = 'players'"
      @settings="submenu = 'settings'"
      @list-friends="submenu = 'invite'"
    />
    <PauseCard
      v-else-if="card === 'leave'"
      :state="state"
      :digest="digest"
      :heading="t('pause.menu')"
      :detail="t('pause.menuDetail')"
      :carry-on="t('pause.stay')"
      @carry-on="leaveMenuOpen = false"
      @players="submenu = 'players'"
      @settings="submenu = 'settings'"
      @list-friends="submenu = 'invite'"
    />
  </main>
</template>

<style scoped>
/* A tall card would cut the scoreboard in half. */
.covered {
  opacity: 0;
}
</style>

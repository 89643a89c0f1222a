<script setup lang="ts">
import { Hourglass, Infinity as Endless, LogOut, Play, Trophy } from '@lucide/vue';
import { computed, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import type { BestBall } from '@shared/bridge/replays';
import type { AppState, RunView, TableView } from '@shared/bridge/view';
import { firstInningOf } from '@shared/game/innings';
import { blueprintOf } from '@shared/game/park';
import { isPacked } from '@shared/parks/packed';
import { t } from '@shared/text/say';
import ChatButton from '../../components/chat/ChatButton.vue';
import KeepParkButton from '../../components/KeepParkButton.vue';
import MenuCard from '../../components/MenuCard.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { formatScore } from '../../components/score';
import ScoreText from '../../components/ScoreText.vue';
import { useLeaving } from '../../components/use-leaving';
import { useRefusal } from '../../components/use-refusal';
import { describeMap, describeSeries } from '../../components/words';
import { useAppStore } from '../../stores/app';
import type { Results } from '../../stores/run-digest';
import { useScreenStore } from '../../stores/screen';
import RunBoardButtons from '../boards/RunBoardButtons.vue';
import RunStanding from '../boards/RunStanding.vue';
import LevelOffer from './LevelOffer.vue';
import NoRewards from './NoRewards.vue';
import ResultsTable from './ResultsTable.vue';
import RewardList from './RewardList.vue';

const FIGURES = ['bestPitch', 'score', 'circuits'] as const;

const props = defineProps<{ state: AppState; table: TableView; run: RunView; results: Results }>();
defineEmits<{ replay: [ball: BestBall]; chat: [] }>();
const screens = useScreenStore();
const { refusal, ask } = useRefusal();
const { leave } = useLeaving(() => props.state);

const hosting = computed(() => props.table.host === props.state.me);
const heading = computed(() => {
  if (props.run.terms.endless) return t('results.reached', { inning: props.results.inning });
  if (!props.results.won) return t('results.lost');
  return t(props.state.status === 'watching' ? 'results.wonWatching' : 'results.won');
});
const handmade = computed(() => (isPacked(props.run.terms.park) ? blueprintOf(props.run.terms.park) : null));
const ranked = computed(() => (props.state.boards.lastRun?.runId === props.run.id ? props.state.boards.lastRun : null));
const standing = computed(() => describeSeries(props.table));
const detail = computed(() => {
  const { won, inning, shortBy } = props.results;
  if (props.run.terms.endless) return t('results.endless', { won: inning - firstInningOf(props.run.terms) });
  return won ? null : t('results.short', { points: formatScore(shortBy), inning });
});

/** A late joiner's figures are partly a bot's. It is read once, since showing it uses it up. */
function newAdvice(): Results['advice'] {
  const [{ advice }, { me, preferences }] = [props.results, props.state];
  const wanted = advice && !preferences.offeredLevels.includes(advice.level) && !props.run.lateJoiners.includes(me);
  return wanted ? advice : null;
}
const advice = ref(newAdvice());
const footer = useTemplateRef<HTMLElement>('footer');

/** Null for someone who joined after it. */
const bestBall = shallowRef<BestBall | null>(null);
onMounted(async () => {
  const reply = await useAppStore().request('getBestBall', {});
  if (reply.ok && reply.value?.points === props.results.bestPitch) bestBall.value = reply.value;
});

function closeAdvice(): void {
  advice.value = null;
  footer.value?.querySelector('button')?.focus();
}
</script>

<template>
  <MenuCard class="results" :label="t('results.heading')" interrupts>
    <header>
      <h2 :class="{ won: results.won || run.terms.endless }">{{ heading }}</h2>
      <RunStanding v-if="ranked" :ranked="ranked" />
      <p v-else class="ui-hint">{{ describeMap(run.terms) }}</p>
      <p v-if="detail">{{ detail }}</p>
      <p v-else-if="results.canGoOn && hosting" class="go-on">{{ t('results.goOnHint') }}</p>
    </header>
    <dl class="figures ui-well">
      <div v-for="figure in FIGURES" :key="figure">
        <dt class="ui-caption">{{ t(`results.${figure}`) }}</dt>
        <dd :class="figure" :data-testid="figure">
          <button
            v-if="figure === 'bestPitch' && bestBall"
            class="replay ui-button"
            :aria-label="t('bestBall.watch', { points: formatScore(results.bestPitch) })"
            @click="$emit('replay', bestBall)"
          >
            <Play fill="currentColor" /><ScoreText :value="results[figure]" />
          </button>
          <ScoreText v-else :value="results[figure]" />
        </dd>
      </div>
    </dl>
    <ResultsTable :me="state.me" :solo="state.solo" :table="table" :run="run" :results="results" />
    <RewardList
      v-if="state.player.rewards?.runId === run.id"
      :rewards="state.player.rewards"
      :career="advice || ranked ? undefined : state.player.career"
    />
    <NoRewards v-else :state="state" :run="run" />
    <p v-if="standing" class="standing ui-row" :class="{ champion: table.series.champion }"><Trophy />{{ standing }}</p>
    <LevelOffer v-if="advice" :advice="advice" :preferences="state.preferences" @close="closeAdvice" />
    <footer
      ref="footer"
      class="ui-row ui-pinned"
      :class="{ crowded: (hosting && results.canGoOn) || (ranked && !state.solo) }"
    >
      <template v-if="hosting">
        <button class="ui-button primary large ui-grow" @click="ask('start', {})">
          <Play fill="currentColor" />{{ t(state.solo ? 'results.playAgain' : 'results.nextRun') }}
        </button>
        <button v-if="results.canGoOn" class="ui-button large" :title="t('results.goOnHint')" @click="ask('goOn', {})">
          <Endless />{{ t('results.goOn') }}
        </button>
        <button v-if="!state.solo" class="ui-button large" @click="ask('toLobby', {})">
          {{ t('results.toLobby') }}
        </button>
      </template>
      <p v-else class="ui-row ui-hint ui-grow" role="status"><Hourglass />{{ t('results.waiting') }}</p>
      <ChatButton v-if="!state.solo" class="large" @click="$emit('chat')" />
      <RunBoardButtons v-if="ranked && ranked.posting !== 'otherMap'" :ranked="ranked" />
      <KeepParkButton v-if="handmade" :park="handmade" :unless-owned="hosting" large />
      <button class="ui-button large" @click="leave">
        <LogOut />{{ t(screens.onTrial ? 'editor.back' : state.solo ? 'results.title' : 'menu.leave') }}
      </button>
      <RefusalBubble :refusal="refusal" />
    </footer>
  </MenuCard>
</template>

<style scoped>
/* The team celebrates on either side of the card, so the park is not dimmed. */
.results {
  --card-scrim: transparent;
  --card-width: 46rem;
  --card-gap: 0.65rem;
}

header h2 {
  font-size: 2.8rem;
  line-height: 1.05;
}

.won {
  color: var(--accent);
}

.figures {
  display: grid;
  grid-template-columns: 1fr 1.6fr 1fr;
  align-items: center;
  margin-bottom: -0.3rem;
  padding: 0.4rem;
}

dd {
  font: 400 1.8rem / 1.05 var(--font-display);
}

.replay {
  min-height: 0;
  padding: 0 0.6rem;
  font: inherit;
}

.replay .lucide {
  color: var(--accent);
  font-size: 1rem;
}

.score {
  font-size: 2.8rem;
}

.standing {
  justify-content: center;
  margin-top: -0.3rem;
  overflow: hidden;
  font-size: 1.15rem;
  font-weight: 800;
}

.champion {
  color: var(--accent);
}

.crowded {
  flex-wrap: wrap;
}

.crowded .primary {
  flex: 1 0 auto;
}

.crowded :deep(.large),
:root:not([data-text-size='normal']) footer :deep(.large) {
  min-height: 2.4rem;
  padding-inline: 0.8rem;
  font-size: 1.2rem;
}

:root:not([data-text-size='normal']) .go-on {
  display: none;
}

/* With larger text, a first win's rewards fit only if the card is wider and its headlines give way. */
:root:not([data-text-size='normal']) .results {
  --card-width: 54rem;
  --card-gap: 0.3rem;
  padding-block: 0.7rem 0.9rem;
}

:root:not([data-text-size='normal']) :is(header h2, .score) {
  font-size: 1.9rem;
}

:root:not([data-text-size='normal']) .figures div {
  display: flex;
  align-items: baseline;
  justify-content: center;
  gap: 0.5rem;
  white-space: nowrap;
}

:root:not([data-text-size='normal']) header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: center;
  column-gap: 0.8rem;
}
</style>

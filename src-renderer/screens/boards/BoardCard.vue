<script setup lang="ts">
import { ChevronLeft, Loader, Play } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { type Board, DAILY_MAP } from '@shared/boards/board';
import { describeBoard } from '@shared/boards/words';
import { SCOPES } from '@shared/bridge/boards';
import type { AppState } from '@shared/bridge/view';
import { say, t } from '@shared/text/say';
import ChoiceRow from '../../components/ChoiceRow.vue';
import MenuCard from '../../components/MenuCard.vue';
import TabBar from '../../components/TabBar.vue';
import { useEscape } from '../../components/use-escape';
import { useRefusal } from '../../components/use-refusal';
import { useBoardStore } from '../../stores/boards';
import BoardPicker from './BoardPicker.vue';
import CopyDailyButton from './CopyDailyButton.vue';
import EntryRow from './EntryRow.vue';
import { useBoard } from './use-board';

const props = defineProps<{ state: AppState; board: Board }>();
const store = useBoardStore();
const { refusal, ask, refuse } = useRefusal({ lasting: true });
const view = useBoard(
  () => props.board,
  () => store.scope,
);
const fetching = ref(false);

const kinds = computed(() =>
  (['daily', 'endless'] as const).map((value) => ({ value, text: t(`board.kind.${value}`) })),
);
const scopes = computed(() => SCOPES.map((value) => ({ value, text: t(`board.scope.${value}`) })));
const canPlay = computed(() => {
  const { board, state } = props;
  return board.kind === 'daily' && board.day === state.boards.today && state.status === 'offline';
});

function pickKind(kind: Board['kind']): void {
  if (kind !== props.board.kind)
    store.board = kind === 'daily' ? store.today : { kind, ...props.state.player.frontier };
}

async function watchEntry(id: string): Promise<void> {
  if (fetching.value) return;
  fetching.value = true;
  await ask('watchEntry', { id });
  fetching.value = false;
}

const close = (): void => void (store.board = null);
useEscape(close);
watch([() => props.board, () => store.scope], () => refuse(null));
</script>

<template>
  <MenuCard class="boards" :label="t('board.heading')">
    <header class="ui-row">
      <h2>{{ t('board.heading') }}</h2>
      <TabBar :label="t('board.kind')" :value="board.kind" :tabs="kinds" @pick="pickKind" />
    </header>
    <div class="pickers" :class="board.kind">
      <BoardPicker :board="board" :today="state.boards.today" @pick="store.board = $event" />
      <ChoiceRow :label="t('board.scope')" :value="store.scope" :choices="scopes" @pick="store.scope = $event" />
    </div>
    <ol v-if="view?.rows?.length" class="ui-list ui-scroll ui-well" :aria-label="describeBoard(board)">
      <EntryRow
        v-for="row in view.rows"
        :key="row.id"
        :row="row"
        :endless="board.kind === 'endless'"
        @watch="watchEntry(row.id)"
      />
    </ol>
    <p v-else class="empty ui-list ui-well ui-hint">
      {{ t(view?.rows ? `board.empty.${board.kind}` : 'board.loading') }}
    </p>
    <p v-if="fetching" class="note ui-row ui-hint" role="status"><Loader class="ui-spin" />{{ t('board.loading') }}</p>
    <p v-else-if="refusal" class="note problem" role="alert">{{ say(refusal) }}</p>
    <p v-else-if="view?.note" class="note ui-hint" role="status">{{ say(view.note) }}</p>
    <footer class="ui-row">
      <button class="back ui-button" data-first @click="close"><ChevronLeft />{{ t('menu.back') }}</button>
      <CopyDailyButton v-if="view?.ownDaily" :result="view.ownDaily" />
      <button
        v-if="canPlay"
        class="ui-button primary"
        @click="ask('playSolo', { ...DAILY_MAP, daily: true, series: 1 })"
      >
        <Play fill="currentColor" />{{ t('board.playDaily') }}
      </button>
    </footer>
  </MenuCard>
</template>

<style scoped>
.boards {
  --card-width: 48rem;
  --card-height: 38rem;
  --card-gap: 0.5rem;
  --card-padding: 0.8rem 1.1rem 1rem;
}

header {
  justify-content: space-between;
}

.pickers {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.5rem;
}

.pickers.endless :deep(.choices) {
  flex: none;
}

.note {
  text-align: left;
}

.problem {
  color: var(--bad);
}

.back {
  margin-right: auto;
}
</style>

<script setup lang="ts">
import { Check, Loader, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState, RunView, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import MenuCard from '../../components/MenuCard.vue';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';
import { useLeaving } from '../../components/use-leaving';
import { describeMap } from '../../components/words';
import { nameAt } from './run-words';
import SeriesStanding from './SeriesStanding.vue';

const ICONS = { stillLoading: Loader, ready: Check, away: WifiOff };

const props = defineProps<{ state: AppState; table: TableView; run: RunView }>();
const { leave } = useLeaving(() => props.state);

const progress = computed(() =>
  props.run.places.map((holder): keyof typeof ICONS => {
    if (!holder) return 'ready';
    if (holder.peer === props.state.me) return props.run.load === 'active' ? 'ready' : 'stillLoading';
    if (!holder.here) return 'away';
    return props.table.seats.some(({ id, loading }) => id === holder.id && loading) ? 'stillLoading' : 'ready';
  }),
);
</script>

<template>
  <MenuCard :label="t('run.loading')" interrupts>
    <h2>{{ t('run.loading') }}</h2>
    <p class="ui-hint">{{ describeMap(run.terms) }}</p>
    <SeriesStanding :table="table" />
    <ol aria-live="polite">
      <li v-for="(step, place) in progress" :key="place" class="ui-row">
        <SeatBadge :seat="place" />
        <PlayerName :name="nameAt(run, place)" />
        <span class="step ui-row" :class="step">
          {{ t(`run.${step}`) }}<component :is="ICONS[step]" :class="{ 'ui-spin': step === 'stillLoading' }" />
        </span>
      </li>
    </ol>
    <button class="ui-button" @click="leave">{{ t('menu.leave') }}</button>
  </MenuCard>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.3rem;
}

li {
  height: 2.7rem;
  padding: 0 0.7rem;
  border-radius: var(--radius);
  background: var(--ink-raised);
}

.step {
  flex: none;
  gap: 0.3rem;
  margin-left: auto;
  color: var(--accent);
}

.ready {
  color: var(--good);
}

.away {
  color: var(--chalk-dim);
}
</style>

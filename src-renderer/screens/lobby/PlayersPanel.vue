<script setup lang="ts">
import { computed } from 'vue';
import { SEATS } from '@shared/bridge/settings';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import BatterPicker from '../../components/BatterPicker.vue';
import SlowLinkNote from '../../components/SlowLinkNote.vue';
import { describeSeries } from '../../components/words';
import NearbyGames from './NearbyGames.vue';
import SeatRow from './SeatRow.vue';
import StartButton from './StartButton.vue';
import SteamGames from './SteamGames.vue';
import TableSettings from './TableSettings.vue';
import WatcherQueue from './WatcherQueue.vue';

const props = defineProps<{ state: AppState }>();
const table = computed(() => props.state.table);
const hosting = computed(() => table.value?.host === props.state.me);
const standing = computed(() => table.value && describeSeries(table.value));
const heading = computed(() => t('lobby.players', { count: table.value?.seats.length ?? 0, seats: SEATS }));
</script>

<template>
  <section class="ui-panel ui-scroll" :class="{ crowded: table?.watchers.length }" :aria-label="heading">
    <header class="ui-row">
      <h2>{{ heading }}</h2>
      <p v-if="standing" class="standing ui-hint ui-grow">{{ standing }}</p>
    </header>
    <ol class="seats">
      <SeatRow
        v-for="number in SEATS"
        :key="number"
        :seat="number - 1"
        :member="table?.seats[number - 1]"
        :me="state.me"
        :host="table?.host"
      />
    </ol>
    <SlowLinkNote v-if="table" :table="table" :me="state.me" />
    <WatcherQueue v-if="table?.watchers.length" :watchers="table.watchers" :me="state.me" :hosting="hosting" />
    <div class="batter">
      <h3 class="ui-caption">{{ t('pick.yourBatter') }}</h3>
      <BatterPicker :player="state.player" />
    </div>
    <template v-if="table">
      <TableSettings class="section" :table="table" :player="state.player" :hosting="hosting" />
      <StartButton class="start ui-pinned" :hosting="hosting" :enough="state.dev || table.seats.length > 1" />
    </template>
    <SteamGames v-else-if="state.backend === 'steam'" class="section" :busy="state.status !== 'offline'" />
    <NearbyGames v-else class="section" :state="state" />
  </section>
</template>

<style scoped>
.ui-panel {
  --label-width: 9.9rem;
  --seat-height: 2.9rem;
}

/* Watchers take their room from the seats. */
.crowded {
  --seat-height: 2.2rem;
  --avatar-size: 1.7rem;
  --gap: 0.35rem;
}

.standing {
  overflow: hidden;
  text-align: right;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.seats {
  display: grid;
  grid-auto-rows: var(--seat-height);
  gap: 0.3rem;
}

.batter {
  display: grid;
  grid-template-columns: var(--label-width) minmax(0, 1fr);
  align-items: center;
}

.section {
  padding-top: var(--gap);
  border-top: var(--line) solid var(--ink-line);
}

.start {
  margin-top: 0.4rem;
}
</style>

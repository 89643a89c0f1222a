<script setup lang="ts">
import { PartyPopper, Zap } from '@lucide/vue';
import { computed } from 'vue';
import { EMOTES } from '@shared/bridge/contract';
import { SEATS } from '@shared/bridge/settings';
import type { AppState, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import BatterPicker from '../../components/BatterPicker.vue';
import ShareCode from '../../components/ShareCode.vue';
import SlowLinkNote from '../../components/SlowLinkNote.vue';
import { describeSeries } from '../../components/words';
import { useAppStore } from '../../stores/app';
import OpenSeat from './OpenSeat.vue';
import SeatPlate from './SeatPlate.vue';
import WatcherQueue from './WatcherQueue.vue';

const EMOTE_ICONS = { cheer: PartyPopper, swing: Zap };

/** The stage draws each member's character in the box marked `data-stand`. */
const props = defineProps<{ state: AppState; table: TableView }>();
defineEmits<{ listFriends: [] }>();
const app = useAppStore();
const seats = computed(() => Array.from({ length: SEATS }, (_, seat) => props.table.seats[seat]));
const heading = computed(() => t('lobby.players', { count: props.table.seats.length, seats: SEATS }));
const standing = computed(() => describeSeries(props.table));
</script>

<template>
  <section class="dugout" :aria-label="heading">
    <div class="notes">
      <h2 class="note">{{ heading }}</h2>
      <p v-if="standing" class="note standing">{{ standing }}</p>
      <SlowLinkNote class="wide" :table="table" :me="state.me" />
      <WatcherQueue
        v-if="table.watchers.length"
        class="note wide"
        :watchers="table.watchers"
        :me="state.me"
        :hosting="table.host === state.me"
      />
    </div>
    <ol class="seats">
      <li v-for="(member, seat) in seats" :key="seat" data-testid="seat">
        <SeatPlate v-if="member" :seat="seat" :member="member" :me="state.me" :host="table.host" />
        <div class="stand" data-stand>
          <OpenSeat v-if="!member" :code="table.code" :backend="state.backend" @list-friends="$emit('listFriends')" />
        </div>
      </li>
    </ol>
    <div class="bar">
      <div class="own ui-panel">
        <BatterPicker :player="state.player" />
        <div v-if="state.status !== 'watching'" class="ui-row">
          <button
            v-for="emote in EMOTES"
            :key="emote"
            class="ui-button ui-grow"
            @click="app.request('emote', { emote })"
          >
            <component :is="EMOTE_ICONS[emote]" />{{ t(`lobby.emote.${emote}`) }}
          </button>
        </div>
      </div>
      <div class="code ui-panel">
        <ShareCode :code="table.code" :backend="state.backend" @list-friends="$emit('listFriends')" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.dugout {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.5rem;
}

.notes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

.note {
  padding: 0.25rem 0.7rem;
  border-radius: var(--radius);
  background: var(--ink);
}

h2 {
  font-size: 1.05rem;
}

.standing {
  flex: 0 1 auto;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.wide {
  width: 100%;
}

/* The plates share a row and the characters another, so that all stand on one line at one size. */
.seats {
  display: grid;
  grid-template: auto minmax(0, 15.5rem) / repeat(4, minmax(0, 1fr));
  align-content: end;
  gap: 0.3rem 0.5rem;
  padding-bottom: 2.5%;
}

li {
  display: grid;
  grid-row: span 2;
  grid-template: subgrid / minmax(0, 1fr);
  align-items: end;
}

.stand {
  position: relative;
  display: grid;
  grid-row: 2;
  grid-template: 100% / 100%;
  place-items: end center;
  height: 100%;
}

.bar {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}

.bar > * {
  --code-size: 1.6rem;

  justify-content: center;
  padding: 0.5rem 0.6rem 0.7rem;
}

/* With larger text in a small window, what only explains gives way to the team. */
@media (height < 760px) {
  :root:not([data-text-size='normal']) h2,
  :root:not([data-text-size='normal']) .bar :deep(h3),
  :root:not([data-text-size='normal']) .own :deep(.ui-hint),
  :root:not([data-text-size='normal']) .bar :deep(.ui-button .lucide) {
    display: none;
  }

  /* There is no other room for a knock or an offer. */
  :root:not([data-text-size='normal']) #app:has(.question) .own {
    min-height: 9rem;
  }

  :root:not([data-text-size='normal']) #app:has(.question) .own > * {
    display: none;
  }
}
</style>

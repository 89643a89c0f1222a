<script setup lang="ts">
import { computed } from 'vue';
import type { PlayerId, RunView, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import MenuCard from '../../components/MenuCard.vue';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';
import { useEscape } from '../../components/use-escape';
import type { RunDigest } from '../../stores/run-digest';
import MemberActionButton from '../lobby/MemberActionButton.vue';
import WatcherQueue from '../lobby/WatcherQueue.vue';
import { nameAt } from './run-words';

const props = defineProps<{ me: PlayerId; table: TableView; run: RunView; digest: RunDigest | null }>();
const emit = defineEmits<{ close: [] }>();
useEscape(() => emit('close'));

const statuses = computed(() =>
  props.run.places.map((holder, place) => {
    if (!holder) return t('players.open');
    if (!holder.here) return t('players.held');
    if (props.table.seats.some(({ id, linkLost }) => id === holder.id && linkLost)) return t('lobby.linkLost');
    return props.digest?.draft?.choosing.includes(place) ? t('draft.choosing') : '';
  }),
);
</script>

<template>
  <MenuCard class="players" :label="t('players.heading')">
    <h2>{{ t('players.heading') }}</h2>
    <ol class="places">
      <li v-for="(holder, place) in run.places" :key="holder?.id ?? place" class="place ui-row">
        <SeatBadge :seat="place" />
        <PlayerName :name="nameAt(run, place, digest?.team[place]?.batter)" />
        <span v-if="holder?.id === me" class="ui-pill">{{ t('menu.you') }}</span>
        <span class="status ui-hint">{{ statuses[place] }}</span>
        <MemberActionButton
          v-if="holder?.here && holder.id === holder.peer && holder.id !== me"
          action="makeHost"
          :member="holder"
          worded
        />
        <MemberActionButton
          v-if="holder && holder.id === holder.peer && holder.id !== me"
          action="remove"
          :member="holder"
          worded
        />
      </li>
    </ol>
    <WatcherQueue v-if="table.watchers.length > 0" :watchers="table.watchers" :me="me" hosting />
    <button class="ui-button primary" @click="emit('close')">{{ t('friends.close') }}</button>
  </MenuCard>
</template>

<style scoped>
.players {
  --card-width: 44rem;
}

.places {
  display: grid;
  gap: 0.3rem;
}

.place {
  height: 3.1rem;
  padding: 0 0.5rem 0 0.7rem;
  border-radius: var(--radius);
  background: var(--ink-raised);
}

.status {
  flex: none;
  margin-left: auto;
  padding-right: 0.2rem;
}
</style>

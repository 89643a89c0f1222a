<script setup lang="ts">
import { Award } from '@lucide/vue';
import { computed } from 'vue';
import type { PlayerId, RunView, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CrownCount from '../../components/CrownCount.vue';
import SteamAvatar from '../../components/friends/SteamAvatar.vue';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';
import ScoreText from '../../components/ScoreText.vue';
import { useAvatarStore } from '../../stores/avatars';
import type { Results } from '../../stores/run-digest';
import { nameAt } from './run-words';

const FIGURES = ['points', 'homers', 'relays', 'perfects'] as const;

const props = defineProps<{ me: PlayerId; solo: boolean; table: TableView; run: RunView; results: Results }>();
const avatars = useAvatarStore();

function awardAt(place: number): string | null {
  const award = props.results.awards.find((each) => each.place === place);
  if (!award) return null;
  return t('results.award', {
    award: t(`award.${award.id}`),
    feat: t(`award.${award.id}.feat`, { value: award.value }),
  });
}

const rows = computed(() =>
  props.results.lines.map((figures, rank) => {
    const id = props.run.places[figures.place]?.id;
    const late = id !== undefined && props.run.lateJoiners.includes(id);
    const line = { ...figures, id, late, award: awardAt(figures.place) };
    const mine = id === props.me;
    // Bots take no crowns, so alone the crown is a given. The honour then is in beating them.
    if (props.solo) return { ...line, crowns: 0, mine, mvp: id !== undefined && rank === 0 };
    const crowns = props.table.seats.find((member) => member.id === id)?.crowns ?? 0;
    return { ...line, crowns, mine, mvp: id === props.run.mvp };
  }),
);
</script>

<template>
  <table>
    <thead>
      <tr>
        <th class="player ui-caption" scope="col">{{ t('results.player') }}</th>
        <th v-for="figure in FIGURES" :key="figure" class="ui-caption" scope="col">{{ t(`results.${figure}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.place" :class="{ mvp: row.mvp }">
        <th scope="row">
          <div class="ui-row">
            <SeatBadge :seat="row.place" />
            <SteamAvatar v-if="row.id && avatars.showsMembers" :id="row.id" />
            <div class="ui-grow">
              <div class="ui-row">
                <PlayerName :name="nameAt(run, row.place, row.batter)" />
                <span v-if="row.mine" class="ui-pill">{{ t('menu.you') }}</span>
                <span v-if="row.mvp" class="ui-pill accent">{{ t('results.mvp') }}</span>
                <CrownCount :count="row.crowns" />
              </div>
              <p v-if="row.late" class="late ui-hint">{{ t('results.late') }}</p>
              <p v-else-if="row.award" class="award ui-row" data-testid="award"><Award />{{ row.award }}</p>
            </div>
          </div>
        </th>
        <td v-for="figure in FIGURES" :key="figure" :class="figure"><ScoreText :value="row[figure]" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 0 0.3rem;
  table-layout: fixed;
}

.player {
  width: 48%;
  padding-left: 0.7rem;
  text-align: left;
}

tbody tr {
  height: 3.1rem;
  background: var(--ink-raised);
}

:root:not([data-text-size='normal']) table {
  border-spacing: 0 0.15rem;
}

:root:not([data-text-size='normal']) tbody tr {
  height: 2.8rem;
}

tbody .mvp {
  background: var(--accent-glow);
}

tbody th {
  padding: 0 0.7rem;
  border-radius: var(--radius) 0 0 var(--radius);
  font-size: 1.15rem;
}

.award {
  gap: 0.25rem;
  color: var(--accent-light);
  font-size: 1rem;
  font-weight: 600;
  text-align: left;
}

.late {
  font-size: 1rem;
  text-align: left;
}

td {
  font: 400 1.3rem / 1 var(--font-display);
  white-space: nowrap;
}

td:last-child {
  border-radius: 0 var(--radius) var(--radius) 0;
}

.points {
  color: var(--accent);
}
</style>

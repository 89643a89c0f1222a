<script setup lang="ts">
import type { RunView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import PerkChip from '../../components/PerkChip.vue';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';
import type { Draft, RunDigest } from '../../stores/run-digest';
import { nameAt } from './run-words';

/** `except` is the place whose cards are shown large. `takers` may be given one, and `taker` is about to be. */
defineProps<{
  run: RunView;
  team: RunDigest['team'];
  hands: Draft['hands'];
  except: number | null;
  takers: number[];
  taker: number | null;
}>();
defineEmits<{ give: [place: number] }>();
</script>

<template>
  <ul :aria-label="t('draft.team')">
    <template v-for="({ cards, picked }, place) in hands" :key="place">
      <li v-if="place !== except">
        <div class="ui-row">
          <SeatBadge :seat="place" />
          <PlayerName :name="nameAt(run, place, team[place]?.batter)" />
          <button
            v-if="takers.includes(place)"
            class="give ui-button"
            :class="{ primary: taker === place }"
            :aria-pressed="taker === place"
            :aria-label="t('draft.giveTo', { name: nameAt(run, place, team[place]?.batter) })"
            @click="$emit('give', place)"
          >
            {{ t('draft.give') }}
          </button>
          <span v-else-if="picked === null && cards.length > 0" class="status ui-hint">{{ t('draft.choosing') }}</span>
        </div>
        <PerkChip v-for="(perk, index) in cards" :key="perk" :perk="perk" :picked="index === picked" />
      </li>
    </template>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.25rem;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) repeat(3, 10.5rem);
  gap: 0.3rem;
  align-items: center;
  padding: 0.25rem 0.5rem;
  border-radius: var(--radius);
  background: var(--ink-raised);
}

.give {
  flex: none;
  min-height: 1.6rem;
  margin-left: auto;
  padding: 0 0.5rem;
}

.status {
  flex: none;
  margin: 0 0.3rem 0 auto;
}

/* The name needs the room more. */
@media (width < 1200px) {
  :root:not([data-text-size='normal']) .status {
    display: none;
  }
}

@media (height < 700px) {
  :root:not([data-text-size='normal']) li {
    padding-block: 0.1rem;
  }
}
</style>

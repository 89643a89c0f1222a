<script setup lang="ts">
import type { RunView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import PerkChip from '../../components/PerkChip.vue';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';
import type { RunDigest } from '../../stores/run-digest';
import { nameAt } from './run-words';

defineProps<{ run: RunView; team: RunDigest['team'] }>();
</script>

<template>
  <ul class="ui-scroll" tabindex="0" :aria-label="t('pause.perks')">
    <li v-for="({ batter, perks }, place) in team" :key="place" class="ui-tile">
      <div class="who ui-row"><SeatBadge :seat="place" /><PlayerName :name="nameAt(run, place, batter)" /></div>
      <div class="perks">
        <PerkChip
          v-for="perk in new Set(perks)"
          :key="perk"
          :perk="perk"
          :copies="perks.filter((id) => id === perk).length"
        />
        <span v-if="perks.length === 0" class="ui-hint">{{ t('pause.noPerks') }}</span>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
}

li {
  flex-flow: row wrap;
  place-content: center start;
  align-items: center;
  gap: 0.2rem;
  padding-block: 0.3rem;
}

.who {
  max-width: 11rem;
  margin-right: 0.3rem;
}

.perks {
  display: contents;
}
</style>

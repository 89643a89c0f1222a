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
  <ul :aria-label="t('pause.perks')">
    <li v-for="({ batter, perks }, place) in team" :key="place" class="ui-tile">
      <div class="ui-row"><SeatBadge :seat="place" /><PlayerName :name="nameAt(run, place, batter)" /></div>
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
  justify-content: center;
}

.perks {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}
</style>

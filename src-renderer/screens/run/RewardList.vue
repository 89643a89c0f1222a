<script setup lang="ts">
import { LockOpen, Ticket, TrendingUp } from '@lucide/vue';
import { computed } from 'vue';
import type { Rewards } from '@shared/progress/rewards';
import { MEDAL_DRILL_BEST } from '@shared/progress/unlocks';
import { t } from '@shared/text/say';

/** A first win opens six at once, which would crowd out the rest. */
const MOST_PERKS_NAMED = 3;
const RECORDS = ['score', 'pitch', 'longestFt', MEDAL_DRILL_BEST] as const;

const props = defineProps<{ rewards: Rewards }>();

const unlocked = computed(() => {
  const { maps, batters, perks } = props.rewards;
  return [
    ...maps.map((map) =>
      t('rewards.map', { park: t(`park.${map.park}`), difficulty: t(`difficulty.${map.difficulty}`) }),
    ),
    ...batters.map((id) => t(`batter.${id}`)),
    ...(perks.length > MOST_PERKS_NAMED
      ? [t('rewards.perks', { count: perks.length })]
      : perks.map((id) => t(`perk.${id}`))),
  ];
});
const bests = computed(() => RECORDS.filter((record) => props.rewards.bests.some((key) => key.startsWith(record))));
</script>

<template>
  <ul v-if="rewards.tickets + unlocked.length + bests.length > 0" class="rewards" :aria-label="t('rewards.label')">
    <li v-if="rewards.tickets > 0">
      <span class="ui-pill accent"><Ticket />{{ t('rewards.tickets', { count: rewards.tickets }) }}</span>
    </li>
    <li v-if="bests.length > 0">
      <span class="ui-pill"><TrendingUp />{{ t('rewards.best') }}</span>
      <span v-for="record in bests" :key="record" class="item ui-well">{{ t(`record.${record}`) }}</span>
    </li>
    <li v-if="unlocked.length > 0">
      <span class="ui-pill good"><LockOpen />{{ t('rewards.unlocked') }}</span>
      <span v-for="name in unlocked" :key="name" class="item ui-well">{{ name }}</span>
    </li>
  </ul>
</template>

<style scoped>
.rewards,
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.3rem;
}

.rewards {
  column-gap: 1rem;
}

.item {
  padding: 0.1rem 0.45rem;
}
</style>

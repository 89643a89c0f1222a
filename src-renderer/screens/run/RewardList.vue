<script setup lang="ts">
import { LockOpen, Ticket, TrendingUp } from '@lucide/vue';
import { computed } from 'vue';
import type { Career } from '@shared/progress/career';
import { recordOf, RECORDS } from '@shared/progress/records';
import type { Rewards } from '@shared/progress/rewards';
import { nearestGoalOf } from '@shared/progress/unlocks';
import { t } from '@shared/text/say';
import { describeCosmetic } from '../../components/words';
import GoalLine from '../clubhouse/GoalLine.vue';

/** A first win can open more than the card has room for. */
const MOST_NAMED = 6;

/** With `career`, it also names the nearest goal. */
const props = defineProps<{ rewards: Rewards; career?: Career }>();

const unlocked = computed(() => {
  const { maps, batters, perks, bosses, cosmetics } = props.rewards;
  const names = [
    ...maps.map((map) =>
      t('rewards.map', { park: t(`park.${map.park}`), difficulty: t(`difficulty.${map.difficulty}`) }),
    ),
    ...batters.map((id) => t(`batter.${id}`)),
    ...bosses.map((id) => t('rewards.boss', { boss: t(`boss.${id}`) })),
    ...cosmetics.map(describeCosmetic),
    ...perks.map((id) => t(`perk.${id}`)),
  ];
  const named = MOST_NAMED - 1;
  return names.length > MOST_NAMED
    ? [...names.slice(0, named), t('rewards.more', { count: names.length - named })]
    : names;
});
const bests = computed(() => RECORDS.filter((record) => props.rewards.bests.some((key) => recordOf(key) === record)));
const next = computed(() => props.career && nearestGoalOf(props.career));
</script>

<template>
  <ul
    v-if="rewards.tickets + unlocked.length + bests.length > 0 || next"
    class="rewards"
    :aria-label="t('rewards.label')"
  >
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
    <li v-if="next && career" :class="{ spare: unlocked.length > 0 }">
      <span class="ui-pill">{{ t('rewards.next') }}</span>
      <span class="item ui-well">{{ t(next.prize) }}</span>
      <GoalLine :goal="next.goal" :career="career" />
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

/* With larger text there is room for what has opened or for what is next, but not for both. */
:root:not([data-text-size='normal']) .spare {
  display: none;
}

.item {
  padding: 0.1rem 0.45rem;
}
</style>

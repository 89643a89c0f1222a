<script setup lang="ts">
import { Ticket } from '@lucide/vue';
import { computed, onUnmounted, useTemplateRef } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { COSMETIC_IDS, type CosmeticId, COSMETICS, SLOTS } from '@shared/game/content/cosmetics';
import { COSMETIC_GOALS } from '@shared/progress/goals';
import { t } from '@shared/text/say';
import { COSMETIC_ICONS } from '../../components/icons';
import RefusalBubble from '../../components/RefusalBubble.vue';
import TicketCount from '../../components/TicketCount.vue';
import { useRefusal } from '../../components/use-refusal';
import { describeCosmetic } from '../../components/words';
import { useMenuStore } from '../../stores/menus';
import GoalLine from './GoalLine.vue';

const COSMETICS_BY_SLOT = SLOTS.map((slot) => ({
  slot,
  ids: COSMETIC_IDS.filter((id) => COSMETICS[id].slot === slot),
}));

const props = defineProps<{ player: AppState['player'] }>();
const menus = useMenuStore();
const { refusal, ask } = useRefusal();
const shop = useTemplateRef<HTMLElement>('shop');

const offer = computed(() => {
  const id = menus.tryingOn;
  if (!id) return null;
  const { price } = COSMETICS[id];
  const count = price - props.player.tickets;
  const words = t(count > 0 ? 'customize.short' : 'customize.trying', { item: describeCosmetic(id), count });
  return { id, price, words, goal: COSMETIC_GOALS[id], affordable: count <= 0 };
});

/** What is not owned is only tried on, so that one stray press never spends tickets. */
async function choose(id: CosmeticId): Promise<void> {
  const owned = props.player.cosmetics.includes(id);
  menus.tryingOn = owned ? null : id;
  if (owned) await ask('wear', { id });
}

async function buy(id: CosmeticId): Promise<void> {
  shop.value?.querySelector<HTMLElement>('.trying')?.focus();
  if ((await ask('wear', { id })).ok) menus.tryingOn = null;
}

onUnmounted(() => (menus.tryingOn = null));
</script>

<template>
  <div ref="shop" class="shop ui-stack">
    <div
      v-for="{ slot, ids } in COSMETICS_BY_SLOT"
      :key="slot"
      class="slot"
      role="group"
      :aria-label="t(`slot.${slot}`)"
    >
      <h2 class="ui-caption">{{ t(`slot.${slot}`) }}</h2>
      <button
        v-for="id in ids"
        :key="id"
        class="ui-tile"
        :class="{ locked: !player.cosmetics.includes(id), trying: id === menus.tryingOn }"
        :aria-pressed="id === player.outfit[slot]"
        @click="choose(id)"
      >
        <span class="item">{{ t(`cosmetic.${id}`) }}</span>
        <span class="status">
          <component :is="COSMETIC_ICONS[id]" />
          <span v-if="id === player.outfit[slot]" class="worn ui-caption">{{ t('customize.worn') }}</span>
          <span v-else-if="player.cosmetics.includes(id)" class="ui-hint">{{ t('customize.owned') }}</span>
          <TicketCount v-else :count="COSMETICS[id].price" />
        </span>
      </button>
    </div>
    <div class="till ui-row ui-well ui-pinned">
      <p class="ui-grow" :class="{ 'ui-hint': !offer }" role="status">
        {{ offer?.words ?? t('customize.hint') }}
        <template v-if="offer?.goal"
          ><br />{{ t('customize.orGoal') }} <GoalLine :goal="offer.goal" :career="player.career"
        /></template>
      </p>
      <button v-if="offer" class="ui-button primary" :disabled="!offer.affordable" @click="buy(offer.id)">
        <Ticket />{{ t('customize.buy', { price: offer.price }) }}
      </button>
      <RefusalBubble :refusal="refusal" />
    </div>
  </div>
</template>

<style scoped>
.shop {
  gap: 0.4rem;
  padding-top: var(--gap);
  border-top: var(--line) solid var(--ink-line);
}

.slot {
  display: grid;
  grid-template-columns: 5rem repeat(5, minmax(0, 1fr));
  gap: 0.4rem;
  align-items: center;
}

.ui-tile {
  padding: 0.4rem 0.45rem;
}

.item {
  white-space: nowrap;
}

.ui-tile.trying {
  border: var(--line) solid var(--chalk);
  background: var(--ink-button);
}

.status {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
}

.worn {
  color: var(--accent);
}

.till {
  background: var(--ink-well);
  min-height: 3rem;
  padding: 0 0.4rem 0 0.8rem;
}
</style>

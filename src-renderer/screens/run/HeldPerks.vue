<script setup lang="ts">
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { t } from '@shared/text/say';
import { PERK_ICONS } from '../../components/icons';

defineProps<{ perks: PerkId[] }>();
defineEmits<{ choose: [index: number] }>();
</script>

<template>
  <div class="held">
    <button
      v-for="(perk, index) in perks"
      :key="index"
      class="ui-tile"
      :style="{ '--tint': `var(--${PERKS[perk].family})` }"
      data-testid="held-perk"
      @click="$emit('choose', index)"
    >
      <span class="ui-name ui-row"><component :is="PERK_ICONS[perk]" />{{ t(`perk.${perk}`) }}</span>
      {{ t(`perk.${perk}.effect`) }}
    </button>
  </div>
</template>

<style scoped>
.held {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.3rem;
}

.ui-tile {
  padding-block: 0.2rem;
  line-height: 1.15;
}

.ui-name {
  color: var(--tint);
}
</style>

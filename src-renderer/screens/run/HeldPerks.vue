<script setup lang="ts">
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { t } from '@shared/text/say';
import ArtPicture from '../../art/ArtPicture.vue';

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
      <ArtPicture class="picture" :of="{ kind: 'perks', id: perk }" />
      <span>
        <span class="ui-name">{{ t(`perk.${perk}`) }}</span>
        {{ t(`perk.${perk}.effect`) }}
      </span>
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
  flex-direction: row;
  align-items: center;
  gap: 0.5rem;
  padding: 0.2rem 0.3rem;
  line-height: 1.15;
}

.picture {
  height: calc(var(--unit) * 3.4);
}

.ui-name {
  display: block;
  color: var(--tint);
}
</style>

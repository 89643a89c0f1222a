<script setup lang="ts">
import { computed } from 'vue';
import { type Outfit, PLAIN_OUTFIT, SLOTS } from '@shared/game/content/cosmetics';
import { COSMETIC_ICONS } from '../../components/icons';
import { describeCosmetic } from '../../components/words';

const props = defineProps<{ outfit: Outfit }>();
const bought = computed(() =>
  SLOTS.filter((slot) => props.outfit[slot] !== PLAIN_OUTFIT[slot]).map((slot) => props.outfit[slot]),
);
</script>

<template>
  <span v-if="bought.length > 0" class="outfit">
    <span v-for="id in bought" :key="id" role="img" :aria-label="describeCosmetic(id)" :title="describeCosmetic(id)">
      <component :is="COSMETIC_ICONS[id]" />
    </span>
  </span>
</template>

<style scoped>
span {
  display: flex;
  flex: none;
  gap: 0.15rem;
  color: var(--accent-light);
}
</style>

<script setup lang="ts">
import { Check } from '@lucide/vue';
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { t } from '@shared/text/say';
import ArtPicture from '../art/ArtPicture.vue';

const { copies = 1 } = defineProps<{ perk: PerkId; copies?: number; picked?: boolean }>();
</script>

<template>
  <span
    class="chip"
    :class="{ picked }"
    :style="{ '--tint': `var(--${PERKS[perk].family})` }"
    :title="t(`perk.${perk}.effect`)"
  >
    <ArtPicture class="picture" :of="{ kind: 'perks', id: perk }" />
    {{ copies > 1 ? t('draft.copies', { perk: t(`perk.${perk}`), count: copies }) : t(`perk.${perk}`) }}
    <Check v-if="picked" class="tick" role="img" aria-hidden="false" :aria-label="t('draft.picked')" />
  </span>
</template>

<style scoped>
.chip {
  display: inline-flex;
  align-items: center;
  gap: 0.3rem;
  padding: 0.2rem 0.5rem;
  border-radius: calc(var(--radius) * 0.75);
  background: var(--ink-well);
  white-space: nowrap;
}

.picture {
  height: 1.65rem;
  margin: -0.2rem 0 -0.2rem -0.5rem;
}

.picked {
  background: var(--tint);
  color: var(--ink);
  font-weight: 800;
}

.tick {
  margin-left: auto;
}
</style>

<script setup lang="ts">
import type { MapPick } from '@shared/game/terms';
import type { Blueprint } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import PlayerName from './PlayerName.vue';

defineProps<{ park: MapPick['park']; handmade: Blueprint | null }>();
</script>

<template>
  <div class="caption">
    <PlayerName v-if="park === 'handmade' && handmade" class="name" :name="handmade.name" />
    <p v-else>{{ t(`park.${park}`) }}</p>
    <p class="ui-hint">{{ t(park === 'handmade' ? 'parkList.unlocksNothing' : `park.${park}.twist`) }}</p>
  </div>
</template>

<style scoped>
.caption {
  min-width: 0;
}

.name {
  margin-inline: auto;
  padding-inline: 0.4rem;
}
</style>

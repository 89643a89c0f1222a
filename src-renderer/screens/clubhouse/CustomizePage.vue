<script setup lang="ts">
import type { BackendId } from '@shared/bridge/settings';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import NameField from '../../components/NameField.vue';
import PlayerName from '../../components/PlayerName.vue';
import BatterGrid from './BatterGrid.vue';
import OutfitShop from './OutfitShop.vue';

defineProps<{ player: AppState['player']; backend: BackendId }>();
</script>

<template>
  <div class="customize ui-panel ui-scroll">
    <NameField
      v-if="backend !== 'steam'"
      request="setName"
      :label="t('lobby.yourName')"
      :name="player.name"
      :placeholder="t('lobby.namePlaceholder')"
    />
    <div v-else class="ui-row">
      <span class="ui-caption">{{ t('lobby.yourName') }}</span>
      <PlayerName :name="player.name" />
      <p class="note ui-hint">{{ t('customize.steamName') }}</p>
    </div>
    <BatterGrid :player="player" />
    <OutfitShop :player="player" />
  </div>
</template>

<style scoped>
/* The batter stands in the last two fifths of the window. */
.customize {
  align-self: center;
  width: 42rem;
  max-height: 100%;
  margin-left: max(0rem, 30vw - 21.9rem);
}

.note {
  flex: none;
  margin-left: auto;
}
</style>

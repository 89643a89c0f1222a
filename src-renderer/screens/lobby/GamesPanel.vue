<script setup lang="ts">
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import BatterPicker from '../../components/BatterPicker.vue';
import NearbyGames from './NearbyGames.vue';
import SteamGames from './SteamGames.vue';

defineProps<{ state: AppState }>();
</script>

<template>
  <div class="ui-panel ui-scroll">
    <h2>{{ t('pick.yourBatter') }}</h2>
    <BatterPicker :player="state.player" />
    <SteamGames v-if="state.backend === 'steam'" class="games" :busy="state.status !== 'offline'" />
    <NearbyGames v-else class="games" :state="state" />
  </div>
</template>

<style scoped>
.games {
  padding-top: var(--gap);
  border-top: var(--line) solid var(--ink-line);
}
</style>

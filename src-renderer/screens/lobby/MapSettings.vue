<script setup lang="ts">
import { Eye, Hammer } from '@lucide/vue';
import { computed } from 'vue';
import type { Settings } from '@shared/bridge/settings';
import type { AppState, TableView } from '@shared/bridge/view';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import DailySwitch from '../../components/DailySwitch.vue';
import DifficultyPicker from '../../components/DifficultyPicker.vue';
import KeepParkButton from '../../components/KeepParkButton.vue';
import LengthPicker from '../../components/LengthPicker.vue';
import ParkCaption from '../../components/ParkCaption.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import RulesCaption from '../../components/RulesCaption.vue';
import RulesPicker from '../../components/RulesPicker.vue';
import { useScreenStore } from '../../stores/screen';
import ParkGallery from './ParkGallery.vue';
import ParkPicture from './ParkPicture.vue';
import { useTableSettings } from './use-table-settings';

const SERIES: readonly Settings['series'][] = [1, 2, 3];

const props = defineProps<{ table: TableView; player: AppState['player']; hosting: boolean }>();
const { refusal, set } = useTableSettings();
const screens = useScreenStore();
const settings = computed(() => props.table.settings);
const series = computed(() => t('pick.seriesValue', { crowns: settings.value.series }));
</script>

<template>
  <section class="map ui-stack" :aria-label="t('pick.map')">
    <template v-if="hosting">
      <ParkGallery :value="settings.park" :open="player.difficulties" @pick="(park) => set({ park })">
        <button
          class="own-parks ui-tile"
          :aria-pressed="settings.park === 'handmade'"
          @click="screens.parkListOpen = true"
        >
          <Hammer />{{ t('parkList.heading') }}
        </button>
      </ParkGallery>
      <ParkCaption class="caption" :park="settings.park" :handmade="table.handmade" :rules="settings.rules" />
      <KeepParkButton v-if="table.handmade" :park="table.handmade" unless-owned />
      <RulesPicker :value="settings.rules" @pick="(rules) => set({ rules })" />
      <DifficultyPicker
        :value="settings.difficulty"
        :unlocked="settings.park === 'handmade' ? DIFFICULTY_IDS : player.difficulties[settings.park]"
        @pick="(difficulty) => set({ difficulty })"
      />
      <LengthPicker :value="settings.innings" @pick="(innings) => set({ innings })" />
      <CyclePicker
        :options="SERIES"
        :value="settings.series"
        :noun="t('pick.seriesNoun')"
        @pick="(crowns) => set({ series: crowns })"
      >
        {{ series }}
      </CyclePicker>
      <div class="ui-stack">
        <DailySwitch :on="settings.daily" @set="set" />
        <RefusalBubble :refusal="refusal" />
      </div>
    </template>
    <template v-else>
      <ParkPicture :park="table.handmade ?? settings.park" />
      <ParkCaption class="caption" :park="settings.park" :handmade="table.handmade" :rules="settings.rules" />
      <button v-if="table.editing" class="ui-button" @click="screens.watchesBuild = true">
        <Eye />{{ t('editor.seePark') }}
      </button>
      <KeepParkButton v-else-if="table.handmade" :park="table.handmade" />
      <div class="ui-shown ui-well"><RulesCaption :rules="settings.rules" /></div>
      <p class="picks ui-shown ui-well">
        <span>{{ t(`difficulty.${settings.difficulty}`) }}</span>
        <span>{{ t('pick.innings', { innings: settings.innings }) }}</span>
        <span>{{ series }}</span>
        <span v-if="settings.daily" class="ui-pill accent">{{ t('pick.daily') }}</span>
      </p>
      <p class="caption ui-hint">{{ t('pick.hostPicks') }}</p>
    </template>
  </section>
</template>

<style scoped>
.map {
  gap: 0.4rem;
}

.caption {
  font-weight: 800;
  text-align: center;
}

.own-parks {
  align-items: center;
  justify-content: center;
  gap: 0;
  padding: 0.1rem;
  font: 400 1rem / 1.1 var(--font-display);
  text-align: center;
}

.picks {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  column-gap: 0.6rem;
}
</style>

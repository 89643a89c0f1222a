<script setup lang="ts">
import { computed } from 'vue';
import { HOST_LEAVE_RULES, type Settings } from '@shared/bridge/settings';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import DailySwitch from '../../components/DailySwitch.vue';
import DifficultyPicker from '../../components/DifficultyPicker.vue';
import LengthPicker from '../../components/LengthPicker.vue';
import ParkPicker from '../../components/ParkPicker.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';

const SERIES: readonly Settings['series'][] = [1, 2, 3];
const ROWS = ['park', 'difficulty', 'length', 'series', 'hostLeaves'] as const;

const props = defineProps<{ settings: Settings; player: AppState['player']; hosting: boolean }>();
const { refusal, ask } = useRefusal();

const picked = computed(() => {
  const { park, difficulty, innings, series, onHostLeave } = props.settings;
  return {
    park: t(`park.${park}`),
    difficulty: t(`difficulty.${difficulty}`),
    length: t('pick.innings', { innings }),
    series: t('pick.seriesValue', { crowns: series }),
    hostLeaves: t(`pick.hostLeaves.${onHostLeave}`),
  };
});
</script>

<template>
  <section class="ui-stack" :aria-label="t('pick.map')">
    <header class="ui-row">
      <h2 class="ui-grow">{{ t('pick.map') }}</h2>
      <DailySwitch v-if="hosting" :on="settings.daily" @set="(daily) => ask('setSettings', { daily })" />
      <template v-else>
        <span v-if="settings.daily" class="ui-pill accent">{{ t('pick.daily') }}</span>
        <p class="ui-caption">{{ t('pick.hostPicks') }}</p>
      </template>
    </header>
    <dl>
      <template v-for="row in ROWS" :key="row">
        <dt class="ui-caption">{{ t(`pick.${row}`) }}</dt>
        <dd v-if="!hosting" class="shown ui-well">
          {{ picked[row] }}
          <p v-if="row === 'park'" class="ui-hint">{{ t(`park.${settings.park}.twist`) }}</p>
        </dd>
        <dd v-else>
          <ParkPicker
            v-if="row === 'park'"
            :value="settings.park"
            :open="player.difficulties"
            @pick="(park) => ask('setSettings', { park })"
          />
          <DifficultyPicker
            v-else-if="row === 'difficulty'"
            :value="settings.difficulty"
            :unlocked="player.difficulties[settings.park]"
            @pick="(difficulty) => ask('setSettings', { difficulty })"
          />
          <LengthPicker
            v-else-if="row === 'length'"
            :value="settings.innings"
            @pick="(innings) => ask('setSettings', { innings })"
          />
          <CyclePicker
            v-else-if="row === 'series'"
            :options="SERIES"
            :value="settings.series"
            :noun="t('pick.seriesNoun')"
            @pick="(series) => ask('setSettings', { series })"
          >
            {{ picked.series }}
          </CyclePicker>
          <CyclePicker
            v-else
            :options="HOST_LEAVE_RULES"
            :value="settings.onHostLeave"
            :noun="t('pick.hostLeavesNoun')"
            @pick="(onHostLeave) => ask('setSettings', { onHostLeave })"
          >
            {{ picked.hostLeaves }}
          </CyclePicker>
        </dd>
      </template>
    </dl>
    <RefusalBubble :refusal="refusal" />
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: var(--label-width) minmax(0, 1fr);
  align-items: center;
  row-gap: 0.3rem;
}

.shown {
  padding: 0.45rem 0;
  font-weight: 800;
  text-align: center;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { HOST_LEAVE_RULES, type Settings } from '@shared/bridge/settings';
import type { AppState } from '@shared/bridge/view';
import { PARK_IDS, PARKS } from '@shared/game/content/parks';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import DifficultyPicker from '../../components/DifficultyPicker.vue';
import LengthPicker from '../../components/LengthPicker.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';

const SERIES: readonly Settings['series'][] = [1, 2, 3];
const ROWS = ['park', 'difficulty', 'length', 'series', 'hostLeaves'] as const;

const props = defineProps<{ settings: Settings; player: AppState['player']; hosting: boolean }>();
const { refusal, ask } = useRefusal();

const parks = computed(() => PARK_IDS.filter((park) => props.player.difficulties[park].length > 0));
const picked = computed(() => {
  const { park, difficulty, innings, series, onHostLeave } = props.settings;
  return {
    park: PARKS[park].name,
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
      <p v-if="!hosting" class="ui-caption">{{ t('pick.hostPicks') }}</p>
    </header>
    <dl>
      <template v-for="row in ROWS" :key="row">
        <dt class="ui-caption">{{ t(`pick.${row}`) }}</dt>
        <dd v-if="!hosting" class="shown ui-well">{{ picked[row] }}</dd>
        <dd v-else>
          <CyclePicker
            v-if="row === 'park'"
            :options="parks"
            :value="settings.park"
            :noun="t('pick.parkNoun')"
            @pick="(park) => ask('setSettings', { park })"
          >
            {{ picked.park }}
          </CyclePicker>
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
  font-weight: 800;
  line-height: var(--control);
  text-align: center;
}
</style>

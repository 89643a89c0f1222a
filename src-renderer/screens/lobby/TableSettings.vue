<script setup lang="ts">
import { Eye, Hammer } from '@lucide/vue';
import { computed } from 'vue';
import { HOST_LEAVE_RULES, type Settings } from '@shared/bridge/settings';
import type { AppState, TableView } from '@shared/bridge/view';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import DailySwitch from '../../components/DailySwitch.vue';
import DifficultyPicker from '../../components/DifficultyPicker.vue';
import KeepParkButton from '../../components/KeepParkButton.vue';
import LengthPicker from '../../components/LengthPicker.vue';
import ParkCaption from '../../components/ParkCaption.vue';
import ParkPicker from '../../components/ParkPicker.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import RulesCaption from '../../components/RulesCaption.vue';
import RulesPicker from '../../components/RulesPicker.vue';
import { useRefusal } from '../../components/use-refusal';
import { useAppStore } from '../../stores/app';
import { useScreenStore } from '../../stores/screen';

const SERIES: readonly Settings['series'][] = [1, 2, 3];
const ROWS = ['rules', 'park', 'difficulty', 'length', 'hostLeaves'] as const;

const props = defineProps<{ table: TableView; player: AppState['player']; hosting: boolean }>();
const { refusal, ask } = useRefusal();
const [app, screens] = [useAppStore(), useScreenStore()];
const settings = computed(() => props.table.settings);

/** The map is remembered as the table has it afterwards, since a new park can change the difficulty. */
async function set(changes: Partial<Settings>): Promise<void> {
  const table = (await ask('setSettings', changes)).ok && app.state?.table;
  if (!table) return;
  const { park, difficulty, innings, rules, daily, series, onHostLeave } = table.settings;
  // A handmade park is remembered where it is picked, with its file.
  const map = { difficulty, ...(park !== 'handmade' && { park, file: null }) };
  await app.request('rememberPicks', { table: { ...map, innings, rules, daily, series, onHostLeave } });
}

const picked = computed(() => {
  const { difficulty, innings, series, onHostLeave } = settings.value;
  return {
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
      <template v-if="hosting">
        <button class="ui-button" @click="screens.parkListOpen = true"><Hammer />{{ t('parkList.heading') }}</button>
        <DailySwitch :on="settings.daily" @set="(daily) => set({ daily })" />
      </template>
      <template v-else>
        <span v-if="settings.daily" class="ui-pill accent">{{ t('pick.daily') }}</span>
        <button v-if="table.editing" class="ui-button" @click="screens.watchesBuild = true">
          <Eye />{{ t('editor.seePark') }}
        </button>
        <KeepParkButton v-else-if="table.handmade" :park="table.handmade" />
        <p v-else class="ui-caption">{{ t('pick.hostPicks') }}</p>
      </template>
    </header>
    <dl>
      <template v-for="row in ROWS" :key="row">
        <dt :class="hosting && row === 'length' ? 'ui-unseen' : 'ui-caption'">{{ t(`pick.${row}`) }}</dt>
        <dd v-if="!hosting" class="shown ui-well">
          <ParkCaption v-if="row === 'park'" :park="settings.park" :handmade="table.handmade" :rules="settings.rules" />
          <RulesCaption v-else-if="row === 'rules'" :rules="settings.rules" />
          <p v-else-if="row === 'length'" class="pair">
            <span>{{ picked.length }}</span><span>{{ picked.series }}</span>
          </p>
          <template v-else>{{ picked[row] }}</template>
        </dd>
        <dd v-else class="choice" :class="row">
          <RulesPicker v-if="row === 'rules'" :value="settings.rules" @pick="(rules) => set({ rules })" />
          <ParkPicker
            v-else-if="row === 'park'"
            :rules="settings.rules"
            :value="settings.park"
            :handmade="table.handmade"
            :open="player.difficulties"
            @pick="(park) => set({ park })"
          />
          <DifficultyPicker
            v-else-if="row === 'difficulty'"
            :value="settings.difficulty"
            :unlocked="settings.park === 'handmade' ? DIFFICULTY_IDS : player.difficulties[settings.park]"
            @pick="(difficulty) => set({ difficulty })"
          />
          <template v-else-if="row === 'length'">
            <LengthPicker :value="settings.innings" @pick="(innings) => set({ innings })" />
            <CyclePicker
              :options="SERIES"
              :value="settings.series"
              :noun="t('pick.seriesNoun')"
              @pick="(series) => set({ series })"
            >
              {{ picked.series }}
            </CyclePicker>
          </template>
          <CyclePicker
            v-else
            :options="HOST_LEAVE_RULES"
            :value="settings.onHostLeave"
            :noun="t('pick.hostLeavesNoun')"
            @pick="(onHostLeave) => set({ onHostLeave })"
          >
            {{ picked.hostLeaves }}
          </CyclePicker>
          <KeepParkButton v-if="row === 'park' && table.handmade" :park="table.handmade" unless-owned />
        </dd>
      </template>
    </dl>
    <RefusalBubble :refusal="refusal" />
  </section>
</template>

<style scoped>
/* Its buttons take no more of the panel's height than its words do. */
header {
  height: 1.7rem;
}

dl {
  display: grid;
  grid-template-columns: var(--label-width) minmax(0, 1fr);
  align-items: center;
  row-gap: 0.3rem;
}

.choice {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
}

/* A run's length and the series' share a row, and need no label. */
.length {
  grid-column: 1 / -1;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
}

.pair {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  column-gap: 0.6rem;
}

.shown {
  padding: 0.45rem 0;
  font-weight: 800;
  text-align: center;
}

@media (width < 1200px) {
  :root:not([data-text-size='normal']) header :deep(.lucide) {
    display: none;
  }
}
</style>

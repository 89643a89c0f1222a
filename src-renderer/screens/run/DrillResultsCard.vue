<script setup lang="ts">
import { Check, LogOut, Play, RotateCcw, Timer } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { LATENCY_MS } from '@shared/bridge/preferences';
import type { AppState } from '@shared/bridge/view';
import { clamp } from '@shared/core/geometry';
import { medalFor } from '@shared/game/awards';
import type { DrillId } from '@shared/game/content/drills';
import { t } from '@shared/text/say';
import { DRILL_ICONS } from '../../components/icons';
import MedalLadder from '../../components/MedalLadder.vue';
import MenuCard from '../../components/MenuCard.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import type { Results } from '../../stores/run-digest';
import { type TitleTab, useMenuStore } from '../../stores/menus';
import { useScreenStore } from '../../stores/screen';
import RewardList from './RewardList.vue';

const props = defineProps<{ state: AppState; runId: number; drill: DrillId; results: Results }>();
const menus = useMenuStore();
const screens = useScreenStore();
const { refusal, ask } = useRefusal();
const leaveButton = useTemplateRef<HTMLElement>('leaveButton');

const medal = computed(() => (props.drill === 'medal' ? medalFor(props.results.score) : null));
const heading = computed(() => {
  if (props.drill === 'lesson') return t(props.results.won ? 'cage.lessonDone' : 'cage.lessonSkipped');
  if (props.drill === 'timing') return t('drill.timing');
  return medal.value ? t('cage.medalWon', { medal: t(`medal.${medal.value}`) }) : t('cage.noMedal');
});

/** The swings were measured against this offset, so the error is added to it and never to a later one. */
const offsetMs = ref(props.state.preferences.latencyMs);
const errorMs = computed(() => Math.round(props.results.typicalErrorMs ?? 0));
const betterMs = computed(() => clamp(offsetMs.value + errorMs.value, LATENCY_MS.min, LATENCY_MS.max));
const canApply = computed(() => props.drill === 'timing' && betterMs.value !== props.state.preferences.latencyMs);
const typical = computed(() =>
  errorMs.value === 0
    ? t('cage.onTime')
    : t('cage.error', { ms: Math.abs(errorMs.value), side: errorMs.value > 0 ? 'late' : 'early' }),
);

async function apply(): Promise<void> {
  leaveButton.value?.focus();
  await ask('setPreferences', { latencyMs: betterMs.value });
}

async function leaveFor(tab: TitleTab): Promise<void> {
  menus.tab = tab;
  await screens.leaveToTitle();
}
</script>

<template>
  <MenuCard :label="t('results.heading')" interrupts>
    <component :is="DRILL_ICONS[drill]" class="emblem" :style="medal && { color: `var(--${medal})` }" />
    <h2>{{ heading }}</h2>
    <p v-if="drill === 'lesson'">
      {{ results.won ? t('cage.lessonNext') : t('cage.lessonSkippedNext', { achievement: t('achievement.LESSON') }) }}
    </p>
    <template v-else-if="drill === 'medal'">
      <p class="figure ui-well" data-testid="score">{{ t('menu.number', { value: results.score }) }}</p>
      <MedalLadder :score="results.score" />
      <RewardList v-if="state.player.rewards?.runId === runId" :rewards="state.player.rewards" />
    </template>
    <p v-else-if="results.typicalErrorMs === null">{{ t('cage.tooFew') }}</p>
    <template v-else>
      <h3 class="ui-caption">{{ t('cage.typical') }}</h3>
      <p class="figure ui-well">{{ typical }}</p>
      <p v-if="!canApply" role="status">
        {{ t(betterMs === offsetMs ? 'cage.keep' : 'cage.applied', { ms: betterMs }) }}
      </p>
    </template>
    <div class="ui-stack">
      <button v-if="canApply" class="ui-button primary large" @click="apply">
        <Check />{{ t('cage.apply', { ms: betterMs }) }}
      </button>
      <template v-if="drill === 'lesson'">
        <button class="ui-button primary large" @click="leaveFor('play')">
          <Play fill="currentColor" />{{ t('cage.toPlay') }}
        </button>
        <button class="ui-button" @click="ask('playDrill', { drill: 'timing' })">
          <Timer />{{ t('cage.start.timing') }}
        </button>
      </template>
      <button
        class="ui-button"
        :class="{ primary: drill !== 'lesson' && !canApply }"
        @click="ask('playDrill', { drill })"
      >
        <RotateCcw />{{ t('cage.again') }}
      </button>
      <button ref="leaveButton" class="ui-button" @click="leaveFor('cage')"><LogOut />{{ t('cage.leave') }}</button>
      <RefusalBubble :refusal="refusal" />
    </div>
  </MenuCard>
</template>

<style scoped>
.emblem {
  align-self: center;
  margin-bottom: -0.5rem;
  color: var(--chalk-dim);
  font-size: 3rem;
  stroke-width: 2;
}

h2 {
  text-transform: uppercase;
}

.figure {
  padding: 0.5rem;
  color: var(--accent);
  font: 400 2.8rem / 1.05 var(--font-display);
}
</style>

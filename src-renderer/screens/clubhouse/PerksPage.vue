<script setup lang="ts">
import { Route, Star } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { PERK_IDS, type PerkId, PERKS } from '@shared/game/content/perks';
import { rosterOf, RULESET_TERMS } from '@shared/game/rules';
import { PERK_GOALS } from '@shared/progress/goals';
import { t } from '@shared/text/say';
import ArtPicture from '../../art/ArtPicture.vue';
import ChoiceRow from '../../components/ChoiceRow.vue';
import GoalLine from './GoalLine.vue';

type Family = (typeof PERKS)[PerkId]['family'];

const FAMILIES = [...new Set(PERK_IDS.map((id) => PERKS[id].family))];
const IN_CLASSIC = rosterOf(RULESET_TERMS.classic).perks;

const props = defineProps<{ player: AppState['player'] }>();
const shown = ref<Family>('spot');

function perksOf(family: Family): PerkId[] {
  return PERK_IDS.filter((id) => PERKS[id].family === family);
}

const choices = computed(() =>
  FAMILIES.map((family) => {
    const all = perksOf(family);
    const done = all.filter((id) => props.player.perks.includes(id)).length;
    return { value: family, text: t(`family.${family}`), note: t('goal.progress', { done, atLeast: all.length }) };
  }),
);
</script>

<template>
  <div class="perks ui-panel">
    <p>
      {{ t('perks.open', { open: player.perks.length, all: PERK_IDS.length }) }}
      <span class="ui-hint">{{ t(player.perks.length < PERK_IDS.length ? 'perks.howToOpen' : 'perks.stacking') }}</span>
      <span class="legend ui-hint"><Route class="routes" />{{ t('perks.routesOnly') }}</span>
    </p>
    <ChoiceRow class="families" :label="t('perks.family')" :value="shown" :choices="choices" @pick="shown = $event" />
    <div :key="shown" class="ui-scroll" role="group" tabindex="0" :aria-label="t('tab.perks')">
      <section>
        <article
          v-for="perk in perksOf(shown)"
          :key="perk"
          class="ui-tile"
          :class="{ locked: !player.perks.includes(perk) }"
        >
          <ArtPicture class="picture" :of="{ kind: 'perks', id: perk }" :locked="!player.perks.includes(perk)" />
          <div class="words ui-grow">
            <div class="title ui-row">
              <h2 class="ui-name">{{ t(`perk.${perk}`) }}</h2>
              <Route
                v-if="!IN_CLASSIC.includes(perk)"
                class="routes"
                role="img"
                aria-hidden="false"
                :aria-label="t('perks.routesOnly')"
              />
              <span v-if="PERKS[perk].rare" class="rare ui-pill"
                ><Star fill="currentColor" />{{ t('perks.rare') }}</span
              >
            </div>
            <p class="ui-hint">{{ t(`perk.${perk}.effect`) }}</p>
            <GoalLine v-if="!player.perks.includes(perk)" :goal="PERK_GOALS[perk]" :career="player.career" />
          </div>
        </article>
      </section>
    </div>
  </div>
</template>

<style scoped>
.perks {
  place-self: start center;
  width: min(100%, 68rem);
  max-height: 100%;
}

section {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
  gap: 0.4rem;
}

.legend {
  display: inline-flex;
  float: right;
  align-items: center;
  gap: 0.3rem;
}

.routes {
  color: var(--chalk-dim);
}

.families {
  flex: none;
}

.title {
  flex-wrap: wrap;
  gap: 0 0.4rem;
}

article {
  flex-direction: row;
  align-items: center;
  gap: 0.6rem;
  padding: 0.35rem;
}

.picture {
  height: calc(var(--unit) * 5.8);
}

.words {
  display: grid;
  gap: 0.15rem;
}

.locked h2 {
  color: var(--chalk-dim);
}

.rare {
  margin-left: auto;
  background: var(--ink-well);
  color: var(--gold);
}
</style>

<script setup lang="ts">
import { Route, Star } from '@lucide/vue';
import type { AppState } from '@shared/bridge/view';
import { PERK_IDS, PERKS } from '@shared/game/content/perks';
import { rosterOf, RULESET_TERMS } from '@shared/game/rules';
import { PERK_GOALS } from '@shared/progress/goals';
import { t } from '@shared/text/say';
import { PERK_ICONS } from '../../components/icons';
import GoalLine from './GoalLine.vue';

const FAMILIES = [...new Set(PERK_IDS.map((id) => PERKS[id].family))].map((family) => ({
  family,
  perks: PERK_IDS.filter((id) => PERKS[id].family === family),
}));
const IN_CLASSIC = rosterOf(RULESET_TERMS.classic).perks;

defineProps<{ player: AppState['player'] }>();
</script>

<template>
  <div class="perks ui-panel ui-scroll" role="group" tabindex="0" :aria-label="t('tab.perks')">
    <p>
      {{ t('perks.open', { open: player.perks.length, all: PERK_IDS.length }) }}
      <span class="ui-hint">{{ t(player.perks.length < PERK_IDS.length ? 'perks.howToOpen' : 'perks.stacking') }}</span>
      <span class="legend ui-hint"><Route class="routes" />{{ t('perks.routesOnly') }}</span>
    </p>
    <div class="ui-stack">
      <section v-for="{ family, perks } in FAMILIES" :key="family" :style="{ '--tint': `var(--${family})` }">
        <h2>{{ t(`family.${family}`) }}</h2>
        <article v-for="perk in perks" :key="perk" class="ui-tile" :class="{ locked: !player.perks.includes(perk) }">
          <div class="title ui-row">
            <component :is="PERK_ICONS[perk]" class="icon" />
            <h3 class="ui-name">{{ t(`perk.${perk}`) }}</h3>
            <Route
              v-if="!IN_CLASSIC.includes(perk)"
              class="routes"
              role="img"
              aria-hidden="false"
              :aria-label="t('perks.routesOnly')"
            />
            <span v-if="PERKS[perk].rare" class="rare ui-pill"><Star fill="currentColor" />{{ t('perks.rare') }}</span>
          </div>
          <p class="ui-hint">{{ t(`perk.${perk}.effect`) }}</p>
          <GoalLine v-if="!player.perks.includes(perk)" :goal="PERK_GOALS[perk]" :career="player.career" />
        </article>
      </section>
    </div>
  </div>
</template>

<style scoped>
.perks {
  place-self: center;
  width: min(100%, 72rem);
  max-height: 100%;
}

section {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13.5rem, 1fr));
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

h2 {
  grid-column: 1 / -1;
  padding: 0.2rem 0.7rem;
  border-radius: var(--radius);
  background: var(--tint);
  color: var(--ink);
}

.title {
  flex-wrap: wrap;
  gap: 0 0.4rem;
}

.icon {
  color: var(--tint);
  font-size: 1.3rem;
}

.locked .icon,
.locked h3 {
  color: var(--chalk-dim);
}

.rare {
  margin-left: auto;
  background: var(--ink-well);
  color: var(--gold);
}
</style>

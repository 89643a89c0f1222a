<script setup lang="ts">
import { Check, Layers, Star } from '@lucide/vue';
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { PERK_SET } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import { PERK_ICONS } from '../../components/icons';

/**
 * `picked` is null until the player has chosen, and `gift` says how it stands with the friend whom they are choosing for.
 * `inSet` is which card of a set it would be. The card is never disabled outright, so that it keeps the focus.
 */
defineProps<{ perk: PerkId; held: number; inSet?: number; picked: boolean | null; gift?: 'fits' | 'noRoom' }>();
</script>

<template>
  <button
    class="perk"
    :class="{ passed: picked === false }"
    :style="{ '--tint': `var(--${PERKS[perk].family})` }"
    :aria-disabled="picked !== null || gift === 'noRoom'"
    data-testid="perk-card"
  >
    <span class="band ui-row">
      {{ t(`family.${PERKS[perk].family}`) }}
      <span v-if="inSet" class="pips" role="img" :aria-label="t('draft.set', { count: inSet, cards: PERK_SET.cards })">
        <i v-for="card in PERK_SET.cards" :key="card" :class="{ filled: card <= inSet }" />
      </span>
      <span v-if="PERKS[perk].rare" class="rare ui-pill"><Star fill="currentColor" />{{ t('perks.rare') }}</span>
    </span>
    <span class="emblem"><component :is="PERK_ICONS[perk]" /></span>
    <span class="name">{{ t(`perk.${perk}`) }}</span>
    <span class="effect">{{ t(`perk.${perk}.effect`) }}</span>
    <span v-if="picked" class="ui-pill good"><Check />{{ t(gift ? 'draft.given' : 'draft.picked') }}</span>
    <span v-else-if="gift === 'noRoom' && picked === null" class="ui-pill bad">{{ t('draft.noRoom') }}</span>
    <span v-else-if="inSet === PERK_SET.cards" class="ui-pill good">{{ t('draft.completesSet', PERK_SET) }}</span>
    <span v-else-if="held > 0" class="ui-pill"
      ><Layers />{{ t(gift ? 'draft.theyHold' : 'draft.held', { count: held }) }}</span
    >
  </button>
</template>

<style scoped>
.perk {
  display: grid;
  grid-template-rows: auto auto auto minmax(2.8rem, 1fr) 1.4rem;
  gap: 0.4rem;
  justify-items: center;
  padding-bottom: 0.6rem;
  overflow: hidden;
  border: var(--line) solid var(--tint);
  border-radius: var(--radius-panel);
  background: var(--ink-raised);
  transition: translate 0.12s;
}

.perk[aria-disabled='false']:is(:hover, :focus-visible) {
  background: var(--ink-button);
  translate: 0 -0.25rem;
}

.perk[aria-disabled='true'] {
  cursor: default;
}

.passed {
  opacity: 0.4;
}

.band {
  justify-content: space-between;
  width: 100%;
  height: 2rem;
  padding: 0 0.5rem 0 0.8rem;
  background: var(--tint);
  color: var(--ink);
  font: 400 1.1rem / 1 var(--font-display);
  letter-spacing: 0.06em;
}

.pips {
  display: flex;
  gap: 0.15rem;
  margin-right: auto;
}

.pips i {
  width: 0.6rem;
  aspect-ratio: 1;
  border: 2px solid var(--ink);
  border-radius: 50%;
}

.pips .filled {
  background: var(--ink);
}

.rare {
  background: var(--ink);
  color: var(--gold);
}

.emblem {
  display: grid;
  place-items: center;
  width: calc(var(--unit) * 4.6);
  aspect-ratio: 1;
  margin-top: 0.4rem;
  border-radius: 50%;
  background: var(--ink-well);
  color: var(--tint);
  font-size: calc(var(--unit) * 2.3);
}

.name {
  font: 400 1.7rem / 1.1 var(--font-display);
  letter-spacing: 0.03em;
}

.effect {
  padding: 0 0.6rem;
}

/* Larger text takes the emblem's row, so the emblem goes beside the name. */
:root:not([data-text-size='normal']) .perk {
  grid-template: auto auto minmax(2.8rem, 1fr) 1.4rem / 1fr auto auto 1fr;
  align-items: center;

  .band,
  .effect,
  > .ui-pill {
    grid-column: 1 / -1;
    align-self: start;
  }

  .emblem {
    grid-column: 2;
    width: 2.2rem;
    margin-top: 0;
    font-size: 1.3rem;
  }

  @media (height < 700px) {
    row-gap: 0.15rem;
    padding-bottom: 0.3rem;

    .name {
      font-size: 1.4rem;
    }

    .effect {
      padding: 0 0.3rem;
      line-height: 1.1;
    }
  }
}
</style>

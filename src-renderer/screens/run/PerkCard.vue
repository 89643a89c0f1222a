<script setup lang="ts">
import { Check, Layers, Star } from '@lucide/vue';
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { PERK_SET } from '@shared/game/tuning';
import { t } from '@shared/text/say';
import ArtPicture from '../../art/ArtPicture.vue';

/**
 * `picked` is null until the player has chosen, and `gift` says how it stands with the friend whom they are choosing for.
 * `inSet` is which card of a set it would be. The card is never disabled outright, so that it keeps the focus.
 */
defineProps<{ perk: PerkId; held: number; inSet?: number; picked: boolean | null; gift?: 'fits' | 'noRoom' }>();
</script>

<template>
  <button
    class="perk"
    :class="{ passed: picked === false, foiled: PERKS[perk].rare }"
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
    <ArtPicture class="picture" :of="{ kind: 'perks', id: perk }" shimmers />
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
/* The picture gives up height when the draft is short of it. */
.perk {
  --frame: var(--tint);

  display: grid;
  grid-template:
    'band' min-content
    'picture' minmax(0, 11.5rem)
    'name' min-content
    'effect' minmax(min-content, 1fr) / 100%;
  justify-items: center;
  padding-bottom: 0.5rem;
  overflow: hidden;
  border: 0.22rem solid transparent;
  border-radius: var(--radius-panel);
  background:
    linear-gradient(var(--face, var(--ink-raised)) 0 0) padding-box,
    var(--frame) border-box;
  transition: translate 0.12s;
}

.foiled {
  --frame: var(--foil);

  box-shadow: 0 0 0.9rem rgb(255 216 74 / 45%);
}

.perk[aria-disabled='false']:is(:hover, :focus-visible) {
  --face: var(--ink-button);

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
  height: 1.7rem;
  padding: 0 0.4rem 0.15rem 0.6rem;
  background: var(--frame);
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

.perk .picture {
  grid-area: picture;
  width: 100%;
  height: 100%;
  aspect-ratio: auto;
  border-block: 0.17rem solid var(--ink);
  border-radius: 0;
  box-shadow: none;
}

.name {
  grid-area: name;
  margin-top: 0.25rem;
  font: 400 1.7rem / 1.1 var(--font-display);
  letter-spacing: 0.03em;
}

.effect {
  grid-area: effect;
  min-height: 3lh;
  padding: 0 0.5rem;
  line-height: 1.15;
}

.perk > .ui-pill {
  z-index: 1;
  grid-area: picture;
  align-self: end;
  margin-bottom: 0.1rem;
  box-shadow: 0 0 0 0.14rem var(--ink);
}

/* The largest text takes the picture's row, so the picture goes beside the name. */
:root[data-text-size='largest'] .perk {
  grid-template:
    'band band' min-content
    'picture name' minmax(min-content, 5rem)
    'effect effect' minmax(min-content, 1fr)
    'state state' 1.35rem / 40% 1fr;
  padding-bottom: 0.2rem;

  .band {
    grid-area: band;
  }

  .picture {
    border: 0;
    border-bottom-right-radius: var(--radius);
  }

  .name {
    align-self: center;
    margin: 0;
    font-size: 1.3rem;
  }

  .effect {
    padding: 0.15rem 0.3rem 0;
    line-height: 1.1;
  }

  > .ui-pill {
    grid-area: state;
    margin: 0;
  }
}
</style>

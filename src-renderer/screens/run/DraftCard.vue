<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import type { RunView } from '@shared/bridge/view';
import type { PerkId } from '@shared/game/content/perks';
import { t } from '@shared/text/say';
import { PITCHER_ICONS } from '../../components/icons';
import MenuCard from '../../components/MenuCard.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { usePrompts } from '../../input/prompts';
import type { Draft, RunDigest } from '../../stores/run-digest';
import DraftTimer from './DraftTimer.vue';
import DraftWait from './DraftWait.vue';
import PerkCard from './PerkCard.vue';
import TeamHands from './TeamHands.vue';

const props = defineProps<{ run: RunView; digest: RunDigest; draft: Draft; hosting: boolean }>();
defineEmits<{ players: [] }>();
const { refusal, ask } = useRefusal();
const prompt = usePrompts();
const cards = useTemplateRef<HTMLElement>('cards');

/** Null for whoever only looks on: a watcher, or a player whose bot still has their place. */
const place = computed(() => (props.digest.benched ? null : props.digest.place));
const hand = computed(() => (place.value === null ? undefined : props.draft.hands[place.value]));
const choosing = computed(() => hand.value?.picked === null && hand.value.cards.length > 0);
const heading = computed(() => {
  if (!hand.value) return t('draft.watching');
  return t(choosing.value ? 'draft.pick' : 'draft.waiting');
});

function copiesOf(perk: PerkId): number {
  return place.value === null ? 0 : (props.digest.team[place.value]?.perks.filter((id) => id === perk).length ?? 0);
}

async function pick(card: number): Promise<void> {
  if (choosing.value) await ask('pick', { card });
}

async function reroll(): Promise<void> {
  // The button goes with its last use, and would take the focus with it.
  cards.value?.querySelector('button')?.focus();
  await ask('reroll', {});
}
</script>

<template>
  <MenuCard class="draft" :label="t('draft.label')" interrupts>
    <header class="ui-row">
      <div class="title ui-grow">
        <h2>{{ heading }}</h2>
        <p class="ui-hint">
          {{ t('draft.inning', { inning: draft.inning, innings: run.terms.innings, target: draft.target }) }}
        </p>
      </div>
      <DraftTimer v-if="draft.secondsLeft !== null" :seconds="draft.secondsLeft" />
    </header>
    <div class="pitcher ui-row ui-well">
      <span class="ui-caption">{{ t('draft.pitcher') }}</span>
      <component :is="PITCHER_ICONS[draft.pitcher]" class="icon" />
      <h3>{{ t(`pitcher.${draft.pitcher}`) }}</h3>
      <p class="ui-grow">{{ t(`pitcher.${draft.pitcher}.tell`) }}</p>
    </div>
    <template v-if="hand">
      <div ref="cards" class="cards">
        <PerkCard
          v-for="(perk, index) in hand.cards"
          :key="index"
          :data-first="index === (hand.picked ?? 0) ? '' : undefined"
          :perk="perk"
          :held="copiesOf(perk)"
          :picked="choosing ? null : index === hand.picked"
          @click="pick(index)"
        />
      </div>
      <div class="actions ui-row">
        <DraftWait v-if="!choosing" :run="run" :draft="draft" :hosting="hosting" @players="$emit('players')" />
        <p v-else-if="draft.hurried" class="hurried ui-grow" role="status">{{ t('draft.hurried') }}</p>
        <p v-else class="ui-hint ui-grow">{{ t('draft.hint', { confirm: prompt('confirm') }) }}</p>
        <button v-if="choosing && hand.rerollsLeft > 0" class="ui-button" @click="reroll">
          <Dices />{{ t('draft.reroll', { count: hand.rerollsLeft }) }}
        </button>
        <RefusalBubble :refusal="refusal" />
      </div>
    </template>
    <TeamHands :run="run" :team="digest.team" :hands="draft.hands" :except="place" />
  </MenuCard>
</template>

<style scoped>
.draft {
  --card-width: 52rem;
  --card-gap: 0.6rem;
}

header,
.pitcher,
.actions {
  text-align: left;
}

.pitcher {
  padding: 0.55rem 0.8rem;
}

.icon,
h3 {
  color: var(--accent);
  font-size: 1.4rem;
}

.cards {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.9rem;
  margin-top: 0.4rem;
}

.hurried {
  color: var(--accent);
}

.actions {
  min-height: var(--control);
}

/* The draft is against the clock, so larger text must not leave part of it to be scrolled to. */
:root:not([data-text-size='normal']) .draft {
  --card-gap: 0.3rem;
}

:root:not([data-text-size='normal']) .title {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 1rem;
}

@media (height < 700px) {
  :root:not([data-text-size='normal']) .draft {
    --card-padding: 0.4rem 0.7rem 0.5rem;
  }

  :root:not([data-text-size='normal']) .pitcher {
    padding-block: 0.2rem;
  }

  :root:not([data-text-size='normal']) .cards {
    gap: 0.5rem;
    margin-top: 0.2rem;
  }
}
</style>

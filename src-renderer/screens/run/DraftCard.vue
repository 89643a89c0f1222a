<script setup lang="ts">
import { Dices, Recycle } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { RunView } from '@shared/bridge/view';
import { type PerkId, PERKS } from '@shared/game/content/perks';
import { familyCount } from '@shared/game/perk-sets';
import { DRAFT, PERK_SET } from '@shared/game/tuning';
import { say, t } from '@shared/text/say';
import ArtPicture from '../../art/ArtPicture.vue';
import ChatButton from '../../components/chat/ChatButton.vue';
import { PITCHER_ICONS } from '../../components/icons';
import MenuCard from '../../components/MenuCard.vue';
import { bossNoteOf } from '../../components/play/hud/notes';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { formatScore } from '../../components/score';
import { useRefusal } from '../../components/use-refusal';
import { isolate } from '../../components/words';
import { usePrompts } from '../../input/prompts';
import type { Draft, RunDigest } from '../../stores/run-digest';
import DraftTimer from './DraftTimer.vue';
import DraftWait from './DraftWait.vue';
import HeldPerks from './HeldPerks.vue';
import PerkCard from './PerkCard.vue';
import { nameAt } from './run-words';
import TeamHands from './TeamHands.vue';

const props = defineProps<{ run: RunView; digest: RunDigest; draft: Draft; hosting: boolean; solo: boolean }>();
defineEmits<{ players: []; chat: [] }>();
const { refusal, ask } = useRefusal();
const prompt = usePrompts();
const cards = useTemplateRef<HTMLElement>('cards');

/** Null for whoever only looks on: a watcher, or a player whose bot still has their place. */
const place = computed(() => (props.digest.benched ? null : props.digest.place));
const by = computed(() => (props.digest.localIndex === undefined ? {} : { localIndex: props.digest.localIndex }));
const hand = computed(() => (place.value === null ? undefined : props.draft.hands[place.value]));
const choosing = computed(() => hand.value?.picked === null && hand.value.cards.length > 0);
const held = computed(() => (place.value === null ? [] : (props.digest.team[place.value]?.perks ?? [])));
const boss = computed(() => bossNoteOf(props.run.terms, props.draft.inning));
/** The friend whom this player is picking for. */
const taker = ref<number | null>(null);
/** The timer's pick is the player's own, whomever they were choosing for. */
const given = ref(false);
const takers = computed(() => (choosing.value ? (props.draft.takers?.flat() ?? []) : []));
const askedToTrade = ref(false);
const trading = computed(() => askedToTrade.value && choosing.value);

const heading = computed(() => {
  if (!hand.value) return t('draft.watching');
  if (!choosing.value) return t('draft.waiting');
  const onCouch = props.digest.localIndex !== undefined && place.value !== null;
  if (taker.value === null && onCouch && !trading.value)
    return t('couch.pick', { name: isolate(nameAt(props.run, place.value)) });
  if (taker.value === null) return t(trading.value ? 'draft.dropping' : 'draft.pick');
  return t('draft.giving', { name: isolate(nameAt(props.run, taker.value, props.digest.team[taker.value]?.batter)) });
});
const inningWords = computed(() => {
  const [{ inning, target }, { innings, endless }] = [props.draft, props.run.terms];
  return t(endless ? 'draft.endless' : 'draft.inning', { inning, innings, target: formatScore(target) });
});
const hint = computed(() => {
  const [oldest] = held.value;
  if (!props.draft.takers) return t('draft.hint', { confirm: prompt('confirm') });
  if (trading.value) return t('draft.droppingHint');
  if (taker.value !== null) return t('draft.givingHint');
  const full = oldest && held.value.length >= DRAFT.slots;
  return full ? t('draft.fullHint', { perk: t(`perk.${oldest}`) }) : t('draft.routesHint');
});

/** The perks of whoever would get the card. */
const holding = computed(() => (taker.value === null ? held.value : (props.digest.team[taker.value]?.perks ?? [])));

function copiesOf(perk: PerkId): number {
  return holding.value.filter((id) => id === perk).length;
}

/** Which card of a set this one would be, while it can still be picked under rules that have sets. */
function placeInSet(perk: PerkId): number | undefined {
  if (!props.draft.takers || !choosing.value) return undefined;
  return (familyCount({ perks: holding.value.map((id) => ({ id })) }, PERKS[perk].family) % PERK_SET.cards) + 1;
}

function giftOf(card: number): 'fits' | 'noRoom' | undefined {
  if (taker.value === null) return undefined;
  return props.draft.takers?.[card]?.includes(taker.value) ? 'fits' : 'noRoom';
}

async function focusCards(): Promise<void> {
  await nextTick();
  cards.value?.querySelector('button')?.focus();
}

async function pick(card: number): Promise<void> {
  if (!choosing.value || giftOf(card) === 'noRoom') return;
  given.value = taker.value !== null;
  await ask('pick', { card, ...(taker.value !== null && { to: taker.value }), ...by.value });
}

async function chooseFor(friend: number | null, trade = false): Promise<void> {
  [taker.value, askedToTrade.value] = [friend === taker.value ? null : friend, trade];
  await focusCards();
}

async function tradeIn(perk: number): Promise<void> {
  await Promise.all([chooseFor(null), ask('dropPerk', { perk, ...by.value })]);
}

async function reroll(): Promise<void> {
  // The button goes with its last use, and would take the focus with it.
  await Promise.all([focusCards(), ask('reroll', by.value)]);
}
</script>

<template>
  <MenuCard class="draft" :class="{ routes: draft.takers }" :label="t('draft.label')" interrupts>
    <header class="ui-row">
      <div class="title ui-grow">
        <h2>{{ heading }}</h2>
        <p class="ui-hint">{{ inningWords }}</p>
      </div>
      <ChatButton v-if="!solo" @click="$emit('chat')" />
      <DraftTimer v-if="draft.secondsLeft !== null" :seconds="draft.secondsLeft" />
    </header>
    <div v-if="boss" class="boss ui-row ui-well" data-testid="boss">
      <ArtPicture v-if="boss.boss" class="portrait" :of="{ kind: 'bosses', id: boss.boss }" />
      <h3>{{ say(boss.title) }}</h3>
      <p class="ui-grow">{{ say(boss.text) }}</p>
    </div>
    <div v-if="!trading" class="pitcher ui-row ui-well">
      <span class="ui-caption">{{ t('draft.pitcher') }}</span>
      <component :is="PITCHER_ICONS[draft.pitcher]" class="icon" />
      <h3>{{ t(`pitcher.${draft.pitcher}`) }}</h3>
      <p class="ui-grow">{{ t(`pitcher.${draft.pitcher}.tell`) }}</p>
    </div>
    <template v-if="hand">
      <div v-if="trading" ref="cards"><HeldPerks :perks="held" @choose="tradeIn" /></div>
      <div v-else ref="cards" class="cards">
        <PerkCard
          v-for="(perk, index) in hand.cards"
          :key="index"
          :data-first="index === (hand.picked ?? 0) ? '' : undefined"
          :perk="perk"
          :held="copiesOf(perk)"
          :in-set="placeInSet(perk)"
          :picked="choosing ? null : index === hand.picked"
          :gift="choosing || given ? giftOf(index) : undefined"
          @click="pick(index)"
        />
      </div>
      <div class="actions ui-row">
        <DraftWait v-if="!choosing" :run="run" :draft="draft" :hosting="hosting" @players="$emit('players')" />
        <p v-else-if="draft.hurried" class="hurried ui-grow" role="status">{{ t('draft.hurried') }}</p>
        <p v-else class="ui-hint ui-grow">{{ hint }}</p>
        <button v-if="trading || (choosing && taker !== null)" class="ui-button" @click="chooseFor(null)">
          {{ t('draft.back') }}
        </button>
        <button
          v-else-if="choosing && draft.takers && held.length > 0"
          class="ui-button"
          @click="chooseFor(null, true)"
        >
          <Recycle />{{ t('draft.drop') }}
        </button>
        <button v-if="choosing && !trading && hand.rerollsLeft > 0" class="ui-button" @click="reroll">
          <Dices />{{ t('draft.reroll', { count: hand.rerollsLeft }) }}
        </button>
        <RefusalBubble :refusal="refusal" />
      </div>
    </template>
    <TeamHands
      v-if="!trading"
      :run="run"
      :team="digest.team"
      :hands="draft.hands"
      :except="place"
      :takers="takers"
      :taker="taker"
      @give="chooseFor"
    />
  </MenuCard>
</template>

<style scoped>
.draft {
  --card-width: 52rem;
  --card-gap: 0.6rem;
}

header,
.boss,
.pitcher,
.actions {
  text-align: left;
}

h2 {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.boss,
.pitcher {
  padding: 0.55rem 0.8rem;
}

.icon,
h3 {
  color: var(--accent);
  font-size: 1.4rem;
}

.boss h3 {
  color: var(--bad);
}

.portrait {
  height: 2.9rem;
  margin: -0.55rem 0 -0.55rem -0.8rem;
}

.cards {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  gap: 0.9rem;
  flex-shrink: 1;
  min-height: 0;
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

/* The inning's intro tells of the pitcher too. */
@media (height < 900px) {
  :root:not([data-text-size='normal']) .boss + .pitcher {
    display: none;
  }
}

@media (height < 700px) {
  .boss + .pitcher {
    display: none;
  }

  .draft.routes {
    --card-padding: 0.6rem 1.2rem 0.7rem;
    --card-gap: 0.4rem;
  }

  :root:not([data-text-size='normal']) .draft {
    --card-padding: 0.4rem 0.7rem 0.5rem;
  }

  :root:not([data-text-size='normal']) :is(.boss, .pitcher) {
    padding-block: 0.2rem;
  }

  :root:not([data-text-size='normal']) .portrait {
    height: 2rem;
    margin-block: -0.2rem;
  }

  :root:not([data-text-size='normal']) .cards {
    gap: 0.5rem;
    margin-top: 0.2rem;
  }
}
</style>

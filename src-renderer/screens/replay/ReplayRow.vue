<script setup lang="ts">
import { Download, Play, Star, Trash2, TriangleAlert } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { ReplayListing } from '@shared/bridge/replays';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { rulesetOf } from '@shared/game/rules';
import { type ReplayHead, rulesIn } from '@shared/replays/head';
import { describeDate, describePark, describeResult } from '@shared/replays/words';
import { say, t } from '@shared/text/say';
import ScoreText from '../../components/ScoreText.vue';
import { useRefusal } from '../../components/use-refusal';
import { isolate } from '../../components/words';
import { exportReplay } from './replay-files';

const props = defineProps<{ replay: ReplayListing }>();
const emit = defineEmits<{ watch: []; changed: [] }>();
const { refusal, ask } = useRefusal({ lasting: true });
const confirming = ref(false);
const exportedAs = ref<string | null>(null);
const safeButton = useTemplateRef<HTMLElement>('safe');

const name = computed(() => {
  const { head, file } = props.replay;
  return head ? t('replay.name', { park: isolate(describePark(head)), date: describeDate(head) }) : file;
});

/** Another version may have a difficulty that this one has no words for. */
function detailsOf(head: ReplayHead): string {
  const known = DIFFICULTY_IDS.find((id) => id === head.difficulty);
  const rules = rulesIn(head);
  return t('replay.details', {
    date: describeDate(head),
    difficulty: known ? t(`difficulty.${known}`) : head.difficulty,
    length: head.endless ? t('pick.endless') : t('pick.innings', { innings: head.innings }),
    rules: t(rules === null ? 'replay.unknownRules' : `ruleset.${rulesetOf({ rules }).id}`),
  });
}

function playersOf({ players }: ReplayHead): string {
  return players.flatMap((player) => (player === null ? [] : [isolate(player)])).join(', ');
}

async function play(): Promise<void> {
  emit('watch');
  await ask('playReplay', { file: props.replay.file });
}

async function star(): Promise<void> {
  const { file, starred } = props.replay;
  if ((await ask('starReplay', { file, starred: !starred })).ok) emit('changed');
}

async function download(): Promise<void> {
  const exported = await exportReplay(ask, props.replay);
  exportedAs.value = exported.ok ? exported.value : null;
}

async function remove(): Promise<void> {
  if ((await ask('deleteReplay', { file: props.replay.file })).ok) emit('changed');
}

/** The focus goes to the button that loses nothing, so that a second press never deletes. */
async function setConfirming(value: boolean): Promise<void> {
  confirming.value = value;
  await nextTick();
  safeButton.value?.focus();
}
</script>

<template>
  <li class="ui-tile" :class="{ locked: replay.problem }" data-testid="replay">
    <div class="ui-row">
      <div v-if="replay.head" class="ui-grow">
        <div class="ui-row">
          <h2 class="cut ui-name">
            <bdi>{{ describePark(replay.head) }}</bdi>
          </h2>
          <span
            class="ui-pill"
            :class="{ good: replay.head.result === 'won', bad: replay.head.result === 'lost' && !replay.head.endless }"
          >
            {{ describeResult(replay.head) }}
          </span>
          <ScoreText class="score ui-name" :value="replay.head.score" />
        </div>
        <p class="players">{{ playersOf(replay.head) }}</p>
        <p class="ui-hint">{{ detailsOf(replay.head) }}</p>
      </div>
      <h2 v-else class="players ui-grow ui-name">{{ replay.file }}</h2>
      <div v-if="confirming" class="actions" @keydown.esc.prevent="setConfirming(false)">
        <button class="ui-button" @click="remove">{{ t('replay.confirm') }}</button>
        <button ref="safe" class="ui-button" @click="setConfirming(false)">{{ t('replay.keep') }}</button>
      </div>
      <div v-else class="actions">
        <button v-if="!replay.problem" class="ui-button" :aria-label="t('replay.watchThis', { name })" @click="play">
          <Play class="lit" />{{ t('replay.watch') }}
        </button>
        <button
          class="ui-icon-button"
          :aria-label="t('replay.star', { name })"
          :aria-pressed="replay.starred"
          @click="star"
        >
          <Star :class="{ lit: replay.starred }" />
        </button>
        <button class="ui-icon-button" :aria-label="t('replay.export', { name })" @click="download">
          <Download />
        </button>
        <button
          ref="safe"
          class="ui-icon-button"
          :aria-label="t('replay.delete', { name })"
          @click="setConfirming(true)"
        >
          <Trash2 />
        </button>
      </div>
    </div>
    <p v-if="refusal" class="problem" role="alert"><TriangleAlert />{{ say(refusal) }}</p>
    <p v-else-if="replay.problem" class="problem">
      <TriangleAlert />{{ t('replay.cannotPlay', { problem: replay.problem }) }}
    </p>
    <p v-if="exportedAs" class="players ui-hint" role="status">{{ t('replay.exported', { file: exportedAs }) }}</p>
  </li>
</template>

<style scoped>
.cut {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

/* A name that is cut short must not be measured as if it were whole. */
.cut bdi {
  display: block;
  overflow: inherit;
  text-overflow: inherit;
}

.score {
  margin-left: auto;
  color: var(--accent);
}

.players {
  overflow-wrap: anywhere;
}

.actions {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: end;
  gap: 0.3rem;
  width: 13.5rem;
}

.ui-icon-button {
  font-size: 1.2rem;
}

.lit {
  color: var(--accent);
  fill: currentcolor;
}

.problem {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  color: var(--accent-light);
  overflow-wrap: anywhere;
}
</style>

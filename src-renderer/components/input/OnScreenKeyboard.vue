<script setup lang="ts">
import { ArrowBigUp, Check, ChevronRight, Delete } from '@lucide/vue';
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue';
import { at } from '@shared/core/list';
import { t } from '@shared/text/say';
import { padFamily } from '../../input/in-hand';
import { buttonLabel } from '../../input/labels';
import { announce } from '../../input/menu-actions';
import { PAD } from '../../input/pad-layout';
import { pads } from '../../input/pad-polling';
import { useLanguageStore } from '../../stores/language';
import { candidatesFor, KEYBOARD_LAYOUTS, typeKey } from './keyboard-layouts';

const CANDIDATES_SHOWN = 9;

const props = defineProps<{ field: HTMLInputElement }>();
const emit = defineEmits<{ close: [] }>();

const board = useTemplateRef<HTMLElement>('board');
const text = ref(props.field.value);
const layouts = KEYBOARD_LAYOUTS[useLanguageStore().translator.language];
/** A code is in Latin letters, whatever the language. */
const layoutIndex = ref(props.field.lang === 'en' ? layouts.length - 1 : 0);
const layout = computed(() => at(layouts, layoutIndex.value % layouts.length));
const hasCapitals = computed(() => layout.value.rows.some((row) => row !== row.toUpperCase()));
const shifted = ref(text.value === '' && hasCapitals.value);
const caption = props.field.labels?.[0]?.textContent ?? props.field.ariaLabel;
const characters = computed(() =>
  layout.value.rows.flatMap((row) => row.split('').map((key) => (shifted.value ? layout.value.shift(key) : key))),
);
/** The pinyin that has been spelt, and the characters that it could be. */
const syllable = ref('');
const candidates = ref<string[]>([]);

watch(syllable, async (spelt) => {
  const found = spelt === '' ? [] : await candidatesFor(spelt);
  if (spelt === syllable.value) candidates.value = found;
});

function write(next: string): void {
  const { field } = props;
  if (field.maxLength >= 0 && next.length > field.maxLength) return;
  text.value = field.value = next;
  syllable.value = '';
  if (hasCapitals.value) shifted.value = next === '';
  announce(field, 'input');
}

function press(key: string): void {
  if (layout.value.pinyin && /[a-z]/.test(key)) syllable.value += key;
  else write(typeKey(text.value, key));
}

function deleteLast(): void {
  const last = [...new Intl.Segmenter().segment(text.value)].at(-1);
  if (syllable.value === '') write(text.value.slice(0, last?.index));
  else syllable.value = syllable.value.slice(0, -1);
}

function nextCandidates(): void {
  candidates.value.push(...candidates.value.splice(0, CANDIDATES_SHOWN));
}

function nextLayout(): void {
  layoutIndex.value++;
  [syllable.value, shifted.value] = ['', false];
}

/** A field may save on `change` or on `blur`, so it gets both, and then the focus again. */
function finish(): void {
  const { field } = props;
  emit('close');
  field.focus();
  announce(field, 'change');
  field.blur();
  field.focus();
}

/** A real keyboard still types while this one is up. */
function typeFromKeyboard(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey) return;
  if (event.key === 'Escape') finish();
  else if (event.key === 'Backspace') deleteLast();
  else if (event.key.length === 1) write(text.value + event.key);
  else return;
  event.preventDefault();
}

const shortcuts: Partial<Record<number, () => unknown>> = {
  [PAD.x]: deleteLast,
  [PAD.y]: () => write(`${text.value} `),
  [PAD.lb]: () => (shifted.value = !shifted.value),
  [PAD.rb]: nextLayout,
};
const stopShortcuts = pads.listen({
  press(button) {
    shortcuts[button]?.();
    return button in shortcuts;
  },
});

onMounted(() => {
  const middle = characters.value.findIndex((key) => /[gпぬ]/i.test(key));
  board.value?.querySelectorAll<HTMLElement>('.letter')[middle]?.focus();
});
onUnmounted(stopShortcuts);
</script>

<template>
  <div class="scrim ui-scrim" @mousedown.self.prevent="finish">
    <section
      ref="board"
      class="board ui-panel"
      role="dialog"
      aria-modal="true"
      :aria-label="t('typing.heading')"
      @keydown="typeFromKeyboard"
    >
      <p v-if="caption" class="ui-caption">{{ caption }}</p>
      <div class="ui-row">
        <p class="typed ui-well ui-grow" role="status">
          <bdi>{{ text }}<u>{{ syllable }}</u></bdi>
        </p>
        <button v-if="layouts.length > 1" class="ui-button" :aria-label="t('typing.layout')" @click="nextLayout">
          {{ at(layouts, (layoutIndex + 1) % layouts.length).sample }}
        </button>
      </div>
      <div v-if="layout.pinyin" class="keys">
        <button
          v-for="index in CANDIDATES_SHOWN"
          :key="index"
          class="ui-button candidate"
          :aria-label="candidates[index - 1] ?? t('typing.noCandidate')"
          @click="candidates[index - 1] && write(text + candidates[index - 1])"
        >
          {{ candidates[index - 1] }}
        </button>
        <button class="ui-button candidate" :aria-label="t('typing.moreCandidates')" @click="nextCandidates">
          <ChevronRight />
        </button>
      </div>
      <div class="keys" :style="{ '--columns': layout.rows[0]?.length }">
        <button v-for="(key, index) in characters" :key="index" class="ui-button letter" @click="press(key)">
          {{ key }}
        </button>
      </div>
      <div class="keys">
        <button class="ui-button wide" :aria-pressed="shifted" @click="shifted = !shifted">
          <ArrowBigUp :fill="shifted ? 'currentColor' : 'none'" />{{ t('typing.shift') }}
          <kbd aria-hidden="true">{{ buttonLabel(PAD.lb, padFamily) }}</kbd>
        </button>
        <button class="ui-button wide" @click="write(`${text} `)">
          {{ t('typing.space') }}<kbd aria-hidden="true">{{ buttonLabel(PAD.y, padFamily) }}</kbd>
        </button>
        <button class="ui-button wide" @click="deleteLast">
          <Delete />{{ t('typing.delete') }}<kbd aria-hidden="true">{{ buttonLabel(PAD.x, padFamily) }}</kbd>
        </button>
        <button class="ui-button wide" @click="write('')">{{ t('typing.clear') }}</button>
        <button class="ui-button primary wide" @click="finish">
          <Check />{{ t('typing.done') }}<kbd aria-hidden="true">{{ buttonLabel(PAD.start, padFamily) }}</kbd>
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.scrim {
  z-index: 40;
  place-items: end center;
  padding: min(1.4rem, 2vh);
}

.board {
  width: min(44rem, 100%);
  padding: 1rem 1.2rem 1.4rem;
  border-top: 0.3rem solid var(--accent);
  animation: menu-rise 0.18s;
}

/* Laid out from the right, so that a long text loses its start and keeps its caret. */
.typed {
  display: flex;
  flex-direction: row-reverse;
  padding: 0.5rem 0.8rem;
  overflow: hidden;
  font-size: 1.6rem;
  font-weight: 800;
  white-space: pre;
}

bdi {
  min-height: 1lh;
  margin-right: auto;
  padding-right: 0.1rem;
  border-right: 0.15rem solid var(--accent);
}

.keys {
  display: grid;
  grid-template-columns: repeat(var(--columns, 10), minmax(0, 1fr));
  gap: 0.55rem 0.45rem;
}

.letter,
.candidate {
  min-height: min(2.6rem, 6.2vh);
  padding: 0;
  font: 800 1.35rem / 1 var(--font-text);
}

.candidate {
  color: var(--accent);
}

.wide {
  flex-wrap: wrap;
  grid-column: span 2;
  align-content: center;
  gap: 0.15rem 0.3rem;
  min-height: 3.2rem;
  padding: 0;
}

.keys .ui-button:not(.primary):focus {
  --face: var(--chalk);

  color: var(--ink);
}

kbd {
  flex-basis: 100%;
  font: 700 1rem / 1 var(--font-text);
  letter-spacing: 0;
  opacity: 0.8;
}
</style>

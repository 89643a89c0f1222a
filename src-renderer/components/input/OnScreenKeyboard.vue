<script setup lang="ts">
import { ArrowBigUp, Check, Delete } from '@lucide/vue';
import { computed, onMounted, onUnmounted, ref, useTemplateRef } from 'vue';
import { t } from '@shared/text/say';
import { padFamily } from '../../input/in-hand';
import { buttonLabel } from '../../input/labels';
import { announce } from '../../input/menu-actions';
import { PAD } from '../../input/pad-layout';
import { pads } from '../../input/pads';

const ROWS = ['1234567890', 'qwertyuiop', 'asdfghjkl:', 'zxcvbnm.-_'];

const props = defineProps<{ field: HTMLInputElement }>();
const emit = defineEmits<{ close: [] }>();

const board = useTemplateRef<HTMLElement>('board');
const text = ref(props.field.value);
const shifted = ref(text.value === '');
const caption = props.field.labels?.[0]?.textContent ?? props.field.ariaLabel;
const characters = computed(() => ROWS.flatMap((row) => (shifted.value ? row.toUpperCase() : row).split('')));

function write(next: string): void {
  const { field } = props;
  if (field.maxLength >= 0 && next.length > field.maxLength) return;
  text.value = field.value = next;
  shifted.value = next === '';
  announce(field, 'input');
}

function deleteLast(): void {
  const last = [...new Intl.Segmenter().segment(text.value)].at(-1);
  write(text.value.slice(0, last?.index));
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
function typeKey(event: KeyboardEvent): void {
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
};
const stopShortcuts = pads.listen({
  press(button) {
    shortcuts[button]?.();
    return button in shortcuts;
  },
});

onMounted(() => board.value?.querySelectorAll('button')[characters.value.findIndex((key) => /g/i.test(key))]?.focus());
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
      @keydown="typeKey"
    >
      <p v-if="caption" class="ui-caption">{{ caption }}</p>
      <p class="typed ui-well" role="status">
        <bdi>{{ text }}</bdi>
      </p>
      <div class="keys">
        <button v-for="(key, index) in characters" :key="index" class="ui-button letter" @click="write(text + key)">
          {{ key }}
        </button>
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
  padding: 1.4rem;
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
  grid-template-columns: repeat(10, minmax(0, 1fr));
  gap: 0.55rem 0.45rem;
}

.letter {
  min-height: 2.6rem;
  font: 800 1.35rem / 1 var(--font-text);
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

<script setup lang="ts">
import { shallowRef } from 'vue';
import { MAX_PARK_NAME_LENGTH } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import { useEditorStore } from '../../stores/editor';

const props = defineProps<{ name: string }>();
const store = useEditorStore();
/** While the player types: their text, untidied, and the name to go back to. */
const typing = shallowRef<{ text: string; before: string } | null>(null);

/** It is saved as it is typed, as a slider is as it moves. Text that is no name leaves the one from before. */
function type({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return;
  const [text, before] = [target.value, typing.value?.before ?? props.name];
  typing.value = { text, before };
  store.slide('name', (editor) => editor.rename(text, before));
}

function finish(): void {
  if (typing.value) store.act(() => null);
  typing.value = null;
}

/** The Esc that ends an input method's composition belongs to the input method. */
function abandon(event: KeyboardEvent): void {
  const before = typing.value?.before;
  if (before === undefined || event.isComposing) return;
  event.preventDefault();
  store.slide('name', (editor) => editor.rename(before));
  finish();
}
</script>

<template>
  <input
    class="ui-field"
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    :aria-label="t('editor.name')"
    :maxlength="MAX_PARK_NAME_LENGTH"
    :value="typing?.text ?? name"
    @input="type"
    @change="finish"
    @blur="finish"
    @keydown.esc="abandon"
  />
</template>

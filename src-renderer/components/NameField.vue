<script setup lang="ts">
import { onScopeDispose, ref, useId } from 'vue';
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import PlayerName from './PlayerName.vue';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';

const props = defineProps<{
  request: 'setName' | 'setTableName';
  label: string;
  name: string;
  placeholder?: string;
  readonly?: boolean;
}>();

const id = useId();
const { refusal, ask } = useRefusal();
/** What has been typed and not yet sent. Otherwise the field shows the name as the app tidied it. */
const draft = ref<string | null>(null);

function edit(event: Event): void {
  if (event.target instanceof HTMLInputElement) draft.value = event.target.value;
}

async function send(): Promise<void> {
  const name = draft.value;
  if (name === null) return;
  await ask(props.request, { name });
  if (draft.value === name) draft.value = null;
}

const sendLast = (): void => void send();
// A reload must not lose what has been typed.
window.addEventListener('beforeunload', sendLast);
onScopeDispose(() => window.removeEventListener('beforeunload', sendLast));

/** Esc abandons an edit before it means BACK, unless it only ends an input method's composition. */
function abandon(event: KeyboardEvent): void {
  if (draft.value === null || event.isComposing) return;
  event.preventDefault();
  draft.value = null;
}
</script>

<template>
  <div v-if="readonly" class="ui-row">
    <span class="ui-caption">{{ label }}</span>
    <PlayerName :name="name" />
  </div>
  <form v-else class="ui-row" @submit.prevent="send">
    <label class="ui-caption" :for="id">{{ label }}</label>
    <input
      :id="id"
      class="ui-field ui-grow"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      :maxlength="MAX_TEXT_LENGTH"
      :placeholder="placeholder"
      :value="draft ?? name"
      @input="edit"
      @blur="send"
      @keydown.esc="abandon"
    />
    <RefusalBubble :refusal="refusal" />
  </form>
</template>

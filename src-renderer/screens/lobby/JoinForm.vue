<script setup lang="ts">
import { computed, useId } from 'vue';
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import { type BackendId, DEFAULT_PORT } from '@shared/bridge/settings';
import { message } from '@shared/text/message';
import { say, t } from '@shared/text/say';
import { useRefusal } from '../../components/use-refusal';
import { useMenuStore } from '../../stores/menus';

const props = defineProps<{ backend: BackendId }>();
const menus = useMenuStore();
const { refusal, ask, refuse } = useRefusal({ lasting: true });
const [fieldId, refusalId] = [useId(), useId()];

const code = computed({
  get: () => menus.typedCodes[props.backend] ?? '',
  set: (text) => {
    menus.typedCodes[props.backend] = text;
    refuse(null);
  },
});

function fillIfEmpty(): void {
  if (props.backend === 'local' && code.value.trim() === '') code.value = String(DEFAULT_PORT);
}

function selectAll(event: FocusEvent): void {
  if (event.target instanceof HTMLInputElement) event.target.select();
}

async function paste(): Promise<void> {
  const reply = await ask('pasteText', {});
  if (reply.ok) code.value = reply.value;
  fillIfEmpty();
}

async function join(): Promise<void> {
  fillIfEmpty();
  // The bridge would refuse this much text too, but not in words that help.
  if (code.value.length > MAX_TEXT_LENGTH) refuse(message('lobby.notACode', { length: code.value.length }));
  else await ask('join', { code: code.value });
}

fillIfEmpty();
</script>

<template>
  <form class="join ui-stack" @submit.prevent="join">
    <label class="ui-caption" :for="fieldId">{{ t('lobby.orJoin') }}</label>
    <div class="ui-row">
      <input
        :id="fieldId"
        v-model="code"
        lang="en"
        class="ui-field ui-grow"
        autocomplete="off"
        spellcheck="false"
        :placeholder="backend === 'local' ? String(DEFAULT_PORT) : t('lobby.codePlaceholder')"
        :aria-invalid="refusal !== null"
        :aria-describedby="refusal ? refusalId : undefined"
        @focus="selectAll"
        @blur="fillIfEmpty"
      />
      <button class="ui-button" type="button" @click="paste">{{ t('lobby.paste') }}</button>
      <button class="ui-button primary">{{ t('lobby.join') }}</button>
    </div>
    <p v-if="refusal" :id="refusalId" class="refusal" role="alert">{{ say(refusal) }}</p>
  </form>
</template>

<style scoped>
.join {
  gap: 0.4rem;
  margin-top: 0.3rem;
}

.ui-row {
  gap: 0.4rem;
}

.ui-button {
  padding: 0 0.6rem;
}

.refusal {
  color: var(--bad);
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { type BackendId, BACKENDS } from '@shared/bridge/settings';
import type { AppState } from '@shared/bridge/view';
import { type Message, message } from '@shared/text/message';
import { say, t } from '@shared/text/say';
import ChoiceRow from '../../components/ChoiceRow.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useLeaving } from '../../components/use-leaving';
import { useRefusal } from '../../components/use-refusal';

const props = defineProps<{ state: AppState }>();
const { refusal, ask, refuse } = useRefusal();
const { confirmLeaving } = useLeaving(() => props.state);

const choices = computed(() =>
  BACKENDS.map((value) => ({
    value,
    text: t(`lobby.${value}`),
    disabled: value === 'steam' && props.state.steamProblem !== null,
  })),
);

/** Steam's own detail is a paragraph of file paths, so it is kept for the tooltip. */
function inBrief(problem: Message): string {
  if (problem.code === 'steam.notRunning') return t('lobby.steamNotRunning');
  return problem.code === 'steam.noAddon' ? t('lobby.steamNoAddon') : say(problem);
}

async function pick(backend: BackendId): Promise<void> {
  if (backend === props.state.backend || (await confirmLeaving())) await ask('useBackend', { backend });
}

/** If Steam answers, the game switches to it. */
async function retry(): Promise<void> {
  if (!(await confirmLeaving())) return;
  const reply = await ask('useBackend', { backend: 'steam' });
  // The reason itself is already on the screen.
  if (!reply.ok) refuse(message('lobby.stillNoSteam'));
}
</script>

<template>
  <div class="ui-stack">
    <ChoiceRow :label="t('lobby.backend')" :value="state.backend" :choices="choices" @pick="pick" />
    <div v-if="state.steamProblem" class="ui-row">
      <p class="ui-hint ui-grow" :title="say(state.steamProblem)">{{ inBrief(state.steamProblem) }}</p>
      <button class="ui-button" @click="retry">{{ t('lobby.retry') }}</button>
    </div>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

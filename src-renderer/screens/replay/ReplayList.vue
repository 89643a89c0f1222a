<script setup lang="ts">
import { Upload } from '@lucide/vue';
import { nextTick, onMounted, shallowRef, useTemplateRef } from 'vue';
import { KEPT_REPLAYS, type ReplayListing } from '@shared/bridge/replays';
import { type Message, message } from '@shared/text/message';
import { say, t } from '@shared/text/say';
import { useRefusal } from '../../components/use-refusal';
import { useMenuStore } from '../../stores/menus';
import { importReplay } from './replay-files';
import ReplayRow from './ReplayRow.vue';

const menus = useMenuStore();
const { refusal, ask, refuse } = useRefusal({ lasting: true });
const replays = shallowRef<ReplayListing[] | null>(null);
const list = useTemplateRef<HTMLElement>('list');
const chooser = useTemplateRef<HTMLInputElement>('chooser');
const imported = shallowRef<Message | null>(null);

async function load(): Promise<void> {
  const reply = await ask('listReplays', {});
  if (reply.ok) replays.value = reply.value;
}

async function loadAndFocus(wanted: string | null): Promise<void> {
  await load();
  await nextTick();
  const index = replays.value?.findIndex(({ file }) => file === wanted) ?? -1;
  list.value?.children[index]?.querySelector('button')?.focus();
}

/** The chooser is emptied, so that the same file can be chosen again. */
async function importChosen(): Promise<void> {
  const input = chooser.value;
  const file = input?.files?.[0];
  if (!input || !file) return;
  const reply = await importReplay(ask, file);
  input.value = '';
  imported.value = reply.ok ? message('replay.imported', { file: file.name }) : null;
  if (reply.ok) await loadAndFocus(reply.value);
  else refuse(reply.error);
}

onMounted(async () => {
  // Coming back from a replay, the player is where they left the list.
  await loadAndFocus(menus.lastReplay);
  menus.lastReplay = null;
});
</script>

<template>
  <div class="ui-stack">
    <div class="ui-row">
      <p v-if="refusal" class="note problem ui-grow" role="alert">{{ say(refusal) }}</p>
      <p v-else-if="imported" class="note ui-grow" role="status">{{ say(imported) }}</p>
      <p v-else class="note ui-grow ui-hint">
        {{ replays?.length === 0 ? t('replay.none') : t('replay.kept', { count: KEPT_REPLAYS }) }}
      </p>
      <button class="ui-button" @click="chooser?.click()"><Upload />{{ t('replay.import') }}</button>
      <input ref="chooser" type="file" accept=".replay" hidden @change="importChosen" />
    </div>
    <ul v-if="replays?.length" ref="list">
      <ReplayRow
        v-for="replay in replays"
        :key="replay.file"
        :replay="replay"
        @watch="menus.lastReplay = replay.file"
        @changed="load"
      />
    </ul>
  </div>
</template>

<style scoped>
.note {
  overflow-wrap: anywhere;
}

.problem {
  color: var(--accent-light);
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}
</style>

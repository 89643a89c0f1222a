<script setup lang="ts">
import { nextTick, onMounted, shallowRef, useTemplateRef } from 'vue';
import { KEPT_REPLAYS, type ReplayListing } from '@shared/bridge/replays';
import { say, t } from '@shared/text/say';
import { useRefusal } from '../../components/use-refusal';
import { useMenuStore } from '../../stores/menus';
import ReplayRow from './ReplayRow.vue';

const menus = useMenuStore();
const { refusal, ask } = useRefusal({ lasting: true });
const replays = shallowRef<ReplayListing[] | null>(null);
const list = useTemplateRef<HTMLElement>('list');

async function load(): Promise<void> {
  const reply = await ask('listReplays', {});
  if (reply.ok) replays.value = reply.value;
}

onMounted(async () => {
  await load();
  await nextTick();
  // Coming back from a replay, the player is where they left the list.
  const index = replays.value?.findIndex(({ file }) => file === menus.lastReplay) ?? -1;
  list.value?.children[index]?.querySelector('button')?.focus();
  menus.lastReplay = null;
});
</script>

<template>
  <div class="ui-stack">
    <p v-if="refusal" role="alert">{{ say(refusal) }}</p>
    <p v-else-if="replays" class="note ui-hint">
      {{ replays.length === 0 ? t('replay.none') : t('replay.kept', { count: KEPT_REPLAYS }) }}
    </p>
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
  text-align: center;
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}
</style>

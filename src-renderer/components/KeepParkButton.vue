<script setup lang="ts">
import { Check, Save } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { ParkMatch } from '@shared/bridge/parks';
import type { Blueprint } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import { useAppStore } from '../stores/app';
import { useSoloStore } from '../stores/solo';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';

const LABELS = {
  new: 'parkList.keep',
  older: 'parkList.keep',
  newer: 'parkList.update',
  same: 'parkList.kept',
} as const;

/** `unlessOwned` is for the host, who has no use for it unless the park came with the table. */
const props = defineProps<{ park: Blueprint; large?: boolean; unlessOwned?: boolean }>();
const [app, solo] = [useAppStore(), useSoloStore()];
const { refusal, ask } = useRefusal();
const match = ref<ParkMatch>('new');
/** It stays once it has been pressed, so that the focus has somewhere to be. */
const needed = ref(false);
/** Each state brings a new copy of the park. */
const version = computed(() => JSON.stringify(props.park));

async function compare(): Promise<void> {
  const reply = await app.request('matchPark', { park: props.park });
  if (reply.ok) [match.value, needed.value] = [reply.value, reply.value !== 'same'];
}

async function keep(): Promise<void> {
  const before = version.value;
  if ((await ask('keepPark', { park: props.park })).ok && version.value === before) match.value = 'same';
  await solo.readHandmade();
}

watch(version, compare, { immediate: true });
</script>

<template>
  <div v-if="needed || !unlessOwned" class="keep ui-stack">
    <button class="ui-button" :class="{ large }" aria-live="polite" @click="keep">
      <component :is="match === 'same' ? Check : Save" />{{ t(LABELS[match]) }}
    </button>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.keep {
  flex: none;
}
</style>

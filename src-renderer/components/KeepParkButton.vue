<script setup lang="ts">
import { Check, Save } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { type Blueprint, isSame } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import RefusalBubble from './RefusalBubble.vue';
import { useRefusal } from './use-refusal';

const props = defineProps<{ park: Blueprint; large?: boolean }>();
const { refusal, ask } = useRefusal();
const copy = shallowRef<Blueprint>();
/** The host may change it again, and then it can be kept again. */
const kept = computed(() => isSame(copy.value, props.park));

async function keep(): Promise<void> {
  const { park } = props;
  if ((await ask('keepPark', { park })).ok) copy.value = park;
}
</script>

<template>
  <div class="keep ui-stack">
    <button class="ui-button" :class="{ large }" aria-live="polite" @click="keep">
      <component :is="kept ? Check : Save" />{{ t(kept ? 'shelf.kept' : 'shelf.keep') }}
    </button>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.keep {
  flex: none;
}
</style>

<script setup lang="ts">
import { FastForward, Users } from '@lucide/vue';
import { computed } from 'vue';
import type { RunView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { listNames } from '../../components/words';
import type { Draft } from '../../stores/run-digest';

const props = defineProps<{ run: RunView; draft: Draft; hosting: boolean }>();
defineEmits<{ players: [] }>();
const { refusal, ask } = useRefusal();
const awaited = computed(() => props.draft.choosing.flatMap((place) => props.run.places[place]?.name ?? []));
</script>

<template>
  <template v-if="awaited.length > 0">
    <p class="awaited ui-grow" role="status">
      {{ t(draft.hurried ? 'draft.hurrying' : 'draft.waitingFor', { names: listNames(awaited) }) }}
    </p>
    <button v-if="hosting" class="ui-button" @click="$emit('players')"><Users />{{ t('players.heading') }}</button>
    <!-- It stays once pressed, so that the focus does not fall on the button beside it. -->
    <button
      class="ui-button"
      :class="{ primary: !draft.hurried }"
      :aria-disabled="draft.hurried"
      @click="draft.hurried || ask('hurryDraft', {})"
    >
      <FastForward />{{ t('draft.hurry') }}
    </button>
    <RefusalBubble :refusal="refusal" />
  </template>
</template>

<style scoped>
.awaited {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.ui-button[aria-disabled='true'] {
  background: var(--ink-raised);
  box-shadow: none;
  color: var(--chalk-dim);
}
</style>

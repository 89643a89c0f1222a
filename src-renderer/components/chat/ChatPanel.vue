<script setup lang="ts">
import { SendHorizontal, Volume2, VolumeX } from '@lucide/vue';
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue';
import { wordsOf } from '@shared/bridge/chat';
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import type { AppState, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { useChatStore } from '../../stores/chat';
import PlayerName from '../PlayerName.vue';
import RefusalBubble from '../RefusalBubble.vue';
import { useRefusal } from '../use-refusal';

const props = defineProps<{ state: AppState; table: TableView }>();
const chat = useChatStore();
const { refusal, ask } = useRefusal();
const history = useTemplateRef<HTMLElement>('history');
const text = ref('');
const others = computed(() =>
  [...props.table.seats, ...props.table.watchers].filter(({ id, peer }) => id === peer && id !== props.state.me),
);
const isMuted = (id: string): boolean => props.state.chat.muted.includes(id);
const scrollToEnd = (): void => history.value?.scrollTo({ top: history.value.scrollHeight });

/** A line that is refused stays in the field. */
async function send(): Promise<void> {
  const sent = text.value;
  if (sent.trim() !== '' && (await ask('say', { text: sent })).ok && text.value === sent) text.value = '';
}

watch(() => chat.newestSerial, scrollToEnd, { flush: 'post' });
onMounted(() => {
  chat.readers++;
  scrollToEnd();
});
onUnmounted(() => chat.readers--);
</script>

<template>
  <section class="chat ui-stack" :aria-label="t('chat.heading')">
    <div class="mutes">
      <button
        v-for="{ id, name } in others"
        :key="id"
        class="mute ui-row ui-well"
        :aria-label="t('chat.mute', { name })"
        :aria-pressed="isMuted(id)"
        @click="ask('mute', { id, muted: !isMuted(id) })"
      >
        <component :is="isMuted(id) ? VolumeX : Volume2" /><PlayerName :name="name" />
      </button>
    </div>
    <div ref="history" class="history ui-well ui-scroll" role="log" tabindex="0" :aria-label="t('chat.heading')">
      <p v-for="line in chat.lines" :key="line.serial">
        <bdi class="name">{{ line.name }}</bdi> <bdi>{{ wordsOf(line) }}</bdi>
      </p>
      <p v-if="chat.lines.length === 0" class="ui-hint">{{ t('chat.nothingYet') }}</p>
    </div>
    <form class="ui-row" @submit.prevent="send">
      <input
        v-model="text"
        class="ui-field ui-grow"
        dir="auto"
        autocomplete="off"
        data-first
        :maxlength="MAX_TEXT_LENGTH"
        :aria-label="t('chat.field')"
        :placeholder="t('chat.field')"
      />
      <button class="ui-button" :aria-label="t('chat.send')"><SendHorizontal /></button>
      <RefusalBubble :refusal="refusal" />
    </form>
  </section>
</template>

<style scoped>
.chat {
  flex: 1;
  gap: 0.4rem;
  min-height: 0;
  text-align: left;
}

.mutes {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.25rem;
}

.mute {
  gap: 0.3rem;
  padding: 0.2rem 0.4rem;
}

.mute[aria-pressed='true'] {
  color: var(--bad);
}

/* Stacked marks would otherwise reach over the lines around them. */
.history p {
  overflow: clip;
}

.history {
  flex: 1 1 0;
  min-height: 5rem;
  padding: 0.4rem 0.6rem;
  font-weight: 600;
  overflow-wrap: anywhere;
  user-select: text;
}

.name {
  color: var(--accent);
  font-weight: 800;
}
</style>

<script setup lang="ts">
import { DoorOpen } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import type { SteamUser } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { areMenusSuspended } from '../../input/menu-gate';
import { usePrompts } from '../../input/prompts';
import RefusalBubble from '../RefusalBubble.vue';
import { usePressGuard } from '../use-press-guard';
import { useRefusal } from '../use-refusal';
import { nameOfUser } from '../words';
import SteamUserLine from './SteamUserLine.vue';

/** The first `limit` are shown, and the heading counts them all. */
const props = defineProps<{ knocks: readonly SteamUser[]; limit: number }>();
const prompt = usePrompts();
const { refusal, ask } = useRefusal();
const list = useTemplateRef<HTMLElement>('list');
const shown = computed(() => props.knocks.slice(0, props.limit));
const guarded = usePressGuard(() => shown.value.map(({ id }) => id).join());

async function answer(id: string, admit: boolean): Promise<void> {
  if (guarded.value) return;
  const focused = list.value?.contains(document.activeElement);
  const reply = await ask('answerKnock', { id, admit });
  if (reply.ok && focused) list.value?.querySelector<HTMLElement>(`li:not([data-id="${id}"]) button`)?.focus();
}
</script>

<template>
  <div :class="{ guarded }">
    <h2 class="ui-row"><DoorOpen class="icon" />{{ t('knock.heading', { count: knocks.length }) }}</h2>
    <p v-if="areMenusSuspended()" class="ui-hint">{{ t('play.answerOffer', { pause: prompt('pause') }) }}</p>
    <ul ref="list" class="ui-stack">
      <li v-for="user in shown" :key="user.id" class="ui-stack" :data-id="user.id">
        <SteamUserLine :user="user" />
        <div class="answers" role="group" :aria-label="nameOfUser(user)">
          <button class="ui-button primary" :aria-disabled="guarded" @click="answer(user.id, true)">
            {{ t('knock.admit') }}
          </button>
          <button class="ui-button" :aria-disabled="guarded" @click="answer(user.id, false)">
            {{ t('knock.decline') }}
          </button>
        </div>
      </li>
    </ul>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
/* A click goes through to the park, as the swing that it was meant to be. */
.guarded button {
  pointer-events: none;
}

h2 {
  gap: 0.4rem;
  color: var(--accent);
  font-size: 1.1rem;
}

li {
  --avatar-size: 1.9rem;

  gap: 0.35rem;
}

li + li {
  margin-top: 0.2rem;
  padding-top: 0.55rem;
  border-top: var(--line) solid var(--ink-line);
}

.answers {
  display: flex;
  gap: 0.35rem;
}

.ui-button {
  flex: auto;
  padding: 0;
}
</style>

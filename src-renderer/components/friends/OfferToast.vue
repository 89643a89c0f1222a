<script setup lang="ts">
import { Loader, Mail } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import type { JoinRequest } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { areMenusSuspended } from '../../input/menu-gate';
import { usePrompts } from '../../input/prompts';
import RefusalBubble from '../RefusalBubble.vue';
import { useRefusal } from '../use-refusal';
import SteamUserLine from './SteamUserLine.vue';

const props = defineProps<{ request: JoinRequest }>();
const prompt = usePrompts();
const { refusal, ask } = useRefusal();
const dismissButton = useTemplateRef<HTMLElement>('dismiss');

async function answer(choice: 'join' | 'dismiss'): Promise<void> {
  await ask('answerJoinRequest', { serial: props.request.serial, answer: choice });
}

/** The pressed button is about to go, and the focus would fall to the nearest control outside the offer: GIVE UP. */
async function join({ currentTarget }: Event): Promise<void> {
  if (document.activeElement === currentTarget) dismissButton.value?.focus();
  await answer('join');
}
</script>

<template>
  <div>
    <SteamUserLine v-if="request.from" :user="request.from">
      {{ t('offer.from') }}
    </SteamUserLine>
    <p v-else-if="!request.waitingFor" class="ui-row"><Mail class="icon" />{{ t('offer.body') }}</p>
    <template v-if="request.waitingFor">
      <p><Loader class="spinner ui-spin" />{{ t(`waiting.${request.waitingFor}`) }}</p>
      <p class="ui-hint">{{ t('offer.staying') }}</p>
    </template>
    <p v-else-if="areMenusSuspended()" class="ui-hint">{{ t('play.answerOffer', { pause: prompt('pause') }) }}</p>
    <div class="ui-stack">
      <button v-if="!request.waitingFor" class="ui-button primary" @click="join">
        {{ t('offer.join') }}
      </button>
      <button ref="dismiss" class="ui-button" @click="answer('dismiss')">
        {{ t(request.waitingFor ? 'menu.cancel' : 'offer.stay') }}
      </button>
      <RefusalBubble :refusal="refusal" />
    </div>
  </div>
</template>

<style scoped>
.icon {
  color: var(--accent);
  font-size: 1.3rem;
}

.spinner {
  margin-right: 0.35rem;
  color: var(--accent);
  vertical-align: -0.2em;
}
</style>

<script setup lang="ts">
import { Check, Copy, UserPlus } from '@lucide/vue';
import type { BackendId } from '@shared/bridge/settings';
import { t } from '@shared/text/say';
import { vFocus } from './focus';
import RefusalBubble from './RefusalBubble.vue';
import { useSharing } from './use-sharing';

const props = defineProps<{ code: string; backend: BackendId }>();
const emit = defineEmits<{ listFriends: [] }>();

const { copied, copy, invite, refusal } = useSharing(
  () => props.code,
  () => emit('listFriends'),
);
</script>

<template>
  <div class="share ui-stack" role="group" :aria-label="t('lobby.share')">
    <h3 class="ui-caption">{{ t('lobby.share') }}</h3>
    <p class="code ui-well" :style="{ '--characters': code.length }" data-testid="code">{{ code }}</p>
    <div class="buttons ui-row">
      <button v-focus class="ui-button copy" aria-live="polite" @click="copy">
        <component :is="copied ? Check : Copy" />{{ t(copied ? 'lobby.copied' : 'lobby.copy') }}
      </button>
      <button v-if="backend === 'steam'" class="ui-button invite" @click="invite">
        <UserPlus />{{ t('lobby.invite') }}
      </button>
      <RefusalBubble :refusal="refusal" />
    </div>
  </div>
</template>

<style scoped>
.share {
  container-type: inline-size;
  gap: 0.45rem;
}

/* A long code, such as an address, is set smaller to stay on one line. Its characters average under 0.6em. */
.code {
  padding: 0.45rem;
  color: var(--accent);
  font: 400 2.1rem / 1.15 var(--font-display);
  font-size: clamp(1rem, (100cqi - 0.9rem) / var(--characters) / 0.6, var(--code-size, 2.1rem));
  letter-spacing: 0.05em;
  text-align: center;
  overflow-wrap: anywhere;
  user-select: all;
}

.buttons {
  flex-wrap: wrap;
  gap: 0.45rem;
}

.ui-button {
  padding: 0 0.35rem;
}

/* Its width must not follow its words, which change when it is pressed. */
.copy {
  flex: 1 0 7.9rem;
}

.invite {
  flex: 1 0 auto;
}
</style>

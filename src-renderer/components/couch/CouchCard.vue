<script setup lang="ts">
import { Cast, Gamepad2 } from '@lucide/vue';
import { computed, onUnmounted, ref } from 'vue';
import { MAX_COUCH_GUESTS } from '@shared/bridge/couch';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { isTextField } from '../../input/controls';
import { PAD } from '../../input/pad-layout';
import { pads } from '../../input/pad-polling';
import { usePrompts } from '../../input/prompts';
import { typingInto } from '../../input/typing';
import { type DeviceId, useCouchStore } from '../../stores/couch';
import InviteCard from '../friends/InviteCard.vue';
import MenuCard from '../MenuCard.vue';
import RefusalBubble from '../RefusalBubble.vue';
import { useEscape } from '../use-escape';
import { useRefusal } from '../use-refusal';
import GuestColumn from './GuestColumn.vue';

const props = defineProps<{ state: AppState }>();
const [couch, prompt] = [useCouchStore(), usePrompts()];
const { refusal, refuse } = useRefusal();
const inviting = ref(false);
const opener = document.activeElement;
couch.noteOwnDevice();

const joinWords = computed(() => {
  const controls = { button: prompt('confirm', 'pad'), key: prompt('swing', 'keyboard') };
  return t(couch.isFree('keyboard') ? 'couch.joinByEither' : 'couch.joinByPad', controls);
});

/** Returns whether the press was a newcomer's, and so is not for the menu. */
function offer(device: DeviceId): boolean {
  if (!couch.isFree(device) || inviting.value || typingInto.value) return false;
  void couch.join(device).then((reply) => refuse(reply?.ok === false ? reply.error : null));
  return true;
}

function onKey(event: KeyboardEvent): void {
  const isSwing = event.code === props.state.preferences.keys.swing && !event.repeat;
  if (isSwing && !isTextField(document.activeElement) && offer('keyboard')) event.preventDefault();
}

const stopPads = pads.listen({ press: (button, _timeMs, index) => button === PAD.a && offer(index) });
window.addEventListener('keydown', onKey, true);
useEscape(() => (couch.cardOpen = inviting.value));
onUnmounted(() => {
  stopPads();
  window.removeEventListener('keydown', onKey, true);
  if (opener instanceof HTMLElement) opener.focus();
});
</script>

<template>
  <InviteCard v-if="inviting" :code="null" @close="inviting = false" />
  <MenuCard v-else class="couch" :label="t('couch.heading')">
    <h2>{{ t('couch.heading') }}</h2>
    <p class="ui-hint">{{ t('couch.hint') }}</p>
    <div class="guests">
      <GuestColumn
        v-for="(guest, index) in state.couch"
        :key="`${index} ${couch.devices[index + 1]}`"
        :guest="guest"
        :local-index="index + 1"
        :batters="state.player.batters"
      />
      <p v-if="state.couch.length < MAX_COUCH_GUESTS" class="join ui-tile locked" role="status">
        <Gamepad2 class="icon" />{{ joinWords }}
      </p>
    </div>
    <footer class="ui-row ui-pinned">
      <button v-if="state.steam?.remotePlay" class="ui-button" @click="inviting = true">
        <Cast />{{ t('couch.remotePlay') }}
      </button>
      <p class="ui-hint ui-grow">{{ t(state.steam?.remotePlay ? 'couch.remotePlayHint' : 'couch.noRemotePlay') }}</p>
      <button class="ui-button primary" @click="couch.cardOpen = false">{{ t('friends.close') }}</button>
      <RefusalBubble :refusal="refusal" />
    </footer>
  </MenuCard>
</template>

<style scoped>
.couch {
  --card-width: 54rem;
  --card-gap: 0.6rem;
}

.guests {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(30%, 1fr));
  gap: 0.5rem;
  min-height: 15rem;
}

.join {
  align-items: center;
  justify-content: center;
  text-align: center;
}

.icon {
  color: var(--accent);
  font-size: 2.4rem;
}

footer p {
  text-align: left;
}
</style>

<script setup lang="ts">
import { Loader } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import SteamOffline from '../../components/friends/SteamOffline.vue';
import NameField from '../../components/NameField.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { vFocus } from '../../components/focus';
import { useRefusal } from '../../components/use-refusal';
import BackendSwitch from './BackendSwitch.vue';
import ConnectionStatus from './ConnectionStatus.vue';
import FoldedLog from './FoldedLog.vue';
import JoinForm from './JoinForm.vue';

const props = defineProps<{ state: AppState }>();
const { refusal, ask } = useRefusal();

const waiting = computed(() => {
  const { waitingFor, backend } = props.state;
  const unspecific = waitingFor === null || (waitingFor === 'lobby' && backend !== 'steam');
  return t(unspecific ? 'lobby.connectingHint' : `waiting.${waitingFor}`);
});
</script>

<template>
  <section class="ui-panel ui-scroll" :aria-label="t('lobby.connection')">
    <header class="ui-row">
      <h2>{{ t('lobby.connection') }}</h2>
      <ConnectionStatus :status="state.status" />
    </header>
    <BackendSwitch :state="state" />
    <SteamOffline v-if="state.backend === 'steam' && state.steam?.online === false" />

    <template v-if="state.status === 'offline'">
      <NameField
        v-if="state.backend !== 'steam'"
        request="setName"
        :label="t('lobby.yourName')"
        :name="state.player.name"
        :placeholder="t('lobby.namePlaceholder')"
      />
      <div class="ui-stack">
        <button v-focus class="ui-button primary large" @click="ask('host', {})">{{ t('lobby.hostGame') }}</button>
        <RefusalBubble :refusal="refusal" />
      </div>
      <JoinForm :key="state.backend" :backend="state.backend" />
    </template>

    <div v-else class="connecting ui-stack">
      <Loader class="ui-spin" />
      <p aria-live="polite" data-testid="waiting">{{ waiting }}</p>
      <button class="ui-button" @click="ask('saveAndLeave', {})">{{ t('menu.cancel') }}</button>
    </div>

    <FoldedLog :lines="state.log" />
  </section>
</template>

<style scoped>
header.ui-row {
  flex-wrap: wrap;
  justify-content: space-between;
  row-gap: 0.1rem;
}

.connecting.ui-stack {
  align-items: center;
  padding: 1.5rem 1rem;
  text-align: center;
}

.ui-spin {
  color: var(--accent);
  font-size: 2rem;
}
</style>

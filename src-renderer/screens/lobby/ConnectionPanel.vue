<script setup lang="ts">
import { Loader, LogOut } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import SteamOffline from '../../components/friends/SteamOffline.vue';
import NameField from '../../components/NameField.vue';
import NetLog from '../../components/NetLog.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import ShareCode from '../../components/ShareCode.vue';
import { vFocus } from '../../components/focus';
import { useLeaving } from '../../components/use-leaving';
import { useRefusal } from '../../components/use-refusal';
import AddressPicker from './AddressPicker.vue';
import BackendSwitch from './BackendSwitch.vue';
import JoinForm from './JoinForm.vue';
import JoinPolicy from './JoinPolicy.vue';

const props = defineProps<{ state: AppState }>();
defineEmits<{ listFriends: [] }>();
const { leave } = useLeaving(() => props.state);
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
      <p class="status" :class="state.status" role="status" data-testid="status">{{ t(`status.${state.status}`) }}</p>
    </header>
    <BackendSwitch :state="state" />
    <SteamOffline v-if="state.backend === 'steam' && state.steam?.online === false" />

    <template v-if="state.table">
      <ShareCode :code="state.table.code" :backend="state.backend" @list-friends="$emit('listFriends')" />
      <AddressPicker v-if="state.backend === 'local' && state.status === 'hosting'" :code="state.table.code" />
      <JoinPolicy
        v-if="state.backend === 'steam'"
        :policy="state.table.settings.whoCanJoin"
        :hosting="state.table.host === state.me"
      />
      <NameField
        v-else
        request="setTableName"
        :label="t('lobby.tableName')"
        :name="state.table.name"
        :readonly="state.table.host !== state.me"
      />
      <button class="ui-button" @click="leave"><LogOut />{{ t('lobby.leave') }}</button>
    </template>

    <template v-else-if="state.status === 'offline'">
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

    <h3 class="log-heading ui-caption">{{ t('lobby.log') }}</h3>
    <NetLog class="log" :lines="state.log" />
  </section>
</template>

<style scoped>
header.ui-row {
  flex-wrap: wrap;
  justify-content: space-between;
  row-gap: 0.1rem;
}

.status {
  --lamp: var(--good);

  display: flex;
  align-items: center;
  gap: 0.4rem;
  color: var(--lamp);
  font: 400 1rem / 1 var(--font-display);
  letter-spacing: 0.05em;
}

.status::before {
  width: 0.65rem;
  height: 0.65rem;
  border-radius: 50%;
  background: var(--lamp);
  content: '';
}

.status.offline {
  --lamp: var(--chalk-dim);
}

.status.connecting,
.status.reconnecting {
  --lamp: var(--accent);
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

/* Six lines, and more where they wrap and there is room. */
.log {
  flex-shrink: 1;
  min-height: 8.4rem;
}

.log-heading {
  margin: 0.3rem 0 -0.3rem;
}
</style>

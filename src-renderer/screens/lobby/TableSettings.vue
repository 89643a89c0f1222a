<script setup lang="ts">
import { HOST_LEAVE_RULES } from '@shared/bridge/settings';
import type { AppState, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import NameField from '../../components/NameField.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import AddressPicker from './AddressPicker.vue';
import BackendSwitch from './BackendSwitch.vue';
import JoinPolicy from './JoinPolicy.vue';
import { useTableSettings } from './use-table-settings';

defineProps<{ state: AppState; table: TableView; hosting: boolean }>();
const { refusal, set } = useTableSettings();
</script>

<template>
  <section class="ui-stack" :aria-label="t('lobby.tab.table')">
    <JoinPolicy v-if="state.backend === 'steam'" :policy="table.settings.whoCanJoin" :hosting="hosting" />
    <NameField v-else request="setTableName" :label="t('lobby.tableName')" :name="table.name" :readonly="!hosting" />
    <AddressPicker v-if="state.backend === 'local' && state.status === 'hosting'" :code="table.code" />
    <h3 class="ui-caption">{{ t('pick.hostLeaves') }}</h3>
    <div class="ui-stack">
      <CyclePicker
        v-if="hosting"
        :options="HOST_LEAVE_RULES"
        :value="table.settings.onHostLeave"
        :noun="t('pick.hostLeavesNoun')"
        @pick="(onHostLeave) => set({ onHostLeave })"
      >
        {{ t(`pick.hostLeaves.${table.settings.onHostLeave}`) }}
      </CyclePicker>
      <p v-else class="ui-shown ui-well">{{ t(`pick.hostLeaves.${table.settings.onHostLeave}`) }}</p>
      <RefusalBubble :refusal="refusal" />
    </div>
    <h3 class="ui-caption">{{ t('lobby.connection') }}</h3>
    <BackendSwitch :state="state" />
  </section>
</template>

<style scoped>
h3 {
  margin: 0.3rem 0 -0.3rem;
}
</style>

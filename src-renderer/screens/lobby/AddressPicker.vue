<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { LanAddress } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { useAppStore } from '../../stores/app';

const props = defineProps<{ code: string }>();
const app = useAppStore();
const { refusal, ask } = useRefusal();
const addresses = shallowRef<LanAddress[]>([]);
const named = computed(() => props.code.split(':')[0] ?? '');
const adapter = computed(() => addresses.value.find(({ address }) => address === named.value)?.adapter);

async function list(): Promise<void> {
  const reply = await app.request('listAddresses', {});
  if (reply.ok) addresses.value = reply.value;
}

/** A refusal means that an adapter has gone since the list was read. */
async function pick(address: string): Promise<void> {
  if (!(await ask('pickAddress', { address })).ok) await list();
}

watch(named, list, { immediate: true });
</script>

<template>
  <div v-if="addresses.length > 1" class="ui-row" role="group" :aria-label="t('address.heading')">
    <h3 class="ui-caption">{{ t('address.heading') }}</h3>
    <CyclePicker
      class="ui-grow"
      :options="addresses.map(({ address }) => address)"
      :value="named"
      :noun="t('address.noun')"
      :title="t('address.hint')"
      @pick="pick"
    >
      <bdi class="line" :title="adapter">{{ adapter }}</bdi>
      <span class="line ui-hint">{{ named }}</span>
    </CyclePicker>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.line {
  padding: 0 0.3rem;
  overflow: hidden;
  line-height: 1.15;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>

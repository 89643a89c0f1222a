<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Friend } from '@shared/bridge/friends';
import { t } from '@shared/text/say';
import RefusalBubble from '../RefusalBubble.vue';
import { useRefusal } from '../use-refusal';
import { isolate, nameOfUser } from '../words';
import { type FriendTable, pageOf, tablesOf } from './friend-lists';
import PagePicker from './PagePicker.vue';
import SteamUserLine from './SteamUserLine.vue';
import { useHoverOrFocus, useStableOrder } from './use-stable-order';

const PAGE_SIZE = 3;

/** The slot shows while no friend is at a table. */
const props = defineProps<{ friends: readonly Friend[]; busy?: boolean }>();
const { refusal, ask } = useRefusal();
const { held, listeners } = useHoverOrFocus();
const page = ref(0);
const tables = useStableOrder(
  computed(() => tablesOf(props.friends)),
  held,
  (table) => ({ ...table, gone: true }),
);

async function join({ id: code, gone }: FriendTable): Promise<void> {
  if (!gone && (await ask('useBackend', { backend: 'steam' })).ok) await ask('join', { code });
}
</script>

<template>
  <section v-if="tables.length > 0" class="ui-stack" :aria-label="t('tables.heading')" v-on="listeners">
    <h2>{{ t('tables.heading') }}</h2>
    <ul class="ui-tile-list">
      <li
        v-for="table in pageOf(tables, page, PAGE_SIZE)"
        :key="table.id"
        class="ui-tile"
        :class="{ gone: table.gone }"
      >
        <SteamUserLine class="ui-grow" :user="table.friend">
          {{ table.gone ? t('tables.gone') : t('tables.company', { others: table.others }) }}
        </SteamUserLine>
        <button
          class="ui-button"
          :class="{ primary: !table.gone }"
          :disabled="busy"
          :aria-disabled="table.gone"
          :aria-label="t('tables.join', { name: isolate(nameOfUser(table.friend)) })"
          @click="join(table)"
        >
          {{ t('lobby.join') }}
        </button>
      </li>
    </ul>
    <PagePicker v-model="page" :count="tables.length" :size="PAGE_SIZE" />
    <RefusalBubble :refusal="refusal" />
  </section>
  <slot v-else />
</template>

<style scoped>
ul {
  grid-template-columns: minmax(0, 1fr);
}

li {
  --avatar-size: 2.4rem;

  padding: 0.3rem 0.45rem;
}

li:not(.gone) {
  --detail-colour: var(--good);
}

.gone .ui-button {
  color: var(--chalk-dim);
  cursor: default;
}
</style>

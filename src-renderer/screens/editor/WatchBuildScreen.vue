<script setup lang="ts">
import { Hammer, LogOut, Users } from '@lucide/vue';
import { computed } from 'vue';
import type { TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { vFocus } from '../../components/focus';
import ParkCaption from '../../components/ParkCaption.vue';
import { useEscape } from '../../components/use-escape';
import { isolate } from '../../components/words';
import { useScreenStore } from '../../stores/screen';
import TableRoll from './TableRoll.vue';

const props = defineProps<{ table: TableView }>();
const screens = useScreenStore();
const builder = computed(() => props.table.seats.find(({ id }) => id === props.table.host)?.name ?? '');
const seeLobby = (): boolean => (screens.watchesBuild = false);
useEscape(seeLobby);
</script>

<template>
  <main class="ui-panel ui-scroll">
    <h1 class="ui-row"><Hammer />{{ t('editor.building', { name: isolate(builder) }) }}</h1>
    <ParkCaption class="park ui-well" park="handmade" :handmade="table.handmade" :rules="table.settings.rules" />
    <button v-focus class="ui-button" @click="seeLobby"><Users />{{ t('editor.seeLobby') }}</button>
    <button class="ui-button" @click="screens.leaveToTitle"><LogOut />{{ t('lobby.leave') }}</button>
    <TableRoll :table="table" />
  </main>
</template>

<style scoped>
main {
  position: fixed;
  top: 0.6rem;
  left: 0.6rem;
  width: 16.4rem;
  max-height: calc(100% - 1.2rem);
  padding: 0.7rem;
}

h1 {
  overflow-wrap: anywhere;
}

h1 .lucide {
  color: var(--accent);
}

.park {
  padding: 0.45rem 0;
  text-align: center;
}
</style>

<script setup lang="ts">
import { Flag, LogOut, Save } from '@lucide/vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { hasRunToKeep } from '../../components/leave-words';
import { useLeaving } from '../../components/use-leaving';
import { useScreenStore } from '../../stores/screen';

const props = defineProps<{ state: AppState }>();
const screens = useScreenStore();
const { leave, giveUp } = useLeaving(() => props.state);

/** Trials of a park are not kept, since five would push out a saved run. Only one that has won something is asked about. */
async function endTrial(): Promise<void> {
  await (props.state.giveUpTickets > 0 ? giveUp() : screens.giveUpToTitle());
}
</script>

<template>
  <button v-if="screens.onTrial" class="ui-button" @click="endTrial"><LogOut />{{ t('editor.back') }}</button>
  <template v-else-if="hasRunToKeep(state)">
    <button class="ui-button" @click="leave"><Save />{{ t('pause.saveAndQuit') }}</button>
    <button class="ui-button" @click="giveUp"><Flag />{{ t('giveUp.button') }}</button>
  </template>
  <button v-else class="ui-button" @click="leave"><LogOut />{{ t('menu.leave') }}</button>
</template>

<script setup lang="ts">
import { LogOut, Play } from '@lucide/vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import MenuCard from '../../components/MenuCard.vue';
import ShareCode from '../../components/ShareCode.vue';
import { describeMap } from '../../components/words';
import { useScreenStore } from '../../stores/screen';
import SeriesStanding from './SeriesStanding.vue';

/** `carryOn` is the wording of the button that goes back to the run. */
defineProps<{ state: AppState; heading: string; detail: string; carryOn: string }>();
defineEmits<{ carryOn: [] }>();
const screens = useScreenStore();
</script>

<template>
  <MenuCard :label="heading" interrupts>
    <h2>{{ heading }}</h2>
    <p class="detail">{{ detail }}</p>
    <button class="ui-button primary large" @click="$emit('carryOn')"><Play fill="currentColor" />{{ carryOn }}</button>
    <SeriesStanding v-if="state.table" :table="state.table" />
    <ShareCode v-if="state.table && !state.solo" class="share" :code="state.table.code" :backend="state.backend" />
    <button class="ui-button" @click="screens.leaveToTitle"><LogOut />{{ t('menu.leave') }}</button>
    <p v-if="state.table?.run" class="ui-hint">{{ describeMap(state.table.run.terms) }}</p>
  </MenuCard>
</template>

<style scoped>
.detail {
  margin-top: -0.5rem;
  overflow: hidden;
  color: var(--chalk-dim);
}

.share {
  margin-top: 0.4rem;
  padding: 0.8rem 0 1.1rem;
  border-block: var(--line) solid var(--ink-line);
}
</style>

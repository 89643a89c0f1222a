<script setup lang="ts">
import { Loader } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import MenuCard from '../../components/MenuCard.vue';
import { useEscape } from '../../components/use-escape';
import { useScreenStore } from '../../stores/screen';

const props = defineProps<{ state: AppState }>();
const screens = useScreenStore();

/** Each attempt logs `joining` as it starts, and `tableGone` if it goes on to host. */
const looking = computed(
  () => props.state.log.findLast(({ message }) => /^log\.(joining|tableGone)$/.test(message.code))?.message.code,
);
const step = computed(() => (looking.value === 'log.joining' ? 'looking' : 'hosting'));
useEscape(screens.leaveToTitle);
</script>

<template>
  <MenuCard :label="t('saved.continuing')">
    <h2>{{ t('saved.continuing') }}</h2>
    <Loader class="ui-spin" />
    <div class="ui-stack" role="status">
      <p>{{ t(`saved.${step}`) }}</p>
      <p v-if="state.waitingFor === 'approval'" class="ui-hint">{{ t('waiting.approval') }}</p>
      <p v-else-if="step === 'looking'" class="ui-hint">{{ t('saved.lookingHint') }}</p>
    </div>
    <button class="ui-button" @click="screens.leaveToTitle">{{ t('menu.cancel') }}</button>
  </MenuCard>
</template>

<style scoped>
.ui-spin {
  align-self: center;
  color: var(--accent);
  font-size: 2rem;
}
</style>

<script setup lang="ts">
import { Eye, Info, RotateCcw, TriangleAlert, X } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import NetLog from '../../components/NetLog.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { sayNamed } from '../../components/words';
import { isFailure, isPayout } from '../../stores/toasts';
import SavedRun from './SavedRun.vue';

const props = defineProps<{ state: AppState }>();
const { refusal, ask } = useRefusal();
const failed = computed(() => isFailure(props.state.notice));
// A table that refuses a player can still pay for a run that ended while they were away. A toast tells of that.
const explanation = computed(() => props.state.noticeDetails.filter((line) => !isPayout(line)));
</script>

<template>
  <section class="notice ui-panel" :class="{ failed }">
    <div v-if="state.notice" class="ui-row">
      <component :is="failed ? TriangleAlert : Info" class="icon" />
      <p class="words ui-grow" role="alert" data-testid="notice">{{ sayNamed(state.notice) }}</p>
      <button class="ui-icon-button" :aria-label="t('menu.dismiss')" @click="ask('dismissNotice', {})"><X /></button>
    </div>
    <NetLog v-if="failed && explanation.length > 0" class="log" :lines="explanation" />
    <div v-if="state.watchCode !== null" class="ui-row">
      <p class="ui-grow">{{ t('title.watchHint') }}</p>
      <button class="ui-button primary" @click="ask('join', { code: state.watchCode, watch: true })">
        <Eye />{{ t('menu.watch') }}
      </button>
    </div>
    <div v-if="state.canRejoin && !state.savedRun?.coversRejoin" class="ui-row">
      <p class="ui-grow">{{ t('title.rejoinHint') }}</p>
      <button class="ui-button primary" @click="ask('rejoin', {})"><RotateCcw />{{ t('title.rejoin') }}</button>
    </div>
    <SavedRun v-if="state.savedRun" class="saved" :state="state" :run="state.savedRun" />
    <RefusalBubble :refusal="refusal" />
  </section>
</template>

<style scoped>
.notice {
  --tone: var(--accent);

  position: relative;
  width: 32rem;
  max-width: 100%;
  border-color: var(--tone);
  animation: menu-rise 0.18s;
}

.failed {
  --tone: var(--bad);
}

.icon {
  color: var(--tone);
  font-size: 1.3rem;
}

.words {
  font-size: 1.2rem;
  font-weight: 800;
  overflow-wrap: anywhere;
}

.saved:not(:first-child) {
  padding-top: var(--gap);
  border-top: var(--line) solid var(--ink-line);
}

.log {
  max-height: 11rem;
}
</style>

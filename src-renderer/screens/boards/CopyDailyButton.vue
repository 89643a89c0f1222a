<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { type DailyResult, dailyText } from '@shared/boards/words';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useSharing } from '../../components/use-sharing';

/** `compact` shows the icon alone. */
const props = defineProps<{ result: DailyResult; compact?: boolean }>();
const { refusal, copied, copy } = useSharing(
  () => dailyText(props.result),
  () => undefined,
);
</script>

<template>
  <div class="copy ui-stack">
    <button class="ui-button" :title="t('board.copy')" aria-live="polite" @click="copy">
      <component :is="copied ? Check : Copy" /><span :class="{ 'ui-unseen': compact }">{{
        t(copied ? 'board.copied' : 'board.copy')
      }}</span>
    </button>
    <RefusalBubble :refusal="refusal" />
  </div>
</template>

<style scoped>
.copy {
  flex: none;
}
</style>

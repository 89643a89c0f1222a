<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { ref } from 'vue';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { pageFacts } from './page-facts';
import SettingRow from './SettingRow.vue';

const { refusal, ask } = useRefusal();
const copied = ref(false);

async function copy(): Promise<void> {
  copied.value = false;
  const report = await ask('diagnosticReport', pageFacts());
  copied.value = report.ok && (await ask('copyText', { text: report.value })).ok;
}
</script>

<template>
  <SettingRow :label="t('settings.report')" :hint="t('settings.report.hint')">
    <button class="copy ui-button" aria-live="polite" @click="copy">
      <component :is="copied ? Check : Copy" />{{ t(copied ? 'settings.report.copied' : 'settings.report.copy') }}
    </button>
    <RefusalBubble :refusal="refusal" />
  </SettingRow>
  <p class="ui-hint">{{ t('settings.report.privacy') }}</p>
</template>

<style scoped>
/* Its width must not follow its words, which change when it is pressed. */
.copy {
  flex: 0 0 13rem;
}
</style>

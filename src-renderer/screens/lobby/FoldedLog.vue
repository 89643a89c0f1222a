<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue';
import { ref } from 'vue';
import type { LogLine } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import NetLog from '../../components/NetLog.vue';

/** Folded, the net log shows only its newest line. */
defineProps<{ lines: readonly LogLine[] }>();
const open = ref(false);
</script>

<template>
  <div class="ui-well">
    <button class="ui-row ui-caption" :aria-expanded="open" @click="open = !open">
      {{ t('lobby.log') }}<component :is="open ? ChevronUp : ChevronDown" />
    </button>
    <NetLog class="lines" :lines="lines.slice(open ? 0 : -1)" />
  </div>
</template>

<style scoped>
button {
  justify-content: space-between;
  width: 100%;
  padding: 0.3rem 0.6rem 0;
}

div > .lines {
  padding-top: 0;
}
</style>

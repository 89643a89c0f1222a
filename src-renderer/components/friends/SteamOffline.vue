<script setup lang="ts">
import { CloudOff } from '@lucide/vue';
import { t } from '@shared/text/say';
</script>

<template>
  <p class="ui-row" role="status"><CloudOff class="icon" />{{ t('friends.offline') }}</p>
</template>

<style scoped>
.icon {
  color: var(--bad);
  font-size: 1.3rem;
}
</style>

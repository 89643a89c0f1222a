<script setup lang="ts">
import { MessageCircle } from '@lucide/vue';
import { t } from '@shared/text/say';
import { useChatStore } from '../../stores/chat';

const chat = useChatStore();
</script>

<template>
  <button class="ui-button" :aria-label="t('chat.open')" :title="t('chat.open')">
    <MessageCircle /><template v-if="chat.unread > 0">{{ t('play.number', { value: chat.unread }) }}</template>
  </button>
</template>

<script setup lang="ts">
import { UserX } from '@lucide/vue';
import { computed } from 'vue';
import type { MemberView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';

const props = defineProps<{ member: MemberView }>();
const { refusal, ask } = useRefusal();
const label = computed(() => t('lobby.remove', { name: props.member.name }));
</script>

<template>
  <button
    :key="member.id"
    class="ui-icon-button"
    :aria-label="label"
    :title="label"
    @click="ask('remove', { id: member.id })"
  >
    <UserX />
  </button>
  <RefusalBubble :refusal="refusal" />
</template>

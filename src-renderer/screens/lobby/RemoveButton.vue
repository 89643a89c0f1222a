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

/** Removal is for good, and the second half of a double click would land on whoever has just moved up. */
async function remove(event: MouseEvent): Promise<void> {
  if (event.detail <= 1) await ask('remove', { id: props.member.id });
}
</script>

<template>
  <button class="ui-icon-button" :aria-label="label" :title="label" @click="remove"><UserX /></button>
  <RefusalBubble :refusal="refusal" />
</template>

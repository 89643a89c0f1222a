<script setup lang="ts">
import { UserX } from '@lucide/vue';
import { computed } from 'vue';
import type { MemberView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { isolate } from '../../components/words';
import { useAppStore } from '../../stores/app';
import { type Question, useConfirm } from '../../stores/confirm';

/** Key it by the member's id, so that its question goes when they do. `worded` shows a word beside the icon. */
const props = defineProps<{ member: Pick<MemberView, 'id' | 'name'>; worded?: boolean }>();
const [app, confirm] = [useAppStore(), useConfirm()];
const { refusal, ask } = useRefusal();
const label = computed(() => t('lobby.remove', { name: props.member.name }));

function question(): Question {
  const playing = app.state?.table?.run?.places.some((place) => place?.id === props.member.id);
  return {
    heading: t('remove.heading'),
    consequences: [t('remove.body', { name: isolate(props.member.name) }), ...(playing ? [t('remove.place')] : [])],
    confirm: t('remove.button'),
    cancel: t('menu.cancel'),
  };
}

async function remove(): Promise<void> {
  if (await confirm(question)) await ask('remove', { id: props.member.id });
}
</script>

<template>
  <button :class="worded ? 'ui-button' : 'ui-icon-button'" :aria-label="label" :title="label" @click="remove">
    <UserX /><template v-if="worded">{{ t('remove.button') }}</template>
  </button>
  <RefusalBubble :refusal="refusal" />
</template>

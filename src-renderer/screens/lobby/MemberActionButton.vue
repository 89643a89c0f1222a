<script setup lang="ts">
import { KeyRound, UserX } from '@lucide/vue';
import { computed } from 'vue';
import type { MemberView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { isolate } from '../../components/words';
import { useAppStore } from '../../stores/app';
import { type Question, useConfirm } from '../../stores/confirm';

const ICONS = { makeHost: KeyRound, remove: UserX };

/** Key it by the member's id, so that its question goes when they do. `worded` shows words beside the icon. */
const props = defineProps<{ action: keyof typeof ICONS; member: Pick<MemberView, 'id' | 'name'>; worded?: boolean }>();
const [app, confirm] = [useAppStore(), useConfirm()];
const { refusal, ask } = useRefusal();
const label = computed(() => t(`${props.action}.label`, { name: props.member.name }));

function question(): Question {
  const { action, member } = props;
  const losesPlace = action === 'remove' && app.state?.table?.run?.places.some((place) => place?.id === member.id);
  return {
    heading: t(`${action}.heading`),
    consequences: [t(`${action}.body`, { name: isolate(member.name) }), ...(losesPlace ? [t('remove.place')] : [])],
    confirm: t(`${action}.button`),
    cancel: t('menu.cancel'),
  };
}

async function perform(): Promise<void> {
  if (await confirm(question)) await ask(props.action, { id: props.member.id });
}
</script>

<template>
  <button :class="worded ? 'ui-button' : 'ui-icon-button'" :aria-label="label" :title="label" @click="perform">
    <component :is="ICONS[action]" /><template v-if="worded">{{ t(`${action}.button`) }}</template>
  </button>
  <RefusalBubble :refusal="refusal" />
</template>

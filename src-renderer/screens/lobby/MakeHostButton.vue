<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import { computed } from 'vue';
import type { MemberView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { isolate } from '../../components/words';
import { useConfirm } from '../../stores/confirm';

/** Key it by the member's id, so that its question goes when they do. `worded` shows words beside the icon. */
const props = defineProps<{ member: Pick<MemberView, 'id' | 'name'>; worded?: boolean }>();
const confirm = useConfirm();
const { refusal, ask } = useRefusal();
const label = computed(() => t('makeHost.label', { name: props.member.name }));

async function makeHost(): Promise<void> {
  const agreed = await confirm(() => ({
    heading: t('makeHost.heading'),
    consequences: [t('makeHost.body', { name: isolate(props.member.name) })],
    confirm: t('makeHost.button'),
    cancel: t('menu.cancel'),
  }));
  if (agreed) await ask('makeHost', { id: props.member.id });
}
</script>

<template>
  <button :class="worded ? 'ui-button' : 'ui-icon-button'" :aria-label="label" :title="label" @click="makeHost">
    <KeyRound /><template v-if="worded">{{ t('makeHost.button') }}</template>
  </button>
  <RefusalBubble :refusal="refusal" />
</template>

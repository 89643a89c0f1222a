<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import type { Question } from '../stores/confirm';

defineProps<{ question: Question }>();
const emit = defineEmits<{ answer: [confirmed: boolean] }>();
const dialog = useTemplateRef<HTMLDialogElement>('dialog');

/** The browser's own closing is off: it misses a pad's B, which is a scripted Esc, and would act on the Esc that opened this. */
function onKey(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  event.preventDefault();
  if (!event.repeat) emit('answer', false);
}

onMounted(() => {
  dialog.value?.showModal();
  window.addEventListener('keydown', onKey, true);
});
onBeforeUnmount(() => {
  window.removeEventListener('keydown', onKey, true);
  // Closing gives the focus back to the control that asked.
  dialog.value?.close();
});
</script>

<template>
  <dialog
    ref="dialog"
    class="ui-panel ui-scroll"
    role="dialog"
    closedby="none"
    aria-modal="true"
    aria-describedby="consequences"
    :aria-label="question.heading"
    @cancel.prevent
  >
    <h2>{{ question.heading }}</h2>
    <div id="consequences" class="ui-stack">
      <p v-for="line in question.consequences" :key="line">{{ line }}</p>
    </div>
    <footer>
      <button class="ui-button primary large" autofocus @click="emit('answer', false)">{{ question.cancel }}</button>
      <button class="ui-button danger large" @click="emit('answer', true)">{{ question.confirm }}</button>
    </footer>
  </dialog>
</template>

<style scoped>
dialog {
  gap: 0.9rem;
  width: 29rem;
  padding: 1.4rem 1.6rem 1.6rem;
  border-top: 0.3rem solid var(--bad);
  color: inherit;
  text-align: center;
  overflow-wrap: anywhere;
  animation: menu-rise 0.18s;
}

dialog::backdrop {
  background: rgb(11 10 28 / 72%);
}

h2 {
  font-size: 2.2rem;
}

p + p {
  color: var(--chalk-dim);
}

footer {
  display: flex;
  flex-wrap: wrap;
  gap: 0.7rem;
  margin-top: 0.4rem;
}

.ui-button {
  flex: 1 0 40%;
}

.danger {
  color: var(--bad);
}

.ui-button.danger:enabled:hover {
  --face: var(--bad);

  color: var(--ink);
}
</style>

<script setup lang="ts">
import { Check, RotateCcw, Target } from '@lucide/vue';
import { computed, onUnmounted } from 'vue';
import { t } from '@shared/text/say';
import { skipButton } from '../../../input/bindings';
import { inHand, padFamily } from '../../../input/in-hand';
import { buttonLabel, keyLabel } from '../../../input/labels';
import { pads } from '../../../input/pad-polling';
import { currentPreferences } from '../../../input/preferences';
import { useAppStore } from '../../../stores/app';
import type { Lesson } from './lesson';

/** It cannot be bound to anything else. */
const SKIP_KEY = 'Tab';
const ICONS = { first: Target, retry: RotateCcw, done: Check };

const props = defineProps<{ lesson: Lesson; active: boolean }>();
const app = useAppStore();
const padButton = computed(() => skipButton(currentPreferences().buttons));
const control = computed(() =>
  inHand.value === 'pad' ? buttonLabel(padButton.value, padFamily.value) : keyLabel(SKIP_KEY),
);

function skip(): void {
  void app.request('skipLessonStep', {});
}

/** With a modifier, Tab belongs to the system or to Steam's overlay. */
function onKey(event: KeyboardEvent): void {
  const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
  if (!props.active || event.code !== SKIP_KEY || modified) return;
  event.preventDefault();
  if (!event.repeat) skip();
}

window.addEventListener('keydown', onKey);
const stopPads = pads.listen({
  press(button) {
    const skipping = props.active && button === padButton.value;
    if (skipping) skip();
    return skipping;
  },
});
onUnmounted(() => {
  window.removeEventListener('keydown', onKey);
  stopPads();
});
</script>

<template>
  <footer class="ui-row">
    <component :is="ICONS[lesson.status]" :class="lesson.status" />
    <span class="ui-grow" :class="lesson.status" data-testid="lesson-goal">
      {{ t('play.lesson.status', { status: lesson.status, goal: t(`play.lesson.${lesson.topic}.goal`) }) }}
    </span>
    <!-- It never takes the focus, where the next swing could press it. -->
    <button v-if="active" class="ui-row" tabindex="-1" @mousedown.prevent @click="skip">
      <kbd>{{ control }}</kbd> {{ t('play.lesson.skip', { done: String(lesson.status === 'done') }) }}
    </button>
  </footer>
</template>

<style scoped>
footer {
  gap: 0.35rem;
  padding-top: 0.35rem;
  border-top: var(--line) solid var(--ink-line);
}

.retry {
  color: var(--accent);
}

.done {
  color: var(--good);
}

button {
  gap: 0.35rem;
  color: var(--chalk-dim);
  white-space: nowrap;
  pointer-events: auto;
}

button:hover {
  color: var(--chalk);
}

kbd {
  padding: 0 0.4rem;
  border-radius: 0.35rem;
  background: var(--chalk);
  color: var(--ink);
  font: 1rem var(--font-display);
}
</style>

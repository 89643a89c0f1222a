<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef } from 'vue';
import type { Choice, QuestionId } from '@shared/bridge/self-test';
import type { MessageCode } from '@shared/text/message';
import { t } from '@shared/text/say';
import { Sound } from '../audio/sound';
import { PAD } from '../input/pad-layout';
import { pads } from '../input/pad-polling';
import { askForSteamKeyboard } from '../input/typing';

const props = defineProps<{ question: QuestionId; reportPath: string | null; failures: number }>();
const emit = defineEmits<{ choose: [choice: Choice] }>();

type Button = [label: MessageCode, act: Choice | (() => unknown)];

/** A context that has just been made drops a sound, because it is not yet running. */
const SOUND_START_MS = 300;

const sound = new Sound();
const field = useTemplateRef<HTMLInputElement>('field');
const row = useTemplateRef<HTMLElement>('row');

function playSound(): void {
  sound.wake();
  setTimeout(() => sound.play({ kind: 'won' }), SOUND_START_MS);
}

function showKeyboard(): void {
  field.value?.focus();
  if (field.value) void askForSteamKeyboard(field.value);
}

const YES: Button = ['selfTest.button.yes', 'yes'];
const NO: Button = ['selfTest.button.no', 'no'];
const BROKEN: Button = ['selfTest.button.broken', 'no'];
const SKIP: Button = ['selfTest.button.skip', 'skip'];
/** The first has the focus, so it is never one that a stray press turns into a verdict. */
const BUTTONS: Record<QuestionId, Button[]> = {
  sound: [['selfTest.button.play', playSound], YES, NO, SKIP],
  pads: [SKIP, BROKEN],
  overlay: [SKIP, YES, NO],
  keyboard: [['selfTest.button.keyboard', showKeyboard], BROKEN, SKIP],
  titleBar: [SKIP, ['selfTest.button.didIt', 'yes']],
  invite: [SKIP, ['selfTest.button.host', 'yes']],
  inviteMissed: [SKIP, BROKEN],
  done: [['selfTest.button.quit', 'yes']],
};

const stopListening = pads.listen({
  press(button) {
    const isAnswer = props.question === 'pads' && button === PAD.x;
    if (isAnswer) emit('choose', 'yes');
    return isAnswer;
  },
});

onMounted(() => row.value?.querySelector('button')?.focus());
onUnmounted(() => {
  stopListening();
  sound.close();
});
</script>

<template>
  <div class="ui-stack">
    <p role="status">{{ t(`selfTest.ask.${question}`, { failures, path: reportPath ?? '' }) }}</p>
    <!-- Not a text field, for which the pad would open the game's own keyboard. -->
    <input
      v-if="question === 'keyboard'"
      ref="field"
      class="ui-field"
      type="email"
      :aria-label="t('selfTest.check.keyboard')"
      @input="emit('choose', 'yes')"
    />
    <div ref="row" class="ui-row buttons">
      <button
        v-for="[label, act] in BUTTONS[question]"
        :key="label"
        class="ui-button"
        @click="typeof act === 'string' ? emit('choose', act) : act()"
      >
        {{ t(label) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.buttons {
  justify-content: center;
}
</style>

<script setup lang="ts">
import { Gamepad2, Keyboard, Mouse, RotateCcw } from '@lucide/vue';
import { computed, onUnmounted, shallowRef } from 'vue';
import { DEFAULT_PREFERENCES, KEY_ACTIONS, PAD_ACTIONS, type Preferences } from '@shared/bridge/preferences';
import { say, t } from '@shared/text/say';
import { canBindButton, canBindKey, type KeyAction, rebind } from '../../input/bindings';
import { captureInput } from '../../input/capture';
import { padFamily } from '../../input/in-hand';
import { buttonLabel, keyLabel } from '../../input/labels';
import { PAD } from '../../input/pad-layout';
import { currentPreferences } from '../../input/preferences';
import { MOUSE_ACTIONS, mousePrompt, usePrompts } from '../../input/prompts';
import { useAppStore } from '../../stores/app';

type Slot = { device: 'keys'; action: KeyAction } | { device: 'buttons'; action: (typeof PAD_ACTIONS)[number] };

const app = useAppStore();
const prompt = usePrompts();
const waiting = shallowRef<(Slot & { stop: () => void }) | null>(null);
const outcome = shallowRef<string | null>(null);

const keySlots = KEY_ACTIONS.map((action): Slot => ({ device: 'keys', action }));
const padSlots = PAD_ACTIONS.map((action): Slot => ({ device: 'buttons', action }));
const columns = [
  { icon: Keyboard, heading: 'remap.keyboard', slots: keySlots, name: 'remap.keyOf', ask: 'remap.pressKey' },
  { icon: Gamepad2, heading: 'remap.pad', slots: padSlots, name: 'remap.buttonOf', ask: 'remap.pressButton' },
] as const;

const status = computed(() => {
  if (outcome.value) return outcome.value;
  if (!waiting.value) return t('remap.hint', { pause: prompt('pause') });
  return t('remap.waiting', { action: t(`remap.${waiting.value.action}`), cancel: prompt('pause') });
});

function padLabel(button: number): string {
  return buttonLabel(button, padFamily.value);
}

function bindingOf(slot: Slot): string {
  const { keys, buttons } = currentPreferences();
  return slot.device === 'keys' ? keyLabel(keys[slot.action]) : padLabel(buttons[slot.action]);
}

function isWaiting({ device, action }: Slot): boolean {
  return waiting.value?.device === device && waiting.value.action === action;
}

function stopWaiting(): void {
  waiting.value?.stop();
  waiting.value = outcome.value = null;
}

async function save(change: Partial<Preferences>, words: string): Promise<void> {
  stopWaiting();
  const reply = await app.request('setPreferences', change);
  if (!waiting.value) outcome.value = reply.ok ? words : say(reply.error);
}

function describe(slot: Slot, binding: string, swappedWith: KeyAction | undefined): string {
  const bound = { action: t(`remap.${slot.action}`), binding };
  if (!swappedWith) return t('remap.bound', bound);
  return t('remap.swapped', { ...bound, other: t(`remap.${swappedWith}`), otherBinding: bindingOf(slot) });
}

function refuse(): void {
  outcome.value = t('remap.reserved', { cancel: prompt('pause') });
}

function takeKey(slot: Slot, code: string): void {
  if (slot.device !== 'keys') return;
  if (!canBindKey(code)) return refuse();
  const { bindings, swappedWith } = rebind(currentPreferences().keys, slot.action, code);
  void save({ keys: bindings }, describe(slot, keyLabel(code), swappedWith));
}

function takeButton(slot: Slot, button: number): void {
  if (slot.device === 'keys') return button === PAD.b ? stopWaiting() : undefined;
  if (!canBindButton(button)) return refuse();
  const { bindings, swappedWith } = rebind(currentPreferences().buttons, slot.action, button);
  void save({ buttons: bindings }, describe(slot, padLabel(button), swappedWith));
}

function waitFor(slot: Slot): void {
  stopWaiting();
  const stop = captureInput({
    key: (code) => takeKey(slot, code),
    button: (button) => takeButton(slot, button),
    cancel: stopWaiting,
  });
  waiting.value = { ...slot, stop };
}

function reset(): void {
  void save({ keys: DEFAULT_PREFERENCES.keys, buttons: DEFAULT_PREFERENCES.buttons }, t('remap.wasReset'));
}

onUnmounted(stopWaiting);
</script>

<template>
  <div class="controls">
    <section v-for="column in columns" :key="column.heading" class="ui-stack">
      <h3 class="ui-row ui-caption"><component :is="column.icon" />{{ t(column.heading) }}</h3>
      <div class="slots">
        <button
          v-for="slot in column.slots"
          :key="slot.action"
          class="slot ui-well"
          :class="{ waiting: isWaiting(slot) }"
          :aria-label="t(column.name, { action: t(`remap.${slot.action}`), binding: bindingOf(slot) })"
          @click="waitFor(slot)"
        >
          <template v-if="isWaiting(slot)">{{ t(column.ask) }}</template>
          <template v-else> {{ t(`remap.${slot.action}`) }} <kbd>{{ bindingOf(slot) }}</kbd> </template>
        </button>
      </div>
    </section>
    <section class="mouse ui-stack">
      <h3 class="ui-row ui-caption"><Mouse />{{ t('remap.mouse') }}</h3>
      <dl>
        <div v-for="action in MOUSE_ACTIONS" :key="action" class="ui-row">
          <dt>{{ t(`remap.mouse.${action}`) }}</dt>
          <dd>
            <kbd>{{ mousePrompt(action) }}</kbd>
          </dd>
        </div>
      </dl>
    </section>
    <footer class="ui-row">
      <p class="ui-hint ui-grow" role="status">{{ status }}</p>
      <button class="ui-button" @click="reset"><RotateCcw />{{ t('remap.reset') }}</button>
    </footer>
  </div>
</template>

<style scoped>
.controls {
  display: grid;
  grid-template-columns: 2fr 1fr;
  align-content: start;
  gap: var(--gap) 1.4rem;
  text-align: left;
}

.slots {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(4, auto);
  gap: 0.45rem;
}

.slot {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
  min-height: 2.6rem;
  padding: 0 0.4rem 0 0.7rem;
  font-weight: 800;
  text-align: left;
}

.slot:hover {
  background: var(--ink-raised);
}

.slot.waiting {
  justify-content: center;
  background: var(--accent);
  color: var(--ink);
}

kbd {
  min-width: 1.9rem;
  padding: 0.3rem 0.5rem;
  border-radius: calc(var(--radius) * 0.75);
  background: var(--ink-button);
  box-shadow: inset 0 var(--line) var(--shine);
  color: var(--accent-light);
  font: 400 1.05rem / 1.1 var(--font-display);
  letter-spacing: 0.04em;
  text-align: center;
  white-space: nowrap;
}

/* These cannot be remapped, so they do not look like the slots. */
.mouse {
  grid-column: 1 / -1;
  flex-flow: row wrap;
  align-items: center;
  gap: 0.4rem 1.4rem;
  min-height: 2rem;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem 1.4rem;
}

footer {
  grid-column: 1 / -1;
  min-height: 2.6rem;
}
</style>

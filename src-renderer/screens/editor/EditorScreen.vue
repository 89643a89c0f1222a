<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue';
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import type { TableView } from '@shared/bridge/view';
import { say, t } from '@shared/text/say';
import { useEscape } from '../../components/use-escape';
import { inHand } from '../../input/in-hand';
import { useAppStore } from '../../stores/app';
import { useEditorStore } from '../../stores/editor';
import PublishCard from '../workshop/PublishCard.vue';
import EditorBar from './EditorBar.vue';
import EditorHints from './EditorHints.vue';
import SelectionPanel from './SelectionPanel.vue';
import ToolPanel from './ToolPanel.vue';
import UnsavedCard from './UnsavedCard.vue';
import { useCamera } from './use-camera';
import { useCommands } from './use-commands';
import { useCursor } from './use-cursor';
import { useMouse } from './use-mouse';

defineProps<{ table: TableView | null }>();
const [app, store] = [useAppStore(), useEditorStore()];
const unsaved = computed(() => app.state?.draft?.unsaved);
const screen = useTemplateRef<HTMLElement>('screen');
const camera = useCamera();
const cursor = useCursor(useTemplateRef<HTMLElement>('field'), camera);
const commands = useCommands(camera, cursor);
const mouse = useMouse(camera);

const doneButton = (): HTMLElement | null | undefined => screen.value?.querySelector<HTMLElement>('[data-done]');

/** One step back at a time. The last but one only goes to DONE, so that a spare press does not end the undo history. */
useEscape(() => {
  const done = doneButton();
  if (store.warning) store.warning = false;
  else if (store.publishing) store.publishing = false;
  else if (store.view?.holding) store.act((editor) => editor.cancel());
  else if (cursor.out.value) cursor.setOut(false);
  else if (store.view?.selection) store.act((editor) => (editor.selected = null));
  else if (document.activeElement === done) void store.done();
  else done?.focus();
});

watch(
  () => store.publishing,
  () => cursor.setOut(false),
);
watch(unsaved, () => (store.warning = false));
watch(
  () => store.warning || store.publishing,
  (covered) => covered || doneButton()?.focus(),
  { flush: 'post' },
);

onMounted(() => inHand.value !== 'mouse' && screen.value?.querySelector<HTMLElement>('[role="tab"]')?.focus());
</script>

<template>
  <main v-if="store.view" ref="screen" class="editor" :inert="store.warning || store.publishing">
    <div
      ref="field"
      class="field"
      :class="{ holding: store.view.holding, hovering: store.view.hovering }"
      role="application"
      tabindex="-1"
      :aria-label="t('editor.field')"
      v-on="mouse"
    />
    <ToolPanel class="tools" :park="store.view.park" :table="table" @take="commands.take" />
    <EditorBar :view="store.view" :commands="commands" :zoom="camera.zoom.value" :alone="!table" />
    <div class="lower">
      <div class="words" role="status">
        <p v-if="store.view.notice" class="notice" data-testid="editor-notice">{{ say(store.view.notice) }}</p>
        <p v-if="unsaved" class="warning"><TriangleAlert />{{ t('editor.unsaved') }}</p>
        <p v-for="warning in store.view.preview.warnings" :key="warning.code" class="warning">
          <TriangleAlert />{{ say(warning) }}
        </p>
        <p :class="{ warning: !store.view.preview.playable }" data-testid="verdict">
          <component :is="store.view.preview.playable ? Check : TriangleAlert" />{{ say(store.view.preview.verdict) }}
        </p>
      </div>
      <SelectionPanel
        v-if="store.view.selection"
        :class="{ aside: store.view.holding }"
        :park="store.view.park"
        :object="store.view.selection"
        :commands="commands"
      />
    </div>
    <EditorHints
      :cursor-out="cursor.out.value"
      :holding="store.view.holding"
      :selected="Boolean(store.view.selection)"
    />
  </main>
  <UnsavedCard v-if="store.warning" />
  <PublishCard
    v-else-if="store.publishing && store.view"
    :name="store.view.park.name"
    @close="store.publishing = false"
  />
</template>

<style scoped>
.editor {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / 16.4rem minmax(0, 1fr);
  gap: 0.5rem;
  padding: 0.6rem;
  pointer-events: none;
}

.field,
.editor :deep(.ui-panel) {
  pointer-events: auto;
}

.field {
  position: absolute;
  z-index: -1;
  inset: 0;
  touch-action: none;
}

.hovering {
  cursor: grab;
}

.holding {
  cursor: grabbing;
}

.tools {
  grid-row: 1 / -1;
  align-self: start;
  max-height: 100%;
}

.lower {
  display: flex;
  align-items: end;
  justify-content: space-between;
  gap: 0.5rem;
}

.lower > .ui-panel {
  flex: none;
  max-height: 100%;
}

/* It would hide the ground that the thing is being moved over. */
.aside {
  opacity: 0.3;
}

.words {
  display: grid;
  gap: 0.3rem;
  justify-items: start;
  max-width: 18rem;
  overflow-wrap: anywhere;
}

.words p {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.35rem 0.7rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
}

.words .lucide {
  color: var(--good);
}

.warning .lucide {
  color: var(--bad);
}

.words .notice {
  background: var(--accent);
  color: var(--ink);
  font-weight: 800;
}
</style>

<script setup lang="ts">
import { Check, ClipboardPaste, CloudUpload, Crosshair, Play, Redo2, Undo2, Zap, ZoomIn, ZoomOut } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/text/say';
import { inHand } from '../../input/in-hand';
import { type EditorView, useEditorStore } from '../../stores/editor';
import { MAX_ZOOM } from './use-camera';
import type { Commands } from './use-commands';

const props = defineProps<{ view: EditorView; commands: Commands; zoom: number; alone: boolean }>();
const store = useEditorStore();

const tools = computed(
  () =>
    [
      { name: 'undo', icon: Undo2, usable: props.view.canUndo },
      { name: 'redo', icon: Redo2, usable: props.view.canRedo },
      { name: 'paste', icon: ClipboardPaste, usable: props.view.canPaste },
      { name: 'zoomOut', icon: ZoomOut, usable: props.zoom > 1 },
      { name: 'zoomIn', icon: ZoomIn, usable: props.zoom < MAX_ZOOM },
    ] as const,
);
</script>

<template>
  <div class="bar">
    <div class="ui-panel">
      <button
        v-for="{ name, icon, usable } in tools"
        :key="name"
        class="ui-button square"
        :aria-label="t(`editor.${name}`)"
        :title="t(`editor.${name}`)"
        :disabled="!usable"
        @click="commands[name]"
      >
        <component :is="icon" />
      </button>
      <button v-if="inHand !== 'mouse'" class="ui-button" @click="commands.cursor">
        <Crosshair />{{ t('editor.cursor') }}
      </button>
    </div>
    <div class="ui-panel">
      <button class="ui-button" @click="commands.swing"><Zap />{{ t('editor.swing') }}</button>
      <button v-if="alone" class="ui-button" @click="store.play">
        <Play fill="currentColor" />{{ t('editor.play') }}
      </button>
      <button
        class="ui-button square"
        :aria-label="t('publish.open')"
        :title="t('publish.open')"
        @click="store.publish"
      >
        <CloudUpload />
      </button>
      <button class="ui-button primary" data-done @click="store.done"><Check />{{ t('editor.done') }}</button>
    </div>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0.3rem;
}

.ui-panel {
  flex-direction: row;
  gap: 0.3rem;
  padding: 0.3rem 0.35rem 0.45rem;
  border-radius: calc(var(--radius) + 0.3rem);
}

.square {
  width: var(--control);
  padding: 0;
}

.square:disabled {
  color: var(--ink-line);
}
</style>

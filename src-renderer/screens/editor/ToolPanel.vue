<script setup lang="ts">
import { ref } from 'vue';
import type { TableView } from '@shared/bridge/view';
import { type Blueprint, MAX_PARK_NAME_LENGTH, PALETTES } from '@shared/parks/blueprint';
import { GROUND_DIALS, type GroundDial } from '@shared/parks/dials';
import type { Parts } from '@shared/parks/prefabs';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import TabBar from '../../components/TabBar.vue';
import { useEditorStore } from '../../stores/editor';
import AddTools from './AddTools.vue';
import DialSlider from './DialSlider.vue';
import TableRoll from './TableRoll.vue';

const TABS = (['add', 'wall', 'air', 'look'] as const).map((value) => ({ value, text: t(`editor.tab.${value}`) }));
const DIALS = {
  add: [],
  wall: ['wallHeight', 'wallDepth'],
  air: ['density', 'gravity', 'windOut', 'windAcross', 'gusts'],
  look: ['lit'],
} satisfies Record<string, GroundDial[]>;

defineProps<{ park: Blueprint; table: TableView | null }>();
defineEmits<{ take: [parts: Parts] }>();
const store = useEditorStore();
const tab = ref<keyof typeof DIALS>('add');
/** What has been typed and not yet made the name. */
const typed = ref<string | null>(null);

function type({ target }: Event): void {
  if (target instanceof HTMLInputElement) typed.value = target.value;
}

function rename(): void {
  const name = typed.value;
  typed.value = null;
  if (name !== null) store.act((editor) => editor.rename(name));
}

function abandon(event: KeyboardEvent): void {
  if (typed.value !== null) event.preventDefault();
  typed.value = null;
}
</script>

<template>
  <section class="ui-panel ui-scroll" :aria-label="t('editor.tools')">
    <h1>{{ t('editor.heading') }}</h1>
    <input
      class="ui-field"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      :aria-label="t('editor.name')"
      :maxlength="MAX_PARK_NAME_LENGTH"
      :value="typed ?? park.name"
      @input="type"
      @change="rename"
      @blur="rename"
      @keydown.esc="abandon"
    />
    <TabBar class="tabs" :label="t('editor.tools')" :value="tab" :tabs="TABS" @pick="tab = $event" />
    <div class="page ui-stack" role="tabpanel" :aria-label="t(`editor.tab.${tab}`)">
      <AddTools v-if="tab === 'add'" :count="park.objects.length" @take="$emit('take', $event)" />
      <CyclePicker
        v-if="tab === 'look'"
        :options="PALETTES"
        :value="park.palette"
        :noun="t('editor.paletteNoun')"
        @pick="(palette) => store.act((editor) => editor.setPalette(palette))"
      >
        <span class="ui-hint">{{ t('editor.palette') }}</span>
        {{ t(`palette.${park.palette}`) }}
      </CyclePicker>
      <DialSlider
        v-for="name in DIALS[tab]"
        :key="name"
        :label="t(`editor.${name}`)"
        :dial="GROUND_DIALS[name]"
        :value="GROUND_DIALS[name].read(park)"
        :subject="park"
        @set="(value) => store.slide(name, (editor) => editor.setGround(name, value))"
      />
      <p v-if="tab === 'wall'" class="ui-hint">{{ t('editor.wallHint') }}</p>
      <p v-if="tab === 'look'" class="ui-hint">{{ t('editor.litHint') }}</p>
    </div>
    <TableRoll v-if="table" :table="table" />
  </section>
</template>

<style scoped>
.ui-panel {
  --gap: 0.45rem;

  padding: 0.7rem;
}

h1 {
  color: var(--accent);
}

.tabs {
  gap: 0;
}

.tabs :deep(button) {
  flex: auto;
  padding: 0;
  font-size: 1.05rem;
}
</style>

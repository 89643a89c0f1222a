<script setup lang="ts">
import { computed, ref } from 'vue';
import type { TableView } from '@shared/bridge/view';
import { type Blueprint, PALETTES } from '@shared/parks/blueprint';
import { GROUND_PARAMETERS, type GroundParameter, rangeOf } from '@shared/parks/parameters';
import { RANGES } from '@shared/parks/editor-limits';
import type { Parts } from '@shared/parks/prefabs';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import TabBar from '../../components/TabBar.vue';
import { useEditorStore } from '../../stores/editor';
import AddTools from './AddTools.vue';
import ParameterSlider from './ParameterSlider.vue';
import ParkNameField from './ParkNameField.vue';
import SpotRulePicker from './SpotRulePicker.vue';
import TableRoll from './TableRoll.vue';

const tabs = computed(() =>
  (['add', 'wall', 'air', 'look'] as const).map((value) => ({ value, text: t(`editor.tab.${value}`) })),
);
const SLIDERS_BY_TAB = {
  add: [],
  wall: ['wallHeight', 'wallDepth'],
  air: ['density', 'gravity', 'windOut', 'windAcross', 'gusts'],
  look: ['lit'],
} satisfies Record<string, GroundParameter[]>;

defineProps<{ park: Blueprint; table: TableView | null }>();
defineEmits<{ take: [parts: Parts] }>();
const store = useEditorStore();
const tab = ref<keyof typeof SLIDERS_BY_TAB>('add');
</script>

<template>
  <section class="ui-panel ui-scroll" :aria-label="t('editor.tools')">
    <h1>{{ t('editor.heading') }}</h1>
    <ParkNameField :name="park.name" />
    <TabBar class="tabs" :label="t('editor.tools')" :value="tab" :tabs="tabs" @pick="tab = $event" />
    <div class="page ui-stack" role="tabpanel" :aria-label="t(`editor.tab.${tab}`)">
      <AddTools v-if="tab === 'add'" :objects="park.objects" @take="$emit('take', $event)" />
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
      <SpotRulePicker v-if="tab === 'look'" :park="park" />
      <ParameterSlider
        v-for="name in SLIDERS_BY_TAB[tab]"
        :key="name"
        :label="t(`editor.${name}`)"
        :parameter="{ ...GROUND_PARAMETERS[name], range: rangeOf(name, park) }"
        :value="GROUND_PARAMETERS[name].read(park)"
        :subject="park"
        @set="(value) => store.slide(name, (editor) => editor.setGround(name, value))"
      />
      <p v-if="tab === 'wall'" class="ui-hint">{{ t('editor.wallHint', { min: RANGES.wallFt.min }) }}</p>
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

<script setup lang="ts">
import { Copy, Trash2, X } from '@lucide/vue';
import { computed } from 'vue';
import { type Blueprint, isSpotKind, type ParkObject } from '@shared/parks/blueprint';
import { OBJECT_PARAMETERS, parametersOf } from '@shared/parks/parameters';
import { lift } from '@shared/parks/placing';
import { thingName } from '@shared/parks/prefabs';
import { t } from '@shared/text/say';
import { useEditorStore } from '../../stores/editor';
import ParameterSlider from './ParameterSlider.vue';
import type { Commands } from './use-commands';

const props = defineProps<{ park: Blueprint; object: ParkObject; commands: Commands }>();
const store = useEditorStore();
const count = computed(() => lift(props.park, props.object).length - 1);
</script>

<template>
  <section class="ui-panel ui-scroll" :aria-label="t('editor.selection')">
    <header class="ui-row">
      <div class="ui-grow">
        <h2>{{ thingName(object.kind) }}</h2>
        <p v-if="isSpotKind(object.kind)" class="ui-hint">{{ t(`spot.${object.kind}.effect`) }}</p>
        <p v-if="count > 0" class="ui-hint">{{ t('editor.parts', { count }) }}</p>
      </div>
      <button
        class="ui-icon-button"
        :aria-label="t('editor.deselect')"
        @click="store.act((editor) => (editor.selected = null))"
      >
        <X />
      </button>
    </header>
    <ParameterSlider
      v-for="name in parametersOf(object)"
      :key="name"
      :label="t(`editor.${name}`)"
      :parameter="OBJECT_PARAMETERS[name]"
      :value="OBJECT_PARAMETERS[name].read(object)"
      :subject="object"
      @set="(value) => store.slide(name, (editor) => editor.setObject(name, value))"
    />
    <div class="ui-row">
      <button class="ui-button" @click="commands.copy"><Copy />{{ t('editor.copy') }}</button>
      <button class="ui-button" @click="commands.remove"><Trash2 />{{ t('editor.delete') }}</button>
    </div>
  </section>
</template>

<style scoped>
.ui-panel {
  --gap: 0.25rem;

  width: 13.6rem;
  padding: 0.5rem 0.7rem 0.8rem;
}

.ui-button {
  flex: auto;
  padding: 0;
}
</style>

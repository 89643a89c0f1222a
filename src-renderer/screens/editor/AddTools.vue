<script setup lang="ts">
import { computed, ref } from 'vue';
import { SPOT_DEAL } from '@shared/game/tuning';
import { countSpots, type ParkObject, PROP_KINDS, SIGN_KINDS, SPOT_KINDS } from '@shared/parks/blueprint';
import { MAX_EDITOR_OBJECTS } from '@shared/parks/editor-limits';
import { type Parts, partsOf, PREFAB_IDS, thingName } from '@shared/parks/prefabs';
import { t } from '@shared/text/say';
import ChoiceRow from '../../components/ChoiceRow.vue';
import { THING_ICONS } from './thing-icons';

const THINGS = { sets: PREFAB_IDS, signs: [...SIGN_KINDS, 'geyser'], spots: SPOT_KINDS, props: PROP_KINDS } as const;
const groups = computed(() =>
  (['sets', 'signs', 'spots', 'props'] as const).map((value) => ({
    value,
    text: t(`editor.group.${value}`),
  })),
);

defineProps<{ objects: readonly ParkObject[] }>();
defineEmits<{ take: [parts: Parts] }>();
const group = ref<keyof typeof THINGS>('sets');
</script>

<template>
  <ChoiceRow :label="t('editor.group')" :value="group" :choices="groups" @pick="group = $event" />
  <p class="ui-hint">{{ t(`editor.group.${group}.hint`) }}</p>
  <div class="things">
    <button v-for="thing in THINGS[group]" :key="thing" class="ui-tile" @click="$emit('take', partsOf(thing))">
      <component :is="THING_ICONS[thing]" />{{ thingName(thing) }}
    </button>
  </div>
  <p v-if="group === 'spots'" class="ui-hint">
    {{ t('editor.spotCount', { count: countSpots(objects), max: SPOT_DEAL.most }) }}
  </p>
  <p class="ui-hint" data-testid="count">{{ t('editor.count', { count: objects.length, max: MAX_EDITOR_OBJECTS }) }}</p>
</template>

<style scoped>
.things {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.3rem;
}

.ui-tile {
  align-items: center;
  gap: 0;
  padding: 0.2rem 0;
  white-space: nowrap;
}

.lucide {
  color: var(--accent);
  font-size: 1.15rem;
  stroke-width: 2.2;
}
</style>

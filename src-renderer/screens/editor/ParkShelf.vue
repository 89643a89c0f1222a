<script setup lang="ts">
import { Check, ChevronLeft, Plus, TriangleAlert, Upload } from '@lucide/vue';
import { ref, useTemplateRef } from 'vue';
import { type LayoutId, LAYOUTS } from '@shared/parks/starters';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import MenuCard from '../../components/MenuCard.vue';
import { useEscape } from '../../components/use-escape';
import { sayNamed } from '../../components/words';
import { useScreenStore } from '../../stores/screen';
import ShelfRow from './ShelfRow.vue';
import { useShelf } from './use-shelf';

const screens = useScreenStore();
const { listings, outcome, perform, create, importFile } = useShelf();
const layout = ref<LayoutId>('sandlot');
const chooser = useTemplateRef<HTMLInputElement>('chooser');
const close = (): boolean => (screens.shelfOpen = false);
useEscape(close);

/** The chooser is emptied, so that a file which has been mended can be chosen again. */
async function importChosen(): Promise<void> {
  const file = chooser.value?.files?.[0];
  if (file) await importFile(file);
  if (chooser.value) chooser.value.value = '';
}
</script>

<template>
  <MenuCard class="shelf" :label="t('shelf.heading')">
    <header>
      <h2>{{ t('shelf.heading') }}</h2>
      <p class="ui-hint">{{ t('shelf.blurb') }}</p>
    </header>
    <p v-if="listings?.length === 0" class="empty ui-well ui-hint">{{ t('shelf.empty') }}</p>
    <ul v-else class="ui-scroll ui-well">
      <ShelfRow
        v-for="listing in listings"
        :key="listing.file"
        :listing="listing"
        @perform="perform($event, listing)"
      />
    </ul>
    <p
      v-if="outcome"
      class="outcome ui-row"
      :class="{ failed: outcome.failed }"
      :role="outcome.failed ? 'alert' : 'status'"
    >
      <component :is="outcome.failed ? TriangleAlert : Check" />{{ sayNamed(outcome.said) }}
    </p>
    <footer class="ui-row">
      <button class="ui-button" @click="close"><ChevronLeft />{{ t('menu.back') }}</button>
      <button class="ui-button" @click="chooser?.click()"><Upload />{{ t('shelf.import') }}</button>
      <input ref="chooser" type="file" accept=".json,application/json" hidden @change="importChosen" />
      <CyclePicker
        class="ui-grow"
        :options="LAYOUTS"
        :value="layout"
        :noun="t('shelf.layoutNoun')"
        @pick="layout = $event"
      >
        {{ t('shelf.from', { layout: t(layout === 'empty' ? 'shelf.emptyField' : `park.${layout}`) }) }}
      </CyclePicker>
      <button class="ui-button primary" @click="create(layout)"><Plus />{{ t('shelf.new') }}</button>
    </footer>
  </MenuCard>
</template>

<style scoped>
.shelf {
  --card-width: 44rem;
  --card-height: 34rem;
  --card-gap: 0.7rem;
}

ul,
.empty {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: 0.3rem;
  padding: 0.4rem;
}

.empty {
  justify-content: center;
}

.outcome {
  color: var(--good);
  text-align: left;
}

.failed {
  color: var(--bad);
}
</style>

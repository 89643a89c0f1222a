<script setup lang="ts">
import { Check, ChevronLeft, Globe, Plus, Trash2, TriangleAlert, Undo2, Upload } from '@lucide/vue';
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { MAX_DELETED_PARKS, type ParkListing } from '@shared/bridge/parks';
import { type LayoutId, LAYOUTS } from '@shared/parks/starters';
import { t } from '@shared/text/say';
import CyclePicker from '../../components/CyclePicker.vue';
import MenuCard from '../../components/MenuCard.vue';
import { useEscape } from '../../components/use-escape';
import { sayNamed } from '../../components/words';
import { useScreenStore } from '../../stores/screen';
import WorkshopCard from '../workshop/WorkshopCard.vue';
import ParkListRow from './ParkListRow.vue';
import { useParkList } from './use-park-list';

const screens = useScreenStore();
const { listings, deleted, outcome, perform, create, importFile } = useParkList();
const layout = ref<LayoutId>('sandlot');
const showsDeleted = ref(false);
const showsWorkshop = ref(false);
const chooser = useTemplateRef<HTMLInputElement>('chooser');
const list = useTemplateRef<HTMLElement>('list');
const undoButton = useTemplateRef<HTMLElement>('undoButton');
const backButton = useTemplateRef<HTMLElement>('backButton');

function showDeleted(wanted: boolean): void {
  [showsDeleted.value, outcome.value] = [wanted, null];
  backButton.value?.focus();
}

function back(): void {
  if (showsWorkshop.value) showsWorkshop.value = false;
  else if (showsDeleted.value) showDeleted(false);
  else screens.parkListOpen = false;
}
useEscape(back);

/** A pick closes the list, so what follows is seen only if it was refused. */
async function pickFromWorkshop(listing: ParkListing): Promise<void> {
  await perform('pick', listing);
  showsWorkshop.value = false;
}

/** The button that was pressed may have gone, so the focus goes to what the action has brought. */
watch(outcome, async (latest) => {
  if (latest?.file) showsDeleted.value = false;
  await nextTick();
  if (latest?.undoable) undoButton.value?.focus();
  else if (latest?.file) list.value?.querySelector<HTMLElement>('.marked button')?.focus();
});

/** The chooser is emptied, so that a file which has been mended can be chosen again. */
async function importChosen(): Promise<void> {
  const file = chooser.value?.files?.[0];
  if (file) await importFile(file);
  if (chooser.value) chooser.value.value = '';
}
</script>

<template>
  <WorkshopCard v-if="showsWorkshop" @pick="pickFromWorkshop" @close="back" />
  <MenuCard v-else class="park-list" :label="t('parkList.heading')">
    <header>
      <button v-if="!showsDeleted" class="to-workshop ui-button" @click="showsWorkshop = true">
        <Globe />{{ t('workshop.heading') }}
      </button>
      <h2>{{ t(showsDeleted ? 'parkList.deletedHeading' : 'parkList.heading') }}</h2>
      <button v-if="!showsDeleted && deleted.length > 0" class="bin ui-button" @click="showDeleted(true)">
        <Trash2 />{{ t('parkList.showDeleted', { count: deleted.length }) }}
      </button>
      <p class="ui-hint">
        {{ showsDeleted ? t('parkList.deletedBlurb', { max: MAX_DELETED_PARKS }) : t('parkList.blurb') }}
      </p>
    </header>
    <p v-if="!showsDeleted && listings?.length === 0" class="empty ui-list ui-well ui-hint">
      {{ t('parkList.empty') }}
    </p>
    <ul v-else ref="list" class="ui-list ui-scroll ui-well">
      <ParkListRow
        v-for="listing in showsDeleted ? deleted : listings"
        :key="listing.file"
        :listing="listing"
        :marked="listing.file === outcome?.file"
        @perform="perform($event, listing)"
      />
    </ul>
    <div v-if="outcome" class="ui-row">
      <p class="outcome ui-row" :class="{ failed: outcome.failed }" :role="outcome.failed ? 'alert' : 'status'">
        <component :is="outcome.failed ? TriangleAlert : Check" />{{ sayNamed(outcome.message) }}
      </p>
      <button
        v-if="outcome.undoable && deleted[0]"
        ref="undoButton"
        class="ui-button"
        @click="perform('restore', deleted[0])"
      >
        <Undo2 />{{ t('parkList.undo') }}
      </button>
    </div>
    <footer class="ui-row">
      <button ref="backButton" class="ui-button" @click="back"><ChevronLeft />{{ t('menu.back') }}</button>
      <template v-if="!showsDeleted">
        <button class="ui-button" @click="chooser?.click()"><Upload />{{ t('parkList.import') }}</button>
        <input ref="chooser" type="file" accept=".json,application/json" hidden @change="importChosen" />
        <CyclePicker
          class="ui-grow"
          :options="LAYOUTS"
          :value="layout"
          :noun="t('parkList.layoutNoun')"
          @pick="layout = $event"
        >
          {{ t('parkList.from', { layout: t(layout === 'empty' ? 'parkList.emptyField' : `park.${layout}`) }) }}
        </CyclePicker>
        <button class="ui-button primary" @click="create(layout)"><Plus />{{ t('parkList.new') }}</button>
      </template>
    </footer>
  </MenuCard>
</template>

<style scoped>
.park-list {
  --card-width: 44rem;
  --card-height: 34rem;
  --card-gap: 0.7rem;
}

header {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
}

h2 {
  grid-column: 2;
  font-size: 2.2rem;
}

.to-workshop {
  justify-self: start;
}

.bin {
  justify-self: end;
}

header p {
  grid-column: 1 / -1;
}

.outcome {
  color: var(--good);
  text-align: left;
}

.failed {
  color: var(--bad);
}
</style>

<script setup lang="ts">
import { ChevronLeft, RotateCw, Search } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { ParkListing } from '@shared/bridge/parks';
import {
  MAX_SEARCH_LENGTH,
  MAX_WORKSHOP_PAGES,
  WORKSHOP_FILE_PREFIX,
  WORKSHOP_LISTS,
  WORKSHOP_PAGE_SIZE,
} from '@shared/bridge/workshop';
import { say, t } from '@shared/text/say';
import PagePicker from '../../components/friends/PagePicker.vue';
import MenuCard from '../../components/MenuCard.vue';
import TabBar from '../../components/TabBar.vue';
import { useAppStore } from '../../stores/app';
import { type Query, type Row, useWorkshop } from './use-workshop';
import WorkshopRow from './WorkshopRow.vue';

const emit = defineEmits<{ pick: [listing: ParkListing]; close: [] }>();
const app = useAppStore();
const { query, rows, total, problem, load, setSubscribed } = useWorkshop();
const typed = ref('');
const tabs = computed(() =>
  [...WORKSHOP_LISTS, 'subscribed' as const].map((value) => ({ value, text: t(`workshop.list.${value}`) })),
);
const placeholder = computed(() => {
  if (!rows.value) return problem.value ? say(problem.value) : t('workshop.loading');
  return t(query.value.list === 'subscribed' ? 'workshop.noSubscriptions' : 'workshop.empty');
});

function show(list: Query['list'], search = ''): void {
  [query.value, typed.value] = [{ list, page: 0, search }, search];
}

function pick({ id, subscription }: Row): void {
  if (subscription?.park) emit('pick', { file: WORKSHOP_FILE_PREFIX + id, park: subscription.park });
}
</script>

<template>
  <MenuCard class="workshop" :label="t('workshop.heading')">
    <header class="ui-row">
      <h2>{{ t('workshop.heading') }}</h2>
      <TabBar :label="t('workshop.lists')" :value="query.list" :tabs="tabs" @pick="show($event)" />
    </header>
    <ul v-if="rows?.length" class="ui-list ui-scroll ui-well">
      <WorkshopRow
        v-for="row in rows"
        :key="row.id"
        :row="row"
        @subscribe="setSubscribed(row.id, $event)"
        @pick="pick(row)"
        @page="app.request('openWorkshopPage', { id: row.id })"
      />
    </ul>
    <div v-else class="empty ui-list ui-well">
      <p class="ui-hint" :role="!rows && problem ? 'alert' : 'status'">{{ placeholder }}</p>
      <button v-if="!rows && problem" class="ui-button" @click="load"><RotateCw />{{ t('workshop.retry') }}</button>
    </div>
    <p v-if="rows && problem" class="problem" role="alert">{{ say(problem) }}</p>
    <footer class="ui-row">
      <button class="ui-button" data-first @click="$emit('close')"><ChevronLeft />{{ t('menu.back') }}</button>
      <form class="ui-row ui-grow" @submit.prevent="show('popular', typed)">
        <input
          v-model="typed"
          class="ui-field ui-grow"
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          :aria-label="t('workshop.search')"
          :placeholder="t('workshop.search')"
          :maxlength="MAX_SEARCH_LENGTH"
        />
        <button class="ui-button"><Search />{{ t('workshop.find') }}</button>
      </form>
      <PagePicker
        class="pages"
        :model-value="query.page"
        :count="Math.min(total, MAX_WORKSHOP_PAGES * WORKSHOP_PAGE_SIZE)"
        :size="WORKSHOP_PAGE_SIZE"
        @update:model-value="query = { ...query, page: $event }"
      />
    </footer>
  </MenuCard>
</template>

<style scoped>
.workshop {
  --card-width: 48rem;
  --card-height: 38rem;
  --card-gap: 0.6rem;
  --card-padding: 0.8rem 1.1rem 1rem;
}

header {
  flex-wrap: wrap;
  justify-content: space-between;
  row-gap: 0.2rem;
}

header :deep([role='tab']) {
  padding-inline: 0.6rem;
}

.problem {
  color: var(--bad);
  text-align: left;
}

.pages {
  flex: none;
  column-gap: 0.4rem;
}
</style>

<script setup lang="ts">
import { ArchiveRestore, CopyPlus, Download, Pencil, Trash2, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { DatedPark, DeletedPark } from '@shared/bridge/parks';
import { say, t } from '@shared/text/say';
import PlayerName from '../../components/PlayerName.vue';
import ParkThumbnail from './ParkThumbnail.vue';
import type { ParkAction } from './use-park-list';

const ICONS = { duplicate: CopyPlus, export: Download, delete: Trash2 };

/** `marked` is the park that has just been added. */
const props = defineProps<{ listing: DatedPark | DeletedPark; marked: boolean }>();
defineEmits<{ perform: [action: ParkAction] }>();

const park = computed(() => ('park' in props.listing ? props.listing.park : null));
const date = computed(() => {
  const { listing } = props;
  if ('cause' in listing) return t('parkList.removed', { cause: listing.cause, date: listing.dateMs });
  return t('parkList.edited', { date: listing.dateMs });
});
</script>

<template>
  <li class="ui-row" :class="{ marked }">
    <ParkThumbnail v-if="park" :park="park" />
    <TriangleAlert v-else class="broken" />
    <div class="words">
      <PlayerName :name="park?.name ?? listing.file" />
      <p v-if="park" class="ui-hint">
        {{ t('parkList.summary', { palette: t(`palette.${park.palette}`), objects: park.objects.length }) }}
      </p>
      <p v-else-if="'problem' in listing" class="ui-hint">{{ say(listing.problem) }}</p>
      <p class="ui-hint">{{ date }}</p>
    </div>
    <button v-if="'cause' in listing" class="ui-button" @click="$emit('perform', 'restore')">
      <ArchiveRestore />{{ t('parkList.restore') }}
    </button>
    <template v-else>
      <template v-if="park">
        <button class="ui-button" @click="$emit('perform', 'pick')">{{ t('parkList.pick') }}</button>
        <button class="ui-button" @click="$emit('perform', 'edit')"><Pencil />{{ t('parkList.edit') }}</button>
      </template>
      <button
        v-for="action in park ? (['duplicate', 'export', 'delete'] as const) : (['delete'] as const)"
        :key="action"
        class="ui-icon-button"
        :aria-label="t(`parkList.${action}`)"
        :title="t(`parkList.${action}`)"
        @click="$emit('perform', action)"
      >
        <component :is="ICONS[action]" />
      </button>
    </template>
  </li>
</template>

<style scoped>
.marked {
  box-shadow: inset 0 0 0 0.12rem var(--good);
}

.words {
  flex: 1 1 0;
  min-width: 0;
  margin-left: 0.3rem;
}

.broken {
  flex: none;
  width: 5rem;
  color: var(--bad);
  font-size: 1.5rem;
}
</style>

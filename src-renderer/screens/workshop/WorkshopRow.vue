<script setup lang="ts">
import { ExternalLink, LandPlot, Loader, Minus, Plus, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { say, t } from '@shared/text/say';
import PlayerName from '../../components/PlayerName.vue';
import { isolate, nameOfUser } from '../../components/words';
import ParkThumbnail from '../editor/ParkThumbnail.vue';
import type { Row } from './use-workshop';

const props = defineProps<{ row: Row }>();
const emit = defineEmits<{ subscribe: [subscribed: boolean]; pick: []; page: [] }>();

const park = computed(() => props.row.subscription?.park);
const problem = computed(() => props.row.subscription?.problem);
const name = computed(
  () => [props.row.item?.title, park.value?.name].find(Boolean) ?? t('workshop.item', { id: props.row.id }),
);

/** One button goes from SUBSCRIBE to PICK, and stays enabled in between, so that it keeps the focus. */
function act(): void {
  if (park.value) emit('pick');
  else if (!props.row.subscription) emit('subscribe', true);
}
</script>

<template>
  <li class="ui-row">
    <ParkThumbnail v-if="park" :park="park" />
    <component :is="problem ? TriangleAlert : LandPlot" v-else class="emblem" :class="{ broken: problem }" />
    <div class="words">
      <PlayerName :name="name" />
      <p v-if="row.item" class="ui-hint">
        {{ t('workshop.byline', { name: isolate(nameOfUser(row.item.author)), votes: row.item.votesUp }) }}
      </p>
      <p v-if="problem" class="broken">{{ say(problem) }}</p>
      <bdi v-else-if="row.item?.description" class="description">{{ row.item.description }}</bdi>
      <p v-else-if="park" class="ui-hint">
        {{ t('parkList.summary', { palette: t(`palette.${park.palette}`), objects: park.objects.length }) }}
      </p>
    </div>
    <button
      v-if="!problem"
      class="ui-button"
      :aria-disabled="row.subscription && !park"
      aria-live="polite"
      @click="act"
    >
      <template v-if="park">{{ t('parkList.pick') }}</template>
      <template v-else-if="row.subscription"><Loader class="ui-spin" />{{ t('workshop.downloading') }}</template>
      <template v-else><Plus />{{ t('workshop.subscribe') }}</template>
    </button>
    <button
      v-if="row.subscription"
      class="ui-icon-button"
      :aria-label="t('workshop.unsubscribe')"
      :title="t('workshop.unsubscribe')"
      @click="$emit('subscribe', false)"
    >
      <Minus />
    </button>
    <button class="ui-icon-button" :aria-label="t('workshop.page')" :title="t('workshop.page')" @click="$emit('page')">
      <ExternalLink />
    </button>
  </li>
</template>

<style scoped>
li {
  line-height: 1.2;
}

.words {
  flex: 1 1 0;
  min-width: 0;
  margin-left: 0.3rem;
}

.description {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.emblem {
  flex: none;
  width: 5rem;
  color: var(--chalk-dim);
  font-size: 1.8rem;
}

.broken {
  color: var(--bad);
}
</style>

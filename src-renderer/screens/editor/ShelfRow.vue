<script setup lang="ts">
import { CopyPlus, Download, Pencil, Trash2, TriangleAlert } from '@lucide/vue';
import { nextTick, ref, useTemplateRef } from 'vue';
import type { ParkListing } from '@shared/bridge/parks';
import { say, t } from '@shared/text/say';
import { PARK_ICONS } from '../../components/icons';
import PlayerName from '../../components/PlayerName.vue';
import type { ShelfDeed } from './use-shelf';

const ICONS = { duplicate: CopyPlus, export: Download };

defineProps<{ listing: ParkListing }>();
defineEmits<{ perform: [deed: ShelfDeed] }>();
const row = useTemplateRef<HTMLElement>('row');
const asking = ref(false);

/** The last button is the safe one to land on, both when the question comes and when it goes. */
async function ask(wanted: boolean): Promise<void> {
  asking.value = wanted;
  await nextTick();
  row.value?.querySelector<HTMLElement>('button:last-of-type')?.focus();
}

function onEscape(event: KeyboardEvent): void {
  if (!asking.value) return;
  event.preventDefault();
  void ask(false);
}
</script>

<template>
  <li ref="row" class="ui-row" :class="{ broken: 'problem' in listing }" @keydown.esc="onEscape">
    <component :is="'name' in listing ? PARK_ICONS[listing.palette] : TriangleAlert" class="icon" />
    <div class="ui-grow">
      <PlayerName :name="'name' in listing ? listing.name : listing.file" />
      <p v-if="asking" class="question" role="alert">{{ t('shelf.confirm') }}</p>
      <p v-else-if="'problem' in listing" class="ui-hint">{{ say(listing.problem) }}</p>
      <p v-else class="ui-hint">
        {{ t('shelf.summary', { palette: t(`palette.${listing.palette}`), objects: listing.objects }) }}
      </p>
    </div>
    <template v-if="asking">
      <button class="ui-button" @click="$emit('perform', 'delete')"><Trash2 />{{ t('shelf.confirmed') }}</button>
      <button class="ui-button" @click="ask(false)">{{ t('shelf.spare') }}</button>
    </template>
    <template v-else>
      <template v-if="'name' in listing">
        <button class="ui-button" @click="$emit('perform', 'pick')">{{ t('shelf.pick') }}</button>
        <button class="ui-button" @click="$emit('perform', 'edit')"><Pencil />{{ t('shelf.edit') }}</button>
        <button
          v-for="(icon, deed) in ICONS"
          :key="deed"
          class="ui-icon-button"
          :aria-label="t(`shelf.${deed}`)"
          :title="t(`shelf.${deed}`)"
          @click="$emit('perform', deed)"
        >
          <component :is="icon" />
        </button>
      </template>
      <button class="ui-icon-button" :aria-label="t('shelf.delete')" :title="t('shelf.delete')" @click="ask(true)">
        <Trash2 />
      </button>
    </template>
  </li>
</template>

<style scoped>
li {
  gap: 0.4rem;
  padding: 0.4rem 0.6rem;
  border-radius: var(--radius);
  background: var(--ink-raised);
  text-align: left;
}

.icon {
  margin-right: 0.3rem;
  color: var(--accent);
  font-size: 1.5rem;
}

.broken .icon,
.question {
  color: var(--bad);
}
</style>

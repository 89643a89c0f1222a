<script setup lang="ts">
import { Eye } from '@lucide/vue';
import type { TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import SeatBadge from '../../components/play/SeatBadge.vue';
import PlayerName from '../../components/PlayerName.vue';

defineProps<{ table: TableView }>();
</script>

<template>
  <div class="roll ui-stack">
    <p class="ui-row">
      <span class="ui-caption">{{ t('editor.code') }}</span>
      <span class="code ui-grow" data-testid="code">{{ table.code }}</span>
    </p>
    <ul :aria-label="t('editor.here')">
      <li v-for="({ id, name }, seat) in [...table.seats, ...table.watchers]" :key="id" class="ui-row">
        <SeatBadge v-if="seat < table.seats.length" :seat="seat" />
        <Eye v-else role="img" :aria-label="t('lobby.watchers')" />
        <PlayerName :name="name" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.roll {
  --gap: 0.3rem;

  padding-top: 0.45rem;
  border-top: var(--line) solid var(--ink-line);
}

.code {
  color: var(--accent);
  font-family: var(--font-display);
  font-weight: 400;
  letter-spacing: 0.04em;
  text-align: right;
  overflow-wrap: anywhere;
  user-select: all;
}

ul {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.2rem 0.4rem;
}
</style>

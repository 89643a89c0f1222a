<script setup lang="ts">
import { Bot, Layers } from '@lucide/vue';
import type { PlaceView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import SeatBadge from '../SeatBadge.vue';
import type { PlaceRow } from './model';

/** A `compact` list makes way for the route map where there is no room for both. */
defineProps<{ rows: PlaceRow[]; compact?: boolean; places?: (Pick<PlaceView, 'name'> | null)[] }>();
</script>

<template>
  <ol class="places" :class="{ compact }">
    <li v-for="(row, place) in rows" :key="place" :class="{ batting: row.batting }">
      <SeatBadge :seat="place" />
      <bdi class="name">{{ places?.[place]?.name ?? t(`batter.${row.batter}`) }}</bdi>
      <Bot v-if="row.bot" class="bot" role="img" :aria-label="t('play.bot')" />
      <span v-if="row.perks > 0" class="perks" role="img" :aria-label="t('play.perkCount', { perks: row.perks })">
        <Layers class="bot" aria-hidden="true" />{{ t('play.number', { value: row.perks }) }}
      </span>
      <span v-if="row.own" class="tag own">{{ t('play.you') }}</span>
      <span v-if="row.batting" class="tag">{{ t('play.atBat') }}</span>
      <span v-if="row.last" class="tag">{{ t('play.last') }}</span>
    </li>
  </ol>
</template>

<style scoped>
.places {
  display: grid;
  justify-items: start;
  gap: 0.25rem;
  margin: 0;
  padding: 0;
}

li {
  box-sizing: border-box;
  display: flex;
  align-items: center;
  gap: 0.4rem;
  max-width: 16rem;
  height: 2.1rem;
  padding: 0 0.6rem 0 0.25rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
  white-space: nowrap;
}

.batting {
  box-shadow: inset 0 0 0 0.12rem var(--accent);
}

.name {
  overflow: hidden;
  line-height: 2rem;
  text-overflow: ellipsis;
}

.bot {
  flex: none;
  width: 1.15rem;
  height: 1.15rem;
  color: var(--chalk-dim);
}

.perks {
  display: flex;
  align-items: center;
  gap: 0.15rem;
  font: 1rem var(--font-display);
}

.tag {
  color: var(--accent);
  font: 1rem var(--font-display);
  text-transform: uppercase;
}

.own {
  color: var(--chalk-dim);
}

@container (height < 36em) {
  .compact {
    display: flex;
  }

  .compact li {
    padding-right: 0.25rem;
  }

  .compact li > :not(.seat-badge, .own) {
    display: none;
  }
}
</style>

<script setup lang="ts">
import { Crosshair, Footprints } from '@lucide/vue';
import { say, t } from '@shared/text/say';
import { formatScore } from '../../score';
import SeatBadge from '../SeatBadge.vue';
import type { NextRelay } from './next-relay';

defineProps<{ relay: NextRelay }>();
</script>

<template>
  <div class="relay pop" :class="{ riding: relay.ride }" data-testid="next-relay">
    <div v-if="relay.ride" class="choice">
      <p>{{ t('play.ride.bank') }}<strong>{{ formatScore(relay.ride.stake) }}</strong></p>
      <span>{{ t('play.ride.or') }}</span>
      <p class="ride" :class="{ bad: relay.ride.points === null }">
        {{ t('play.ride.ride') }}
        <strong>{{ relay.ride.points === null ? t('play.ride.bust') : formatScore(relay.ride.points) }}</strong>
      </p>
    </div>
    <p class="lock">
      <Crosshair v-if="relay.own" /><SeatBadge v-else :seat="relay.place" class="rider" />
      {{ relay.target ? say(relay.target) : t('play.lock.none') }}
      <span v-if="relay.target" class="ui-pill" :class="{ bad: !relay.needs, accent: relay.needs === 'perfect' }">
        {{ t(`play.lock.${relay.needs ?? 'tooFar'}`) }}
      </span>
    </p>
    <p v-if="relay.ride?.onTheRun" class="lock bad"><Footprints />{{ t('play.ride.onTheRun') }}</p>
  </div>
</template>

<style scoped>
.relay {
  display: grid;
  gap: 0.25rem;
  padding: 0.35rem 0.6rem;
  border-radius: var(--radius);
  background: var(--ink-panel);
  white-space: nowrap;
}

.riding {
  box-shadow: inset 0 0 0 0.12rem var(--gold);
}

.choice {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: 0.5rem;
  color: var(--chalk-dim);
  font: 1rem / 1.1 var(--font-display);
  text-align: center;
}

strong {
  display: block;
  color: var(--chalk);
  font: 1.6rem / 1.05 var(--font-display);
}

.ride strong {
  color: var(--gold);
}

.bad strong,
.lock.bad {
  color: var(--bad);
}

.lock {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4rem;
}

.rider {
  font-size: 0.8rem;
}
</style>

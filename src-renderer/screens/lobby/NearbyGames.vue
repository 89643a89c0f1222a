<script setup lang="ts">
import { Radar } from '@lucide/vue';
import { onMounted, onUnmounted } from 'vue';
import { SEATS } from '@shared/bridge/settings';
import type { AppState, NearbyGame } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import PlayerName from '../../components/PlayerName.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { useAppStore } from '../../stores/app';
import EmptyHint from './EmptyHint.vue';

defineProps<{ state: AppState }>();
const { refusal, ask } = useRefusal();
const app = useAppStore();

function describe({ sameVersion, version, humans, freeSeats, inProgress }: NearbyGame): string {
  if (!sameVersion) return t('nearby.otherVersion', { version });
  const count = { humans, seats: SEATS };
  if (freeSeats === 0) return t(humans < SEATS ? 'nearby.held' : 'nearby.full', { ...count, held: SEATS - humans });
  return t(inProgress ? 'nearby.inProgress' : 'nearby.open', count);
}

// Listening opens a socket, which can raise a firewall's prompt, so it lasts only while the list shows.
onMounted(() => void app.request('watchNearby', { on: true }));
onUnmounted(() => void app.request('watchNearby', { on: false }));
</script>

<template>
  <section class="nearby ui-stack" :aria-label="t('nearby.heading')">
    <h2>{{ t('nearby.heading') }}</h2>
    <ul v-if="state.nearby.length > 0">
      <li v-for="game in state.nearby" :key="game.id" class="ui-row">
        <div class="ui-grow">
          <PlayerName :name="game.name" />
          <p class="detail ui-hint">{{ describe(game) }}</p>
        </div>
        <template v-if="game.sameVersion">
          <button
            v-if="game.inProgress || game.freeSeats === 0"
            class="ui-button"
            :disabled="state.status !== 'offline'"
            @click="ask('join', { code: game.code, watch: true })"
          >
            {{ t('menu.watch') }}
          </button>
          <button
            v-if="game.freeSeats > 0"
            class="ui-button primary"
            :disabled="state.status !== 'offline'"
            @click="ask('join', { code: game.code })"
          >
            {{ t('lobby.join') }}
          </button>
        </template>
      </li>
    </ul>
    <EmptyHint v-else :icon="Radar">{{ t('nearby.none') }}</EmptyHint>
    <RefusalBubble :refusal="refusal" />
  </section>
</template>

<style scoped>
.nearby {
  flex-shrink: 1;
  min-height: 11rem;
}

/* Four fit. Only a crowded network makes this list scroll. */
ul {
  display: grid;
  gap: 0.3rem;
  overflow-y: auto;
}

li {
  padding: 0.5rem 0.7rem;
  border-radius: var(--radius);
  background: var(--ink-raised);
}

.detail {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>

<script setup lang="ts">
import { Eye, Gamepad2, Hourglass, LogIn, Pause, Snail, WifiOff } from '@lucide/vue';
import { type Component, computed } from 'vue';
import type { AppState, RunView, TableView } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import { type SlowLink, slowLinkOf } from '../../components/slow-link';
import { isolate } from '../../components/words';
import { usePrompts } from '../../input/prompts';
import { useCouchStore } from '../../stores/couch';
import type { RunDigest } from '../../stores/run-digest';
import { pausedWords } from './run-words';

interface Banner {
  icon: Component;
  text: string;
  trouble?: boolean;
}

const props = defineProps<{
  state: AppState;
  table: TableView;
  run: RunView;
  digest: RunDigest | null;
  cardOpen: boolean;
}>();

const [couch, prompt] = [useCouchStore(), usePrompts()];

/** While this player is cut off, all that is known of the others is stale, and is left unsaid. */
function linkBanners(): Banner[] {
  const { state, table, run } = props;
  if (state.status === 'reconnecting') return [{ icon: WifiOff, text: t('run.reconnecting'), trouble: true }];
  if (state.status === 'choosing-host') return [];
  return table.seats.flatMap(({ id, peer, name, linkLost, loading }): Banner[] => {
    if (id === state.me || id !== peer) return [];
    const values = { name: isolate(name) };
    if (id === run.waitingOn) return [{ icon: linkLost ? WifiOff : Hourglass, text: t('run.waitingOn', values) }];
    if (linkLost) return [{ icon: WifiOff, text: t('run.linkLost', values), trouble: true }];
    return loading && !props.cardOpen ? [{ icon: LogIn, text: t('run.joining', values) }] : [];
  });
}

const slow = computed<SlowLink>((shown) =>
  props.state.status === 'reconnecting' ? null : slowLinkOf(props.table, props.state.me, shown),
);

const banners = computed(() => {
  const { state, table, run, digest, cardOpen } = props;
  const shown = linkBanners();
  const ahead = table.watchers.findIndex(({ id }) => id === state.me);
  if (ahead >= 0) shown.push({ icon: Eye, text: t('run.watching', { ahead }) });
  if (!digest || cardOpen) return shown;
  const locals = run.places.filter((place) => place?.peer === state.me);
  for (const guest of couch.unplugged.flatMap((localIndex) => locals[localIndex] ?? []))
    shown.push({
      icon: Gamepad2,
      text: t('couch.unplugged', { name: isolate(guest.name), button: prompt('confirm', 'pad') }),
    });
  if (slow.value) shown.push({ icon: Snail, text: t(`slowLink.${slow.value}`) });
  if (digest.benched && state.status !== 'reconnecting') shown.push({ icon: LogIn, text: t('run.nextPitch') });
  if (digest.pause?.beat === null) shown.push({ icon: Pause, text: pausedWords(run, digest) });
  return shown;
});
</script>

<template>
  <div class="banners" :class="{ raised: cardOpen }" role="status">
    <p v-for="{ icon, text, trouble } in banners" :key="text" class="banner ui-row" :class="{ trouble }">
      <component :is="icon" class="icon" /><span class="text">{{ text }}</span>
    </p>
  </div>
</template>

<style scoped>
.banners {
  position: fixed;
  z-index: 25;
  inset: 5.2rem 0 auto;
  display: grid;
  gap: 0.3rem;
  justify-items: center;
  pointer-events: none;
}

/* Clear of a card, whose scrim hides the scoreboard anyway. */
.raised {
  top: 0.7rem;
}

.banner {
  --tone: var(--accent);

  max-width: 40rem;
  padding: 0.35rem 1rem;
  border: var(--line) solid var(--tone);
  border-radius: 2rem;
  background: var(--ink);
  font-weight: 800;
  animation: menu-rise 0.18s;
}

.trouble {
  --tone: var(--bad);
}

.icon {
  color: var(--tone);
}

.text {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>

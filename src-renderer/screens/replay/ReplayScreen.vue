<script setup lang="ts">
import { LogOut, Pause, Play, RotateCcw, SkipBack, SkipForward } from '@lucide/vue';
import { computed } from 'vue';
import type { Payload } from '@shared/bridge/contract';
import { type PlaybackView, REPLAY_SPEEDS } from '@shared/bridge/replays';
import { describeResult } from '@shared/replays/words';
import { t } from '@shared/text/say';
import ChoiceRow from '../../components/ChoiceRow.vue';
import { vFocus } from '../../components/focus';
import PlayHud from '../../components/play/PlayHud.vue';
import { formatScore } from '../../components/score';
import { useEscape } from '../../components/use-escape';
import { useAppStore } from '../../stores/app';
import PitchSlider from './PitchSlider.vue';

const props = defineProps<{ playback: PlaybackView }>();
const app = useAppStore();

const speeds = computed(() => REPLAY_SPEEDS.map((speed) => ({ value: speed, text: t('replay.times', { speed }) })));
const places = computed(() => props.playback.head.players.map((name) => (name === null ? null : { name })));
const toggle = computed(() => {
  const { ended, paused } = props.playback;
  if (ended) return { icon: RotateCcw, text: t('replay.again'), change: { pitch: 0, paused: false } };
  return { icon: paused ? Play : Pause, text: t(paused ? 'replay.play' : 'replay.pause'), change: { paused: !paused } };
});

function steer(change: Payload<'steerReplay'>): Promise<unknown> {
  return app.request('steerReplay', change);
}

/** At the first pitch, going back starts it again. The buttons stay enabled, so that the focus is never lost. */
function skip(by: 1 | -1): void {
  const { pitch, pitches } = props.playback;
  if (pitch + by < pitches.length) void steer({ pitch: Math.max(0, pitch + by) });
}

const close = (): Promise<unknown> => app.request('closeReplay', {});
useEscape(close);
</script>

<template>
  <main class="replay in-park">
    <PlayHud :key="playback.runId" :active="false" :replayed="places" />
    <p v-if="playback.ended" class="verdict ui-panel" role="status">
      {{ t('replay.ended', { result: describeResult(playback.head), score: formatScore(playback.head.score) }) }}
    </p>
    <section class="deck ui-panel" :aria-label="t('replay.controls')">
      <PitchSlider :pitches="playback.pitches" :pitch="playback.pitch" :jump="(pitch) => steer({ pitch })" />
      <div class="ui-row">
        <h1 class="ui-pill accent">{{ t('replay.heading') }}</h1>
        <button class="skip ui-button" :aria-label="t('replay.previous')" @click="skip(-1)"><SkipBack /></button>
        <button v-focus class="toggle ui-button primary" @click="steer(toggle.change)">
          <component :is="toggle.icon" />{{ toggle.text }}
        </button>
        <button class="ui-button" :aria-label="t('replay.next')" @click="skip(1)"><SkipForward /></button>
        <ChoiceRow
          class="speeds"
          :label="t('replay.speed')"
          :value="playback.speed"
          :choices="speeds"
          @pick="steer({ speed: $event })"
        />
        <button class="ui-button" @click="close"><LogOut />{{ t('replay.exit') }}</button>
      </div>
    </section>
  </main>
</template>

<style scoped>
.replay {
  --hud-floor: 8rem;
}

.deck {
  position: fixed;
  inset: auto 0 var(--gap);
  gap: 0.2rem;
  width: min(46rem, 100vw - 1.2rem);
  margin: 0 auto;
  padding: 0.55rem 0.8rem 0.7rem;
  background: var(--ink-panel);
}

.skip {
  margin-left: auto;
}

.toggle {
  width: 6.4rem;
}

.speeds {
  width: 14rem;
  margin-right: auto;
}

.verdict {
  position: fixed;
  top: 38%;
  left: 50%;
  border-top: 0.3rem solid var(--accent);
  font: 400 2.2rem var(--font-display);
  white-space: nowrap;
  translate: -50%;
}
</style>

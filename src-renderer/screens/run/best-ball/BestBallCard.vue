<script setup lang="ts">
import { Camera, ChevronLeft, Clapperboard, Loader, Pause, Play } from '@lucide/vue';
import { computed, onUnmounted, ref } from 'vue';
import type { BestBall } from '@shared/bridge/replays';
import { t } from '@shared/text/say';
import { download } from '../../../components/download';
import { vFocus } from '../../../components/focus';
import { formatScore } from '../../../components/score';
import { useEscape } from '../../../components/use-escape';
import { usePlayLink } from '../../../stores/play-link';
import { Capture } from './capture';
import { useBestBall } from './use-best-ball';

const props = defineProps<{ ball: BestBall; runId: number }>();
const emit = defineEmits<{ close: [] }>();
const { frameListeners, soundtrack } = usePlayLink();
const { playOnce, paused } = useBestBall(props.ball, props.runId);
const caption = computed(() => t('bestBall.caption', { points: formatScore(props.ball.points) }));
const capture = new Capture(caption.value);
const fileName = `moonshot-${props.ball.points}`;
const recording = ref(false);
const copyFrame = (canvas: HTMLCanvasElement): void => capture.copy(canvas);

function copyNextFrame(): Promise<void> {
  return new Promise((resolve) => {
    frameListeners.add(function copyOnce(canvas) {
      frameListeners.delete(copyOnce);
      copyFrame(canvas);
      resolve();
    });
  });
}

async function savePicture(): Promise<void> {
  await copyNextFrame();
  const picture = await capture.picture();
  if (picture) download(`${fileName}.png`, picture);
}

async function saveClip(): Promise<void> {
  if (recording.value) return;
  recording.value = true;
  const played = playOnce();
  await copyNextFrame();
  frameListeners.add(copyFrame);
  const clip = await capture.clip(played, soundtrack.tracksUntil(played));
  frameListeners.delete(copyFrame);
  recording.value = false;
  if (clip.size > 0) download(`${fileName}.webm`, clip);
}

useEscape(() => emit('close'));
onUnmounted(() => frameListeners.delete(copyFrame));
</script>

<template>
  <section class="best-ball" role="dialog" :aria-label="t('bestBall.heading')">
    <h2>{{ caption }}</h2>
    <footer class="ui-panel">
      <button v-focus class="ui-button" @click="$emit('close')"><ChevronLeft />{{ t('menu.back') }}</button>
      <button class="ui-button" :disabled="recording" @click="paused = !paused">
        <component :is="paused ? Play : Pause" />{{ t(paused ? 'bestBall.play' : 'bestBall.pause') }}
      </button>
      <button class="ui-button" @click="savePicture"><Camera />{{ t('bestBall.savePicture') }}</button>
      <button class="ui-button" aria-live="polite" @click="saveClip">
        <Loader v-if="recording" class="ui-spin" /><Clapperboard v-else />
        {{ t(recording ? 'bestBall.recording' : 'bestBall.saveClip') }}
      </button>
    </footer>
  </section>
</template>

<style scoped>
.best-ball {
  position: fixed;
  z-index: 20;
  inset: 1rem;
  display: grid;
  place-content: space-between center;
  justify-items: center;
}

h2 {
  color: var(--accent);
  font-size: 2.6rem;
  paint-order: stroke;
  -webkit-text-stroke: 0.18em var(--ink);
}

footer {
  flex-flow: row wrap;
  justify-content: center;
  padding: 0.6rem 0.7rem 0.75rem;
}
</style>

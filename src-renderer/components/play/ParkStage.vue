<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import type { BatterId } from '@shared/game/content/batters';
import { type Outfit, PLAIN_OUTFIT } from '@shared/game/content/cosmetics';
import type { ParkId } from '@shared/game/content/parks';
import { type Layout, layoutOf } from '@shared/game/layout';
import { parkOf } from '@shared/game/park';
import type { Blueprint } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import { moodOf } from '../../audio/music/mood';
import { Sound } from '../../audio/sound';
import { pauseSoloRun } from '../../input/auto-pause';
import { inHand } from '../../input/in-hand';
import { padInHand, rumble } from '../../input/rumble';
import { type Overlay, type Scenery, Stage, type StageSettings } from '../../scene/stage';
import { excitementOf } from '../../scene/timing/excitement';
import { rumbleFor } from '../../scene/timing/rumbles';
import { useAppStore } from '../../stores/app';
import { useChatStore } from '../../stores/chat';
import { useCouchStore } from '../../stores/couch';
import { usePlayLink } from '../../stores/play-link';
import BallMarker from './BallMarker.vue';
import { useCalm } from './calm';
import { useContextRecovery } from './context-recovery';
import DeviceNotices from './DeviceNotices.vue';
import { measureStands } from './dugout-stands';
import { watchHudPanels } from './hud-panels';
import WorldLabels from './WorldLabels.vue';

const props = defineProps<{
  view: Scenery['view'];
  batter: BatterId;
  seat: number;
  park: ParkId | Blueprint;
  outfit: Outfit;
}>();

const [app, chat, couch] = [useAppStore(), useChatStore(), useCouchStore()];
const { feed, lens, sketch, frameListeners, soundtrack } = usePlayLink();
const canvas = useTemplateRef<HTMLCanvasElement>('canvas');
const failed = ref(false);
/** A `:has()` rule would serve too, but would restyle the whole HUD whenever a label came or went. */
const lowTier = ref(false);
const overlay = shallowRef<Overlay | null>(null);
const hudPanelsAt = watchHudPanels();
const insetStyle = computed(() => {
  const box = overlay.value?.inset;
  return box && { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` };
});
const run = computed(() => app.state?.table?.run ?? null);
const playback = computed(() => app.state?.playback ?? null);
const shownPark = computed((): Layout => {
  if (playback.value) return parkOf(playback.value.terms.park);
  if (run.value && props.view !== 'editor') return parkOf(run.value.terms.park);
  return typeof props.park === 'string' ? parkOf(props.park) : layoutOf(props.park);
});
const runToBuild = computed(() => (run.value?.load === 'building' ? run.value.id : null));
const outfits = computed(() => {
  if (playback.value) return playback.value.outfits;
  const seats = app.state?.table?.seats ?? [];
  return (run.value?.places ?? []).map((place) => seats.find(({ id }) => id === place?.id)?.outfit ?? PLAIN_OUTFIT);
});
const preferences = computed(() => app.state?.preferences ?? DEFAULT_PREFERENCES);
const calm = useCalm();
const settings = computed((): StageSettings => {
  const { quality, reducedFlashes } = preferences.value;
  return { quality, reducedFlashes, calm: calm.value };
});
const focused = ref(document.hasFocus());

const sound = new Sound();
soundtrack.tracksUntil = (done) => sound.tracksUntil(done);
const unmounted = new AbortController();
let stage: Stage | null = null;
let frameRequest = 0;

function lineup(): Scenery['lineup'] {
  const stands = props.view === 'lobby' ? measureStands() : [];
  if (!app.state?.table || stands.length === 0) return null;
  return { me: app.state.me, stands, members: app.state.table.seats.map((member, seat) => ({ ...member, seat })) };
}

function draw(nowMs: number): void {
  frameRequest = requestAnimationFrame(draw);
  const scenery = {
    ...props,
    park: shownPark.value,
    runId: playback.value?.runId ?? run.value?.id ?? null,
    outfits: outfits.value,
    lineup: lineup(),
  };
  overlay.value = stage?.draw(scenery, nowMs, () => hudPanelsAt(nowMs)) ?? null;
  lowTier.value = canvas.value?.dataset.tier === 'low';
  if (stage && canvas.value) for (const copy of frameListeners) copy(canvas.value);
}

// Render states drive this, because a hidden window gets no animation frames and would be left in mid-roar.
function soundScene(): void {
  const { renderState } = feed;
  sound.setMood(moodOf(props.view, shownPark.value.palette, renderState));
  sound.setCrowd(
    props.view === 'run' && renderState && renderState.framesPerSecond > 0 ? excitementOf(renderState) : null,
  );
}

function openStage(element: HTMLCanvasElement): Stage | null {
  try {
    const opened = new Stage(element, feed, sketch, settings.value);
    lens.fieldAt = (point) => opened.fieldAt(point);
    lens.bearingAt = (across) => opened.bearingAt(across);
    return opened;
  } catch {
    return null;
  }
}

const recovery = useContextRecovery(() => {
  stage = canvas.value && openStage(canvas.value);
  return stage !== null;
});

/** A canvas that has been replaced may lose its context again. */
function dropStage({ target }: Event): void {
  if (target !== canvas.value || !stage) return;
  pauseSoloRun();
  stage.dispose();
  stage = null;
  recovery.onLost();
}

// This does not wait for an animation frame: a hidden window gets none, and must not hold the table up.
function buildForRun(): void {
  if (runToBuild.value === null) return;
  stage?.buildPark(shownPark.value);
  void app.request('parkReady', { runId: runToBuild.value });
}

const stopCues = feed.onCue((cue) => {
  stage?.cue(cue);
  sound.play(cue);
  const { couch: places, place = null } = feed.renderState ?? {};
  for (const [localIndex, own] of (places ?? [place]).entries()) {
    const [felt, device] = [rumbleFor(cue, own), places ? couch.devices[localIndex] : padInHand()];
    if (felt && typeof device === 'number') rumble(device, ...felt);
  }
});

const stopEmotes = app.subscribe((event) => {
  if (event.type !== 'emote' || props.view !== 'lobby') return;
  stage?.emote(event.from, event.emote);
  sound.play({ kind: event.emote, place: app.state?.table?.seats.findIndex(({ id }) => id === event.from) ?? 0 });
});

const stopRenderStates = app.onRenderState(soundScene);

watch(
  () => chat.newestSerial,
  () => sound.play({ kind: 'ping', place: 0 }),
);
watch(settings, (changed) => stage?.configure(changed));
watchEffect(() => {
  const { volumes } = preferences.value;
  sound.setVolumes(focused.value ? volumes : { ...volumes, master: 0 });
});
watch(() => props.view, soundScene, { immediate: true });
// A player with only a pad never sends the key or the click that would otherwise start the sound.
watch(inHand, (device) => device === 'pad' && sound.wake(), { immediate: true });
watch([shownPark, runToBuild], buildForRun, { flush: 'post' });

onMounted(() => {
  const { signal } = unmounted;
  stage = canvas.value && openStage(canvas.value);
  failed.value = stage === null;
  buildForRun();
  window.addEventListener('resize', () => stage?.resize(), { signal });
  for (const type of ['focus', 'blur'])
    window.addEventListener(type, () => (focused.value = type === 'focus'), { signal });
  for (const type of ['keydown', 'mousedown'])
    window.addEventListener(type, () => sound.wake(), { signal, capture: true });
  // Electron needs no key or click, so there the title has its music once the park is up.
  requestIdleCallback(() => signal.aborted || sound.wake());
  frameRequest = requestAnimationFrame(draw);
});

onBeforeUnmount(() => {
  cancelAnimationFrame(frameRequest);
  unmounted.abort();
  stopCues();
  stopEmotes();
  stopRenderStates();
  sound.close();
  stage?.dispose();
});
</script>

<template>
  <div class="park-stage" :class="[recovery.status.value, { 'low-tier': lowTier }]">
    <canvas ref="canvas" :key="recovery.canvasKey.value" aria-hidden="true" @webglcontextlost="dropStage" />
    <div v-if="insetStyle" class="inset" :style="insetStyle" />
    <WorldLabels v-if="overlay" :labels="overlay.labels" />
    <BallMarker v-if="overlay?.ballMark" :mark="overlay.ballMark" />
    <p v-if="failed" class="no-webgl" :class="{ 'under-lobby': view === 'lobby' }" role="alert">
      {{ t('play.noWebgl') }}
    </p>
  </div>
  <DeviceNotices :graphics="recovery.status.value" @retry="recovery.retry" />
</template>

<style scoped>
.park-stage {
  position: fixed;
  inset: 0;
  overflow: hidden;
  background: var(--ink);
}

canvas {
  display: block;
  width: 100%;
  height: 100%;
}

/* A canvas without its context is drawn white. */
.park-stage:not(.drawing) canvas {
  visibility: hidden;
}

.inset {
  position: absolute;
  border-radius: 0.5rem;
  outline: 0.3rem solid var(--ink);
  outline-offset: -0.1rem;
  box-shadow: inset 0 0 0 0.22rem var(--chalk);
  pointer-events: none;
}

.no-webgl {
  position: absolute;
  right: 1rem;
  bottom: 1rem;
  width: 12rem;
  margin: 0;
  color: var(--chalk);
  font: 700 1rem var(--font-text);
}

.under-lobby {
  inset: auto 0 0;
  width: auto;
  line-height: 1.15;
  text-align: center;
}
</style>

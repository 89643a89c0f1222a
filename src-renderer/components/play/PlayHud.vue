<script setup lang="ts">
import { onBeforeUnmount, shallowRef, watch } from 'vue';
import type { RenderState } from '@shared/bridge/view';
import { Controller } from '../../input/controller';
import { createPlayDevice } from '../../input/play-device';
import { useAppStore } from '../../stores/app';
import { useCalm } from './calm';
import CallBanner from './hud/CallBanner.vue';
import CountCard from './hud/CountCard.vue';
import DrillBoard from './hud/DrillBoard.vue';
import HintBar from './hud/HintBar.vue';
import { type HudModel, hudOf, reuseUnchanged } from './hud/model';
import PitcherCard from './hud/PitcherCard.vue';
import PlaceList from './hud/PlaceList.vue';
import ScoreBoard from './hud/ScoreBoard.vue';
import TimingBar from './hud/TimingBar.vue';
import WindGauge from './hud/WindGauge.vue';
import { usePlayLink } from '../../stores/play-link';

/** `replayed` names the players of a replay, whose calls are shown although nobody has the controls. */
const props = defineProps<{ active: boolean; replayed?: ({ name: string } | null)[] }>();

const app = useAppStore();
const { feed, lens } = usePlayLink();
const calm = useCalm();
const hud = shallowRef<HudModel | null>(null);

const controller = new Controller({
  device: createPlayDevice(),
  lens,
  nowMs: () => performance.now(),
  sendStick: (stick) => void app.request('stick', stick),
  sendPing: (place) => void app.request('ping', { place }),
  sendPress(action, timeMs) {
    const moment = feed.clock.momentAt(timeMs);
    void app.request('press', { action, moment });
    if (action === 'swing') feed.showSwing(moment, performance.now());
  },
});

function show(renderState: RenderState): void {
  controller.follow(renderState);
  hud.value = reuseUnchanged(hud.value, hudOf(renderState));
}

const stopRenderStates = app.onRenderState(show);
if (feed.renderState && feed.renderState.runId === (app.state?.playback?.runId ?? app.state?.table?.run?.id))
  show(feed.renderState);

watch(
  () => props.active,
  (active) => controller.setActive(active),
  { immediate: true },
);

onBeforeUnmount(() => {
  stopRenderStates();
  controller.setActive(false);
});
</script>

<template>
  <div
    class="hud"
    :class="{ calm, drill: hud?.board.drill, lesson: hud?.lesson }"
    data-testid="hud"
    :data-phase="hud?.phase"
    :data-role="hud?.role"
  >
    <template v-if="hud && hud.phase !== 'draft'">
      <PlaceList class="top-left" :rows="hud.places" :places="replayed ?? app.state?.table?.run?.places" />
      <div class="top-centre">
        <DrillBoard
          v-if="hud.board.drill"
          :drill="hud.board.drill"
          :board="hud.board"
          :lesson="hud.lesson"
          :active="active"
        />
        <ScoreBoard v-else :board="hud.board" />
        <WindGauge v-if="hud.windMph" :mph="hud.windMph" />
      </div>
      <Transition name="linger">
        <CountCard v-if="hud.count" class="top-right" :count="hud.count" />
      </Transition>
      <CallBanner v-if="hud.banner && (active || replayed)" :key="hud.banner.title.code" :banner="hud.banner" />
      <div class="bottom-centre">
        <PitcherCard v-if="hud.banner?.pitcher && (active || replayed)" :pitcher="hud.banner.pitcher" />
        <TimingBar v-if="hud.feedback" :feedback="hud.feedback" />
        <HintBar v-if="active" :hints="hud.hints" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.hud {
  --banner-top: 7rem;
  container-type: size;
  position: fixed;
  inset: 0;
  color: var(--chalk);
  font: 800 1rem / 1.2 var(--font-text);
  pointer-events: none;
  user-select: none;
}

.top-left,
.top-centre,
.top-right {
  position: absolute;
  top: var(--gap);
}

.top-left {
  left: var(--gap);
}

.top-centre {
  left: 50%;
  display: grid;
  justify-items: center;
  gap: 0.3rem;
  translate: -50%;
}

.hud.drill {
  --banner-top: 9rem;
}

.hud.lesson {
  --banner-top: 10.5rem;
}

.top-right {
  right: var(--gap);
}

/* With large text there is no room beside the scoreboard, so the side panels go below it. */
@container (width < 69em) {
  .top-left,
  .top-right {
    top: 5.2rem;
  }

  .drill .top-left,
  .drill .top-right {
    top: 8.6rem;
  }

  .lesson .top-left,
  .lesson .top-right {
    top: 9.6rem;
  }
}

.bottom-centre {
  position: absolute;
  inset: auto 0 var(--hud-floor, 0.9rem);
  display: grid;
  justify-items: center;
  gap: var(--gap);
}

/* The tally is short, so its total stays up into the next pitch. */
.linger-leave-active {
  transition: opacity 0.3s 1s;
}

.linger-leave-to {
  opacity: 0;
}

/* Every part of the HUD that springs in shares this. */
.hud :deep(.pop) {
  animation: pop 0.25s cubic-bezier(0.2, 1.6, 0.5, 1);
}

@keyframes pop {
  from {
    scale: 0.6;
    opacity: 0;
  }
}

.hud.calm :deep(.pop) {
  animation: none;
}

/* While anything here is animated, the whole window is put together again between the park's frames. */
.park-stage:has([data-tier='low']) ~ main .hud :deep(*) {
  animation: none;
  transition-duration: 0s;
}
</style>

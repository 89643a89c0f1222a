<script setup lang="ts">
import { computed, onBeforeUnmount, shallowRef } from 'vue';
import type { RenderState } from '@shared/bridge/view';
import { sharedView } from '../../input/couch-view';
import { useAppStore } from '../../stores/app';
import { usePlayLink } from '../../stores/play-link';
import { useCalm } from './calm';
import CallBanner from './hud/CallBanner.vue';
import CallList from './hud/CallList.vue';
import CallWheel from './hud/CallWheel.vue';
import CountCard from './hud/CountCard.vue';
import DrillBoard from './hud/DrillBoard.vue';
import HintBar from './hud/HintBar.vue';
import { type HudModel, hudOf, reuseUnchanged } from './hud/model';
import NoteList from './hud/NoteList.vue';
import { isRule } from './hud/notes';
import PitcherCard from './hud/PitcherCard.vue';
import PlaceList from './hud/PlaceList.vue';
import ReadyBar from './hud/ReadyBar.vue';
import RelayCard from './hud/RelayCard.vue';
import { createRouteMapper, type RouteMap } from './hud/route-map';
import RoutePanel from './hud/RoutePanel.vue';
import ScoreBoard from './hud/ScoreBoard.vue';
import TimingBar from './hud/TimingBar.vue';
import WindGauge from './hud/WindGauge.vue';
import { useControllers } from './use-controllers';

/** `replayed` names the players of a replay, whose calls are shown although nobody has the controls. */
const props = defineProps<{ active: boolean; replayed?: ({ name: string } | null)[] }>();

const app = useAppStore();
const { feed } = usePlayLink();
const calm = useCalm();
const hud = shallowRef<HudModel | null>(null);
const map = shallowRef<RouteMap | null>(null);
const mapOf = createRouteMapper();
const banner = computed(() => (props.active || props.replayed ? hud.value?.banner : null));
/** The intro's banner has them, and a tally or a ride needs their room. */
const showsNotes = computed(() => {
  const { notes = [], phase, nextRelay, count } = hud.value ?? {};
  // A tally is confirmed, so on a slow link it is still up in the next pitch's Set.
  const tallying = phase === 'tally' || typeof count?.mult === 'number';
  return notes.length > 0 && phase !== 'intro' && !tallying && !nextRelay?.ride;
});

const sendPing = (place: number | null): void => void app.request('ping', { place });
const sendSpotPing = (spot: number | null): void => void app.request('pingSpot', { spot });

const { follow, cursor, wheels } = useControllers(() => props.active);

function show(renderState: RenderState): void {
  follow(renderState);
  const view = sharedView(renderState);
  hud.value = reuseUnchanged(hud.value, hudOf(view));
  map.value = mapOf(view, performance.now());
}

const stopRenderStates = app.onRenderState(show);
if (feed.renderState && feed.renderState.runId === (app.state?.playback?.runId ?? app.state?.table?.run?.id))
  show(feed.renderState);

onBeforeUnmount(stopRenderStates);
</script>

<template>
  <div
    class="hud"
    :class="{ calm, drill: hud?.board.drill, lesson: hud?.lesson, mapped: map, planning: map?.large }"
    data-testid="hud"
    :data-phase="hud?.phase"
    :data-role="hud?.role"
  >
    <template v-if="hud && hud.phase !== 'draft'">
      <div class="top-left">
        <PlaceList :rows="hud.places" :places="replayed ?? app.state?.table?.run?.places" :compact="map !== null" />
        <div v-if="map" class="map-room">
          <RoutePanel
            :map="map"
            :cursor="cursor"
            :role="hud.role"
            :active="active && hud.role !== 'watcher'"
            @spot="sendSpotPing"
            @last="sendPing"
          />
        </div>
      </div>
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
        <CallList />
      </div>
      <div class="top-right">
        <Transition name="linger">
          <CountCard v-if="hud.count" :count="hud.count" />
        </Transition>
        <NoteList v-if="showsNotes" :notes="hud.notes" :brief="hud.phase !== 'set'" />
      </div>
      <CallBanner v-if="banner" :key="banner.title.code" :banner="banner">
        <NoteList
          v-if="hud.phase === 'intro' && hud.notes.length > 0"
          class="announced"
          :notes="hud.notes.filter(isRule)"
        />
      </CallBanner>
      <div class="bottom-centre">
        <PitcherCard v-if="banner?.pitcher" :pitcher="banner.pitcher" />
        <ReadyBar v-if="hud.waiting" :waiting="hud.waiting" />
        <TimingBar v-if="hud.feedback && !hud.nextRelay?.own" :feedback="hud.feedback" />
        <RelayCard v-if="hud.nextRelay" :relay="hud.nextRelay" />
        <template v-for="(chosen, localIndex) in wheels" :key="localIndex">
          <CallWheel v-if="chosen" :chosen="chosen" :seat="feed.renderState?.couch?.[localIndex]" />
        </template>
        <HintBar v-if="active" :hints="hud.hints" :couch-hints="hud.couchHints" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.hud {
  --banner-top: 7rem;
  --map-width: min(var(--unit) * 24, 31vw);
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
  bottom: max(var(--gap), var(--hud-floor, 0rem));
  left: var(--gap);
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
}

/* The map grows to what the list of players leaves. */
.map-room {
  container-type: size;
  position: relative;
  flex: 1;
  width: var(--map-width);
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
  display: grid;
  gap: 0.3rem;
  width: 15rem;
}

.announced {
  --portrait: calc(var(--unit) * 3.2);
  max-width: 26rem;
  margin-top: 0.3rem;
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
    top: 10.2rem;
  }

  .mapped .banner.intro {
    top: 4.6rem;
    left: calc(50% + var(--map-width) / 2);
    max-width: calc(100vw - var(--map-width) - 2rem);
  }

  .mapped[data-phase='intro'] .wind {
    display: none;
  }
}

/* The list of players is one row here, which leaves a call room beside the tally. */
@container (width < 55em) and (height < 36em) {
  .mapped .banner:not(.intro) {
    top: 8rem;
    left: calc(50% - 7.8rem);
  }

  .mapped[data-phase='intro'] .hints {
    display: none;
  }
}

.bottom-centre {
  position: absolute;
  inset: auto 0 var(--hud-floor, 0.9rem);
  display: grid;
  justify-items: center;
  gap: var(--gap);
}

/* They stay in the middle for as long as that keeps them clear of the map. */
.mapped .bottom-centre {
  grid-template-columns: minmax(calc(min(var(--unit) * 13, var(--map-width)) + 1rem), 1fr) auto minmax(0.5rem, 1fr);
  gap: 0.3rem 0;
}

.planning .bottom-centre {
  grid-template-columns: minmax(calc(var(--map-width) + 1rem), 1fr) auto minmax(0.5rem, 1fr);
}

.mapped .bottom-centre > * {
  grid-column: 2;
}

/* The tally is short, so its total stays up into the next pitch. */
.linger-leave-active {
  transition: opacity 0.3s 1s;
}

.mapped .linger-leave-active {
  transition-delay: 1.8s;
}

.linger-leave-active + .notes {
  display: none;
}

/* In a small window only the sum lingers, since the next pitch's hints and banner need the room. */
@container (width < 69em) {
  .mapped .linger-leave-active :deep(ol),
  .mapped[data-phase='intro'] .linger-leave-active {
    display: none;
  }
}

@container (height < 36em) {
  .lesson .top-right :deep(li:nth-last-child(n + 7)) {
    display: none;
  }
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
.park-stage.low-tier ~ main .hud :deep(*) {
  animation: none;
  transition-duration: 0s;
}
</style>

<script setup lang="ts">
import { ArrowLeftRight, Play, User, Users } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import type { ParkId } from '@shared/game/content/parks';
import { t } from '@shared/text/say';
import BatterPicker from '../../components/BatterPicker.vue';
import CouchButton from '../../components/couch/CouchButton.vue';
import DailySwitch from '../../components/DailySwitch.vue';
import DifficultyPicker from '../../components/DifficultyPicker.vue';
import { vFocus } from '../../components/focus';
import LengthPicker from '../../components/LengthPicker.vue';
import ParkPicker from '../../components/ParkPicker.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import RulesPicker from '../../components/RulesPicker.vue';
import { useRefusal } from '../../components/use-refusal';
import { useMenuStore } from '../../stores/menus';
import { useScreenStore } from '../../stores/screen';
import { useSoloStore } from '../../stores/solo';

const props = defineProps<{ player: AppState['player'] }>();
const menus = useMenuStore();
const screens = useScreenStore();
const solo = useSoloStore();
const { refusal, ask } = useRefusal();
const isSolo = computed(() => menus.mode === 'solo');

function pickPark(park: ParkId): void {
  const open = props.player.difficulties[park];
  const { difficulty } = solo.map;
  Object.assign(solo.map, { park, difficulty: open.includes(difficulty) ? difficulty : open.at(-1) });
}

async function play(): Promise<void> {
  await (isSolo.value ? ask('playSolo', solo.pick) : screens.openLobby());
}
</script>

<template>
  <section class="mode ui-panel" :aria-label="t('title.mode')">
    <header class="ui-row">
      <component :is="isSolo ? User : Users" class="icon" />
      <h2 class="ui-grow" aria-live="polite">{{ t(`title.${menus.mode}`) }}</h2>
      <button class="ui-button" @click="menus.mode = isSolo ? 'coop' : 'solo'">
        <ArrowLeftRight />{{ t('title.changeMode') }}
      </button>
    </header>
    <div class="options ui-stack ui-scroll">
      <p class="ui-hint">{{ t(`title.${menus.mode}Blurb`) }}</p>
      <template v-if="isSolo">
        <BatterPicker :player="player" />
        <RulesPicker :value="solo.map.rules" @pick="solo.map.rules = $event" />
        <ParkPicker
          :value="solo.map.park"
          :rules="solo.map.rules"
          :handmade="solo.handmade"
          :open="player.difficulties"
          @pick="pickPark"
        />
        <DifficultyPicker
          :value="solo.map.difficulty"
          :unlocked="solo.map.park === 'handmade' ? DIFFICULTY_IDS : player.difficulties[solo.map.park]"
          @pick="solo.map.difficulty = $event"
        />
        <LengthPicker :value="solo.map.innings" @pick="solo.map.innings = $event" />
        <DailySwitch :on="solo.map.daily" @set="Object.assign(solo.map, $event)" />
      </template>
    </div>
    <div class="play ui-row">
      <button v-focus class="ui-button primary large ui-grow" @click="play">
        <Play fill="currentColor" />{{ t(isSolo ? 'title.playSolo' : 'title.playCoop') }}
      </button>
      <CouchButton class="couch" />
      <RefusalBubble :refusal="refusal" />
    </div>
  </section>
</template>

<style scoped>
.mode {
  gap: 0.5rem;
  max-height: 100%;
  padding: 0.9rem 1.1rem 1.2rem;
}

/* Only these scroll, so CHANGE MODE and PLAY are always in sight. The padding leaves room for a focus ring. */
.options {
  gap: 0.35rem;
  min-height: 0;
  margin: -0.3rem -0.6rem;
  padding: 0.3rem 0.6rem;
}

/* In the smallest window, the choices need this line's room. */
@media (height < 700px) {
  .options > .ui-hint:not(:only-child) {
    display: none;
  }

  .mode {
    padding-block: 0.6rem 0.9rem;
  }
}

h2 {
  font-size: 2.2rem;
}

.icon {
  color: var(--accent);
  font-size: 1.6rem;
}

.couch {
  align-self: stretch;
}

.play {
  margin-top: 0.2rem;
}
</style>

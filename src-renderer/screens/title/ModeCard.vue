<script setup lang="ts">
import { ArrowLeftRight, Play, User, Users } from '@lucide/vue';
import { computed } from 'vue';
import type { AppState } from '@shared/bridge/view';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import type { ParkId } from '@shared/game/content/parks';
import { t } from '@shared/text/say';
import BatterPicker from '../../components/BatterPicker.vue';
import DailySwitch from '../../components/DailySwitch.vue';
import DifficultyPicker from '../../components/DifficultyPicker.vue';
import { vFocus } from '../../components/focus';
import LengthPicker from '../../components/LengthPicker.vue';
import ParkPicker from '../../components/ParkPicker.vue';
import RefusalBubble from '../../components/RefusalBubble.vue';
import { useRefusal } from '../../components/use-refusal';
import { useScreenStore } from '../../stores/screen';

const props = defineProps<{ player: AppState['player'] }>();
const screens = useScreenStore();
const { refusal, ask } = useRefusal();
const solo = computed(() => screens.mode === 'solo');

function pickPark(park: ParkId): void {
  const open = props.player.difficulties[park];
  const { difficulty } = screens.soloMap;
  Object.assign(screens.soloMap, { park, difficulty: open.includes(difficulty) ? difficulty : open.at(-1) });
}

async function play(): Promise<void> {
  await (solo.value ? ask('playSolo', screens.soloPick) : screens.openLobby());
}
</script>

<template>
  <section class="mode ui-panel ui-scroll" :aria-label="t('title.mode')">
    <header class="ui-row">
      <component :is="solo ? User : Users" class="icon" />
      <h2 class="ui-grow" aria-live="polite">{{ t(`title.${screens.mode}`) }}</h2>
      <button class="ui-button" @click="screens.mode = solo ? 'coop' : 'solo'">
        <ArrowLeftRight />{{ t('title.changeMode') }}
      </button>
    </header>
    <p class="ui-hint">{{ t(`title.${screens.mode}Blurb`) }}</p>
    <template v-if="solo">
      <BatterPicker :player="player" />
      <ParkPicker
        :value="screens.soloMap.park"
        :handmade="screens.soloHandmade"
        :open="player.difficulties"
        @pick="pickPark"
      />
      <DifficultyPicker
        :value="screens.soloMap.difficulty"
        :unlocked="screens.soloMap.park === 'handmade' ? DIFFICULTY_IDS : player.difficulties[screens.soloMap.park]"
        @pick="screens.soloMap.difficulty = $event"
      />
      <LengthPicker :value="screens.soloMap.innings" @pick="screens.soloMap.innings = $event" />
      <DailySwitch :on="screens.soloMap.daily" @set="screens.soloMap.daily = $event" />
    </template>
    <div class="play ui-stack ui-pinned">
      <button v-focus class="ui-button primary large" @click="play">
        <Play fill="currentColor" />{{ t(solo ? 'title.playSolo' : 'title.playCoop') }}
      </button>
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

h2 {
  font-size: 2.2rem;
}

.icon {
  color: var(--accent);
  font-size: 1.6rem;
}

.play {
  margin-top: 0.2rem;
}
</style>

<script setup lang="ts">
import { Eraser } from '@lucide/vue';
import { computed, ref } from 'vue';
import { say, t } from '@shared/text/say';
import type { Role } from '../../../input/controller';
import { inHand } from '../../../input/in-hand';
import type { PingTarget } from '../../../input/ping-cursor';
import { formatScore } from '../../score';
import type { RouteMap } from './route-map';
import RouteField from './RouteField.vue';

/** `active` is for a player who has the controls. */
const props = defineProps<{ map: RouteMap; cursor: PingTarget | null; role: Role; active: boolean }>();
const emit = defineEmits<{ spot: [index: number | null]; last: [place: number | null] }>();

const hovered = ref<number | null>(null);
const shown = computed(() => ({ ...props.map, large: props.map.large || props.cursor !== null }));
const clickable = computed(() => props.active && !props.map.swinging);
const keyed = computed(() => props.active && shown.value.large && inHand.value !== 'pad');
const clearable = computed(() => props.active && props.map.spots.some(({ order }) => order !== null));
const pointedAt = computed(() => {
  const index = props.cursor ?? hovered.value;
  return typeof index === 'number' ? props.map.spots[index]?.kind : undefined;
});

function pickLast(place: number): void {
  if (props.role === 'batter')
    emit('last', props.map.crew.some((each) => each.place === place && each.last) ? null : place);
}

/** A pointer at work on the map is not aiming, unless it is held down to run. */
function keepFromAim(event: MouseEvent): void {
  if (event.buttons === 0) event.stopPropagation();
}
</script>

<template>
  <section
    class="panel"
    :class="{ large: shown.large, clickable }"
    :aria-label="t('play.map')"
    data-testid="route-map"
    @mousedown.left.stop
    @mousemove="keepFromAim"
  >
    <header>
      <span>{{ t(map.points === null ? 'play.map.flown' : 'play.map.pays') }}</span>
      <strong v-if="map.points !== null" data-testid="route-pays">{{ formatScore(map.points) }}</strong>
    </header>
    <RouteField
      :map="shown"
      :cursor="cursor"
      :keyed="keyed"
      @spot="emit('spot', $event)"
      @friend="pickLast"
      @hover="hovered = $event"
    />
    <footer v-if="shown.large">
      <p v-if="pointedAt"><b>{{ t(`spot.${pointedAt}`) }}</b> {{ t(`spot.${pointedAt}.effect`) }}</p>
      <p v-else-if="map.verdict" :class="map.verdict.tone">{{ say(map.verdict.text) }}</p>
      <!-- It never takes the focus, where the next swing could press it. -->
      <button
        v-if="clearable"
        :class="{ cursor: cursor === 'clear' }"
        tabindex="-1"
        :aria-label="t('play.map.clearPlan')"
        @mousedown.prevent
        @click="emit('spot', null)"
      >
        <kbd v-if="keyed">0</kbd><Eraser v-else />{{ t('play.map.clear') }}
      </button>
    </footer>
  </section>
</template>

<style scoped>
/* Its words keep their size when the player enlarges the text, which leaves the room to the map itself. */
.panel {
  --chrome: 5.9em;
  position: absolute;
  bottom: 0;
  width: min(13em, var(--map-width), (100cqh - 3em) * 1.25);
  padding: 0.1em 0.35em 0.35em;
  border-bottom: 0.2rem solid var(--accent-deep);
  border-radius: var(--radius);
  background: var(--ink-panel);
  font-size: var(--unit);
}

.large {
  width: min(var(--map-width), (100cqh - var(--chrome)) * 1.25 + 0.7em);
  padding-bottom: 0;
}

.clickable.large,
.clickable :deep(.spot) {
  pointer-events: auto;
}

.clickable :deep(.spot) {
  cursor: pointer;
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 1.7em;
  padding: 0 0.2em;
  color: var(--chalk-dim);
  font: 1em var(--font-display);
  white-space: nowrap;
}

.large header {
  height: 2.2em;
}

strong {
  color: var(--accent);
  font: 1.15em var(--font-display);
}

.large strong {
  font-size: 1.7em;
}

footer {
  display: flex;
  align-items: center;
  height: 2.7em;
  padding: 0 0.2em;
  line-height: 1.1;
}

b,
.warn {
  color: var(--accent);
}

.bad {
  color: var(--bad);
}

/* The map's bottom corners are clear of spots. */
button {
  position: absolute;
  bottom: 2.95em;
  left: 0.6em;
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 0.3em 0.5em;
  border-radius: 0.4em;
  background: var(--ink-button);
  font: 1em var(--font-display);
}

button:hover,
.cursor {
  outline: 0.17em solid var(--chalk);
}

kbd {
  padding: 0 0.3em;
  border-radius: 0.25em;
  background: var(--chalk);
  color: var(--ink);
  font: inherit;
}
</style>

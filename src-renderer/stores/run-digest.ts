import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Picture } from '@shared/bridge/view';
import { rankPlaces } from '@shared/game/scoring';
import { type GameState, isStopped, type Player, playerAt } from '@shared/game/state';
import { RESUME_COUNTDOWN_FRAMES } from '@shared/game/tuning';
import { useAppStore } from './app';

const COUNTDOWN_BEATS = 3;

export interface Results {
  won: boolean;
  score: number;
  bestPitch: number;
  circuits: number;
  inning: number;
  shortBy: number;
  /** From whoever added most to whoever added least. */
  lines: (Pick<Player, 'batter' | 'points' | 'homers' | 'relays' | 'perfects'> & { place: number })[];
}

/** The little that the menus need to know of a picture. It changes a few times a run, so it can be reactive. */
export interface RunDigest {
  runId: number;
  place: number | null;
  /** This player has a place, and a bot is still playing it. */
  benched: boolean;
  /** `beat` counts 3, 2, 1 once someone has resumed. */
  pause: { by: number; stopped: boolean; beat: number | null } | null;
  results: Results | null;
}

function resultsOf(state: GameState): Results | null {
  if (!state.result) return null;
  const { score, bestPitch, circuits, inning } = state;
  return {
    won: state.result === 'won',
    score,
    bestPitch,
    circuits,
    inning: inning.number,
    shortBy: Math.max(0, inning.target - inning.score),
    lines: rankPlaces(state).map((place) => {
      const { batter, points, homers, relays, perfects } = playerAt(state, place);
      return { place, batter, points, homers, relays, perfects };
    }),
  };
}

function digestOf({ runId, place, predicted, confirmed }: Picture): RunDigest {
  const { pause } = predicted;
  const countdown = pause?.countdown ?? null;
  const beat = countdown === null ? null : Math.ceil((countdown / RESUME_COUNTDOWN_FRAMES) * COUNTDOWN_BEATS);
  return {
    runId,
    place,
    // Before the first step every place reads as a bot's.
    benched: place !== null && predicted.frame > 0 && playerAt(predicted, place).bot,
    pause: pause && { by: pause.by, stopped: isStopped(predicted), beat },
    results: resultsOf(confirmed),
  };
}

export const useRunDigestStore = defineStore('run-digest', () => {
  const app = useAppStore();
  const latest = shallowRef<RunDigest | null>(null);
  let latestText = '';

  app.onPicture((picture) => {
    const digest = digestOf(picture);
    const text = JSON.stringify(digest);
    if (text === latestText) return;
    latestText = text;
    latest.value = digest;
  });

  // A new session may count its runs from the start again, so the last one's results must not be mistaken for its own.
  watch(
    () => app.state?.table?.run?.id,
    () => {
      latest.value = null;
      latestText = '';
    },
    { flush: 'sync' },
  );

  const digest = computed(() => (latest.value?.runId === app.state?.table?.run?.id ? latest.value : null));
  return { digest };
});

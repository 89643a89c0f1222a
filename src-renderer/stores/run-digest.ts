import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { RenderState } from '@shared/bridge/view';
import { type Award, awardsOf, runFiguresOf, typicalErrorMs } from '@shared/game/awards';
import type { PerkId } from '@shared/game/content/perks';
import type { PitcherId } from '@shared/game/content/pitchers';
import { hasToPick, mayReceive } from '@shared/game/draft';
import { endlessTermsAfter } from '@shared/game/innings';
import { rankPlaces } from '@shared/game/scoring';
import { type GameState, isStopped, type Player, playerAt } from '@shared/game/state';
import { DRAFT, FRAMES_PER_SECOND, RESUME_COUNTDOWN_FRAMES } from '@shared/game/tuning';
import { type LevelAdvice, levelAdvice } from '@shared/progress/level-advice';
import { isBenched } from '../input/controller';
import { useAppStore } from './app';

const COUNTDOWN_BEATS = 3;

export interface Results {
  won: boolean;
  score: number;
  bestPitch: number;
  circuits: number;
  inning: number;
  shortBy: number;
  awards: Award[];
  /** Endless innings can follow. */
  canGoOn: boolean;
  /** For this player. */
  advice: LevelAdvice | null;
  /** In a drill: how late the player's swings typically were. */
  typicalErrorMs: number | null;
  /** From whoever added most to whoever added least. */
  lines: (Pick<Player, 'batter' | 'points' | 'homers' | 'relays' | 'perfects'> & { place: number })[];
}

export interface Draft {
  inning: number;
  target: number;
  pitcher: PitcherId;
  /** Null for a player who has asked to do without the timer, and once it has run out for the others, unless it is hurried. */
  secondsLeft: number | null;
  /** Someone has pressed HURRY UP. */
  hurried: boolean;
  /** The places that have yet to pick. */
  choosing: number[];
  /** For each of this player's cards, the places that could be handed it. Null under rules with no giving. */
  takers: number[][] | null;
  /** By place. */
  hands: { cards: PerkId[]; picked: number | null; rerollsLeft: number }[];
}

/** The little that the menus need to know of a render state. It changes seldom, so it can be reactive. */
export interface RunDigest {
  runId: number;
  /** In a draft on a couch, it is that of the first local player who has yet to pick. */
  place: number | null;
  /** Which local player has that place, on a couch. */
  localIndex?: number;
  /** This player has a place, and a bot is still playing it. */
  benched: boolean;
  /** `beat` counts 3, 2, 1 once someone has resumed. */
  pause: { by: number; stopped: boolean; beat: number | null } | null;
  /** By place. */
  team: { batter: Player['batter']; perks: PerkId[] }[];
  draft: Draft | null;
  results: Results | null;
}

function takersOf({ routes, players }: GameState, place: number | null): Draft['takers'] {
  if (!routes || place === null) return null;
  const cards = players[place]?.hand?.cards ?? [];
  return cards.map((id) => players.flatMap((friend, at) => (at !== place && mayReceive(friend, id) ? [at] : [])));
}

function draftOf(state: GameState, place: number | null, hurryAtFrame: number | null): Draft | null {
  if (state.phase !== 'draft') return null;
  const framesLeft = DRAFT.frames - (state.frame - state.phaseFrame);
  const untimed = framesLeft <= 0 || (place !== null && playerAt(state, place).assists.noDraftTimer);
  const soonest = Math.min(untimed ? Infinity : framesLeft, Math.max(0, (hurryAtFrame ?? Infinity) - state.frame));
  return {
    inning: state.inning.number,
    target: state.inning.target,
    pitcher: state.inning.pitcher,
    secondsLeft: soonest === Infinity ? null : Math.ceil(soonest / FRAMES_PER_SECOND),
    hurried: hurryAtFrame !== null,
    choosing: state.players.flatMap((player, at) => (hasToPick(player) ? [at] : [])),
    takers: takersOf(state, place),
    hands: state.players.map(({ hand, rerollsLeft }) => ({ cards: [], picked: null, ...hand, rerollsLeft })),
  };
}

function resultsOf(state: GameState, own: number | null): Results | null {
  if (!state.result) return null;
  const { score, bestPitch, circuits, inning } = state;
  return {
    won: state.result === 'won',
    score,
    bestPitch,
    circuits,
    inning: inning.number,
    shortBy: Math.max(0, inning.target - inning.score),
    awards: awardsOf(state),
    canGoOn: endlessTermsAfter(state) !== null,
    advice: own === null ? null : levelAdvice(state, own),
    typicalErrorMs: typicalErrorMs(state),
    lines: rankPlaces(state).map((place) => {
      const { batter, points, homers, relays, perfects } = runFiguresOf(state, place);
      return { place, batter, points, homers, relays, perfects };
    }),
  };
}

function digestOf(renderState: RenderState, hurryAtFrame: number | null): RunDigest {
  const { runId, couch, predicted, confirmed } = renderState;
  const picking = predicted.phase === 'draft' ? couch?.find((each) => hasToPick(playerAt(predicted, each))) : undefined;
  const place = picking ?? renderState.place;
  const { pause } = predicted;
  const countdown = pause?.countdown ?? null;
  const beat = countdown === null ? null : Math.ceil((countdown / RESUME_COUNTDOWN_FRAMES) * COUNTDOWN_BEATS);
  return {
    runId,
    place,
    localIndex: place === null ? undefined : couch?.indexOf(place),
    benched: isBenched(renderState),
    pause: pause && { by: pause.by, stopped: isStopped(predicted), beat },
    team: predicted.players.map(({ batter, perks }) => ({ batter, perks: perks.map(({ id }) => id) })),
    draft: draftOf(predicted, place, hurryAtFrame),
    results: resultsOf(confirmed, place),
  };
}

export const useRunDigestStore = defineStore('run-digest', () => {
  const app = useAppStore();
  const latest = shallowRef<RunDigest | null>(null);
  let latestText = '';

  app.onRenderState((renderState) => {
    const digest = digestOf(renderState, app.state?.table?.run?.hurryAtFrame ?? null);
    const text = JSON.stringify(digest);
    if (text === latestText) return;
    latestText = text;
    latest.value = digest;
  });

  // The last run's results must not show while the next one's first render state is on its way.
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

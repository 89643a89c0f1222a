import type { RenderState } from '@shared/bridge/view';
import type { Point } from '@shared/core/geometry';
import { windowsOf } from '@shared/game/abilities';
import type { BatterId } from '@shared/game/content/batters';
import { DRILLS, type DrillId } from '@shared/game/content/drills';
import { goldBallsOf, regularPitchesOf } from '@shared/game/innings';
import { parkOf } from '@shared/game/park';
import { crewOf } from '@shared/game/touches';
import type { Attempt, GameState, Inning, Phase } from '@shared/game/state';
import type { Windows } from '@shared/game/swing';
import { EXTRA_INNINGS_BALLS, FRAMES_PER_SECOND, READY_FRAMES } from '@shared/game/tuning';
import { notReady } from '@shared/game/turns';
import { isBenched, type Role, roleOf } from '../../../input/controller';
import { windIn } from '../../../scene/timing/wind';
import { type Banner, bannerOf } from './banner';
import { type Count, countOf, revealedScore } from './count';
import { hintsFor } from './hints';
import { type Lesson, lessonOf } from './lesson';
import { type NextRelay, nextRelayOf } from './next-relay';
import { type Note, notesOf } from './notes';
import type { Hint } from './route-hints';

const FEEDBACK_FRAMES = 150;

export interface Board extends Pick<Inning, 'stage' | 'outs' | 'score' | 'target'> {
  inning: number;
  /** Null in endless innings. */
  innings: number | null;
  pitch: number;
  pitches: number;
  tokens: number;
  drill: DrillId | null;
}

export interface PlaceRow {
  batter: BatterId;
  bot: boolean;
  batting: boolean;
  own: boolean;
  /** The batter wants them to touch the ball last. */
  last: boolean;
  perks: number;
}

/** The places that have yet to say that they are ready, and how long the Set will wait for them. */
export interface Waiting {
  places: number[];
  seconds: number;
}

export interface Feedback extends Pick<Attempt, 'errorMs' | 'grade'> {
  windows: Windows;
}

/** All that the HUD shows, in small plain values. */
export interface HudModel {
  phase: Phase;
  role: Role;
  board: Board;
  places: PlaceRow[];
  banner: Banner | null;
  hints: Hint[];
  /** On a couch, in place of `hints`: the one thing that each local player should do. */
  couchHints: { localIndex: number; place: number; hint: Hint }[];
  feedback: Feedback | null;
  count: Count | null;
  /** Null in a park with no wind. */
  windMph: Point | null;
  lesson: Lesson | null;
  notes: Note[];
  waiting: Waiting | null;
  nextRelay: NextRelay | null;
}

function boardOf(state: GameState): Board {
  const { number, stage, outs, target, left } = state.inning;
  const { drill } = state.terms;
  const regular = drill ? DRILLS[drill].batters.length : regularPitchesOf(state.terms);
  const pitches = { regular, gold: goldBallsOf(state), extra: EXTRA_INNINGS_BALLS }[stage];
  const progress = {
    inning: number,
    innings: state.terms.endless ? null : state.terms.innings,
    pitch: Math.min(pitches, pitches - left + 1),
    pitches,
  };
  return { ...progress, stage, outs, target, score: revealedScore(state), tokens: state.tokens, drill };
}

function waitingOf(state: GameState): Waiting | null {
  const [places, framesLeft] = [notReady(state), READY_FRAMES - (state.frame - state.phaseFrame)];
  return places.length > 0 ? { places, seconds: Math.ceil(framesLeft / FRAMES_PER_SECOND) } : null;
}

/** This player's own swing: a hit as soon as it is predicted, a miss only once it is confirmed. */
function feedbackOf({ predicted, confirmed, place }: RenderState): Feedback | null {
  const { pitch } = predicted;
  const [pending, judged] = [
    pitch.leg?.attempt,
    confirmed.pitch.serial === pitch.serial ? confirmed.pitch.leg?.attempt : null,
  ];
  const hit = pending && pending.grade !== 'miss' && pending.grade !== 'out-of-reach' ? pending : null;
  const swing = [...pitch.touches, hit, judged].findLast((attempt) => attempt?.place === place);
  if (!swing || predicted.frame - swing.moment > FEEDBACK_FRAMES) return null;
  const leg = swing.place === pitch.batter ? 'pitch' : 'relay';
  const windows = windowsOf(predicted, swing.place, leg);
  // A bobble is kept as a Weak touch, but its swing was a miss.
  const bobbled = predicted.routes?.shots.some(
    ({ kind }, index) => kind === 'bobble' && pitch.touches[index] === swing,
  );
  return { errorMs: Math.round(swing.errorMs), grade: bobbled ? 'miss' : swing.grade, windows };
}

function placesOf({ predicted, place: own, couch }: RenderState): PlaceRow[] {
  const { batter: atBat, ping } = predicted.pitch;
  if (crewOf(predicted).length === 0) return [];
  return predicted.players.map(({ batter, bot, perks }, place) => {
    return {
      batter,
      bot,
      batting: place === atBat,
      own: !couch && place === own,
      last: place === ping,
      perks: perks.length,
    };
  });
}

function couchHintsOf(renderState: RenderState): HudModel['couchHints'] {
  return (renderState.couch ?? []).flatMap((place, localIndex) => {
    const hints = hintsFor({ ...renderState, place });
    const hint = hints.find(({ urgent }) => urgent) ?? hints.find(({ key }) => key !== 'cheer');
    return hint ? [{ localIndex, place, hint }] : [];
  });
}

export function hudOf(renderState: RenderState): HudModel {
  const { predicted, confirmed } = renderState;
  const benched = isBenched(renderState);
  return {
    phase: predicted.phase,
    role: roleOf(renderState),
    board: boardOf(confirmed),
    places: placesOf(renderState),
    banner: bannerOf(renderState),
    hints: benched || renderState.couch ? [] : hintsFor(renderState),
    couchHints: benched ? [] : couchHintsOf(renderState),
    feedback: benched ? null : feedbackOf(renderState),
    count: countOf(renderState),
    windMph: windIn(parkOf(predicted.terms.park), predicted.pitch.gustMph),
    lesson: lessonOf(predicted),
    notes: notesOf(predicted),
    waiting: waitingOf(predicted),
    nextRelay: nextRelayOf(benched ? { ...renderState, place: null } : renderState),
  };
}

/** Keeps the parts of the old model that have not changed, or the whole of it, so that they are not drawn again. */
export function reuseUnchanged(old: HudModel | null, fresh: HudModel): HudModel {
  if (!old) return fresh;
  const keys = Object.keys(fresh) as (keyof HudModel)[];
  const changed = keys.filter((key) => JSON.stringify(old[key]) !== JSON.stringify(fresh[key]));
  return changed.length === 0 ? old : { ...old, ...Object.fromEntries(changed.map((key) => [key, fresh[key]])) };
}

import type { RenderState } from '@shared/bridge/view';
import type { Point } from '@shared/core/geometry';
import { windowsOf } from '@shared/game/abilities';
import type { BatterId } from '@shared/game/content/batters';
import { DRILLS, type DrillId } from '@shared/game/content/drills';
import type { PitcherId } from '@shared/game/content/pitchers';
import { regularPitchesOf } from '@shared/game/innings';
import { parkOf } from '@shared/game/park';
import { crewOf } from '@shared/game/touches';
import type { Attempt, GameState, Inning, Phase } from '@shared/game/state';
import type { Windows } from '@shared/game/swing';
import { EXTRA_INNINGS_BALLS, OUTS_PER_INNING, SCORE } from '@shared/game/tuning';
import { type Message, message } from '@shared/text/message';
import { isBenched, type Role, roleOf } from '../../../input/controller';
import { homerMoment } from '../../../scene/timing/milestones';
import { isScored } from '../../../scene/timing/tally-pace';
import { windIn } from '../../../scene/timing/wind';
import { type Count, countOf, revealedScore } from './count';
import { type Hint, hintsFor } from './hints';
import { type Lesson, lessonOf } from './lesson';

const FEEDBACK_FRAMES = 150;
/** A homer's call is short, and is kept from whoever is about to hit that ball. */
const HOMER_CALL_FRAMES = 70;

export interface Board extends Pick<Inning, 'stage' | 'outs' | 'score' | 'target'> {
  inning: number;
  innings: number;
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

export interface Banner {
  title: Message;
  detail: Message | null;
  /** An `intro` stands alone in the middle of the viewport; the others are called over the play. */
  tone: 'intro' | 'good' | 'bad';
  /** Who is pitching, as an inning opens. */
  pitcher?: PitcherId;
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
  feedback: Feedback | null;
  count: Count | null;
  /** Null in a park with no wind. */
  windMph: Point | null;
  lesson: Lesson | null;
}

function boardOf(state: GameState): Board {
  const { number, stage, outs, target, left } = state.inning;
  const { drill } = state.terms;
  const regular = drill ? DRILLS[drill].batters.length : regularPitchesOf(state.terms);
  const pitches = { regular, gold: OUTS_PER_INNING - outs, extra: EXTRA_INNINGS_BALLS }[stage];
  const progress = {
    inning: number,
    innings: state.terms.innings,
    pitch: Math.min(pitches, pitches - left + 1),
    pitches,
  };
  return { ...progress, stage, outs, target, score: revealedScore(state), tokens: state.tokens, drill };
}

function outCall({ pitch, terms }: GameState, scored: boolean): Message | null {
  if (!pitch.out || terms.drill) return null;
  if (pitch.out === 'free') return message('play.call.freeOut');
  return message(scored ? 'play.call.rescuedOut' : 'play.call.out');
}

function bannerOf({ confirmed: state, predicted, place }: RenderState): Banner | null {
  const { inning, pitch } = state;
  const { drill } = state.terms;
  if (state.phase === 'intro' && drill) return { title: message('play.banner.drill'), detail: null, tone: 'intro' };
  if (!isScored(state)) return null;
  if (state.phase === 'intro') {
    const needed = inning.target - inning.score;
    const values = { inning: inning.number, pitches: inning.left, needed, times: SCORE.times.gold };
    const detail = message(`play.banner.${inning.stage}.detail`, values);
    return {
      title: message(`play.banner.${inning.stage}`, values),
      detail,
      tone: 'intro',
      pitcher: inning.stage === 'regular' ? inning.pitcher : undefined,
    };
  }
  if (state.phase === 'tally' && pitch.tally) {
    const { outcome, bonuses, points } = pitch.tally;
    const call = bonuses.some(({ kind }) => kind === 'circuit') ? 'circuit' : outcome;
    const detail = outCall(state, points > 0);
    return { title: message(`play.call.${call}`), detail, tone: points > 0 ? 'good' : 'bad' };
  }
  const cleared = pitch.leg?.kind === 'flight' ? homerMoment(state) : null;
  const busy = place !== null && predicted.pitch.leg?.hitter === place;
  const calling = cleared !== null && state.frame - cleared < HOMER_CALL_FRAMES && !busy;
  return calling ? { title: message('play.call.homer'), detail: null, tone: 'good' } : null;
}

/** This player's own swing: a hit as soon as it is predicted, a miss only once it is confirmed. */
function feedbackOf({ predicted, confirmed, place }: RenderState): Feedback | null {
  const { pitch } = predicted;
  const [pending, judged] = [
    pitch.leg?.attempt,
    confirmed.pitch.serial === pitch.serial ? confirmed.pitch.leg?.attempt : null,
  ];
  const hit = pending && pending.grade !== 'miss' && pending.grade !== 'out-of-reach' ? pending : null;
  const swing = [...pitch.touches, hit, judged].find((attempt) => attempt?.place === place);
  if (!swing || predicted.frame - swing.moment > FEEDBACK_FRAMES) return null;
  const leg = swing.place === pitch.batter ? 'pitch' : 'relay';
  const windows = windowsOf(predicted, swing.place, leg);
  return { errorMs: Math.round(swing.errorMs), grade: swing.grade, windows };
}

function placesOf({ predicted, place: own }: RenderState): PlaceRow[] {
  const { batter: atBat, ping } = predicted.pitch;
  if (crewOf(predicted).length === 0) return [];
  return predicted.players.map(({ batter, bot, perks }, place) => {
    return { batter, bot, batting: place === atBat, own: place === own, last: place === ping, perks: perks.length };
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
    hints: benched ? [] : hintsFor(renderState),
    feedback: benched ? null : feedbackOf(renderState),
    count: countOf(renderState),
    windMph: windIn(parkOf(predicted.terms.park), predicted.pitch.gustMph),
    lesson: lessonOf(predicted),
  };
}

/** Keeps the parts of the old model that have not changed, or the whole of it, so that they are not drawn again. */
export function reuseUnchanged(old: HudModel | null, fresh: HudModel): HudModel {
  if (!old) return fresh;
  const keys = Object.keys(fresh) as (keyof HudModel)[];
  const changed = keys.filter((key) => JSON.stringify(old[key]) !== JSON.stringify(fresh[key]));
  return changed.length === 0 ? old : { ...old, ...Object.fromEntries(changed.map((key) => [key, fresh[key]])) };
}

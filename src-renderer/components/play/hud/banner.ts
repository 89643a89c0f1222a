import type { RenderState } from '@shared/bridge/view';
import type { PitcherId } from '@shared/game/content/pitchers';
import type { GameState, Tally } from '@shared/game/state';
import { canBeRidden } from '@shared/game/touches';
import { SCORE } from '@shared/game/tuning';
import { type Message, message } from '@shared/text/message';
import { homerMoment } from '../../../scene/timing/milestones';
import { isScored } from '../../../scene/timing/tally-pace';
import { formatScore } from '../../score';

/** A call over a ball in the air is short, and is kept from whoever is about to hit that ball. */
const LIVE_CALL_FRAMES = 70;

export interface Banner {
  title: Message;
  detail: Message | null;
  /** An `intro` stands alone in the middle of the viewport; the others are called over the play. */
  tone: 'intro' | 'good' | 'bad';
  /** Who is pitching, as an inning opens. */
  pitcher?: PitcherId;
}

function introBanner({ inning, routes }: GameState): Banner {
  const needed = formatScore(inning.target - inning.score);
  const values = { inning: inning.number, pitches: inning.left, needed, times: SCORE.times.gold };
  return {
    title: message(`play.banner.${inning.stage}`, values),
    detail: message(`play.banner.${routes && inning.stage === 'gold' ? 'ride' : inning.stage}.detail`, values),
    tone: 'intro',
    pitcher: inning.stage === 'regular' ? inning.pitcher : undefined,
  };
}

function outCall({ pitch, terms }: GameState, scored: boolean): Message | null {
  if (!pitch.out || terms.drill) return null;
  if (pitch.out === 'free') return message('play.call.freeOut');
  return message(scored ? 'play.call.rescuedOut' : 'play.call.out');
}

function tallyBanner(state: GameState, { outcome, bonuses, points }: Tally): Banner {
  if (outcome === 'bust') {
    const why = state.pitch.leg?.attempt?.grade === 'miss' ? 'missed' : 'noSpot';
    return { title: message('play.call.bust'), detail: message(`play.call.bust.${why}`), tone: 'bad' };
  }
  const [circuit, detail] = [bonuses.some(({ kind }) => kind === 'circuit'), outCall(state, points > 0)];
  if (circuit && canBeRidden(state)) {
    const rides = bonuses.filter(({ kind }) => kind === 'ride').length;
    const banked = message('play.call.banked.detail', { rides });
    return { title: message('play.call.banked'), detail: detail ?? banked, tone: 'good' };
  }
  return { title: message(`play.call.${circuit ? 'circuit' : outcome}`), detail, tone: points > 0 ? 'good' : 'bad' };
}

function liveBanner(state: GameState): Banner | null {
  const [{ leg }, shots] = [state.pitch, state.routes?.shots ?? []];
  const since = leg?.kind === 'flight' ? homerMoment(state) : (leg?.start ?? null);
  if (since === null || state.frame - since >= LIVE_CALL_FRAMES) return null;
  if (leg?.kind === 'flight') return { title: message('play.call.homer'), detail: null, tone: 'good' };
  if (shots.at(-1)?.kind === 'bobble') return { title: message('play.call.bobble'), detail: null, tone: 'bad' };
  return shots.at(-2)?.kind === 'bobble' ? { title: message('play.call.saved'), detail: null, tone: 'good' } : null;
}

export function bannerOf({ confirmed: state, predicted, place }: RenderState): Banner | null {
  const { phase, pitch, terms } = state;
  if (phase === 'intro' && terms.drill) return { title: message('play.banner.drill'), detail: null, tone: 'intro' };
  if (!isScored(state)) return null;
  if (phase === 'intro') return introBanner(state);
  if (phase === 'tally' && pitch.tally) return tallyBanner(state, pitch.tally);
  return place !== null && predicted.pitch.leg?.hitter === place ? null : liveBanner(state);
}

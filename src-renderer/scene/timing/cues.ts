import type { RenderState } from '@shared/bridge/view';
import { HOME, type Point } from '@shared/core/geometry';
import type { Grade } from '@shared/game/content/difficulties';
import type { DeliveryId } from '@shared/game/content/pitchers';
import { cloneState, type GameState, playerAt } from '@shared/game/state';
import { swing } from '@shared/game/contact';
import { LOOK_BACK_STEPS_PER_FRAME } from '@shared/game/input';
import { parkOf } from '@shared/game/park';
import { spotAt } from '@shared/game/spots';
import { signsAt } from '@shared/game/twists';
import type { SpotKind } from '@shared/parks/blueprint';
import { firedSpots } from './fired-spots';
import { homerMoment } from './milestones';
import { isScored, stepsFired } from './tally-pace';

/** Something that has just happened, to be seen or heard once. `touch` counts from 0, the batter's, and `nth` from the pitch's first spot. */
export type Cue =
  | { kind: 'swing' | 'flag' | 'dash' | 'flung' | 'cheer' | 'ping' | 'whiff'; place: number }
  | { kind: 'contact'; place: number; grade: Grade; touch: number; at: Point }
  | { kind: 'homer' | 'sign' | 'bust'; at: Point }
  | { kind: 'ride' | 'bobble' | 'save'; place: number; at: Point }
  | { kind: 'spot'; spot: SpotKind; place: number; nth: number; at: Point }
  | { kind: 'plan'; length: number; added: boolean }
  | { kind: 'bonus'; step: number; of: number }
  | { kind: 'windup'; delivery: DeliveryId }
  | { kind: 'intro' | 'release' | 'out' | 'total' | 'won' | 'lost' };

/** Across a longer gap, such as a rejoin, what happened in between is old news. */
const MAX_GAP_FRAMES = 90;

function isLater(now: number | null, before: number | null): boolean {
  return now !== null && now > (before ?? -Infinity) + 1;
}

function actionCues(before: GameState, now: GameState): Cue[] {
  const cues: Cue[] = [];
  now.players.forEach((player, place) => {
    const was = playerAt(before, place);
    if (isLater(player.swungAt, was.swungAt)) cues.push({ kind: 'swing', place });
    if (isLater(player.cheeredAt, was.cheeredAt)) cues.push({ kind: 'cheer', place });
    if (player.dash?.flung && !was.dash?.flung) cues.push({ kind: 'flung', place });
    else if (player.dash && !was.dash) cues.push({ kind: 'dash', place });
    if (player.flag && !was.flag) cues.push({ kind: 'flag', place });
  });
  const { ping, delivery } = now.pitch;
  if (ping !== null && ping !== before.pitch.ping) cues.push({ kind: 'ping', place: ping });
  if (now.phase === 'windup' && before.phase === 'set') cues.push({ kind: 'windup', delivery });
  if (now.phase === 'pitch' && before.phase === 'windup') cues.push({ kind: 'release' });
  const { touches, leg, serial } = now.pitch;
  const touch = touches.at(-1);
  if (touch && leg && serial === before.pitch.serial && touches.length > before.pitch.touches.length) {
    cues.push({ kind: 'contact', place: touch.place, grade: touch.grade, touch: touches.length - 1, at: leg.from });
  }
  return cues;
}

function routeCues(before: GameState, now: GameState): Cue[] {
  const [was, { routes, pitch }] = [before.routes, now];
  if (!was || !routes || pitch.serial !== before.pitch.serial || routes.turn !== was.turn) return [];
  const cues: Cue[] = [];
  const { length } = routes.pings;
  if (length !== was.pings.length) cues.push({ kind: 'plan', length, added: length > was.pings.length });
  const [shot, touch] = [routes.shots.at(-1), pitch.touches.at(-1)];
  if (shot && touch && pitch.leg && routes.shots.length > was.shots.length) {
    const kind = routes.shots.at(-2)?.kind === 'bobble' ? 'save' : shot.kind;
    if (kind !== 'hit') cues.push({ kind, place: touch.place, at: pitch.leg.from });
  }
  const firedBefore = firedSpots(before).length;
  firedSpots(now).forEach(({ index, place }, nth) => {
    const { kind, x, y } = spotAt(now, index, now.frame);
    if (nth >= firedBefore) cues.push({ kind: 'spot', spot: kind, place, nth, at: { x, y } });
  });
  return cues;
}

function verdictCues(before: GameState, now: GameState): Cue[] {
  const cues: Cue[] = [];
  const { tally, landing, leg, serial } = now.pitch;
  if (landing && homerMoment(now) !== null && homerMoment(before) === null) cues.push({ kind: 'homer', at: landing });
  const attempt = leg?.attempt;
  const whiffed = attempt?.grade === 'miss' || attempt?.grade === 'out-of-reach';
  if (whiffed && attempt.moment !== before.pitch.leg?.attempt?.moment)
    cues.push({ kind: 'whiff', place: attempt.place });
  if (tally && !before.pitch.tally) {
    const sign =
      tally.sign === null ? undefined : signsAt(parkOf(now.terms.park), leg?.arrival ?? now.frame, serial)[tally.sign];
    if (sign) cues.push({ kind: 'sign', at: sign });
    if (tally.outcome === 'bust') cues.push({ kind: 'bust', at: leg?.to ?? HOME });
    else if (tally.points === 0) cues.push({ kind: 'out' });
  }
  const step = stepsFired(now);
  if (tally && tally.points > 0 && isScored(now) && step > stepsFired(before)) {
    cues.push(step > tally.bonuses.length ? { kind: 'total' } : { kind: 'bonus', step, of: tally.bonuses.length });
  }
  if (now.phase === 'intro' && (before.phase !== 'intro' || (before.frame === 0 && now.frame > 0))) {
    cues.push({ kind: 'intro' });
  }
  if (now.result && !before.result) cues.push({ kind: now.result });
  return cues;
}

/** What happened between two render states. Actions come from the prediction; verdicts only from what is confirmed. */
export function cuesBetween(before: RenderState, now: RenderState): Cue[] {
  if (before.runId !== now.runId || Math.abs(now.confirmed.frame - before.confirmed.frame) > MAX_GAP_FRAMES) return [];
  return [
    ...actionCues(before.predicted, now.predicted),
    ...routeCues(before.predicted, now.predicted),
    ...verdictCues(before.confirmed, now.confirmed),
  ];
}

/** What this player's swing will do, by the rules' own judgement, so that it can be seen and heard on the press. */
export function cuesOfOwnSwing({ predicted, place }: RenderState, moment: number): Cue[] {
  if (place === null || predicted.phase === 'draft') return [];
  const planting = place !== predicted.pitch.batter && ['intro', 'set', 'windup'].includes(predicted.phase);
  if (planting) return [{ kind: 'flag', place }];
  const trial = cloneState(predicted);
  // An input carries the moment only this finely, which decides a swing at the edge of a window.
  swing(trial, place, Math.round(moment * LOOK_BACK_STEPS_PER_FRAME) / LOOK_BACK_STEPS_PER_FRAME);
  const { leg, touches } = trial.pitch;
  const grade = predicted.pitch.leg?.attempt ? undefined : leg?.attempt?.grade;
  if (!leg || !grade || grade === 'miss' || grade === 'out-of-reach') return [{ kind: 'swing', place }];
  return [
    { kind: 'swing', place },
    { kind: 'contact', place, grade, touch: touches.length, at: leg.to },
  ];
}

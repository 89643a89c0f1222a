import { distance, HOME } from '../core/geometry';
import { at, least } from '../core/list';
import { actionOf, type Input } from './input';
import type { GameState, LessonProgress, Spot } from './state';

/** In order. `inning.thrown` is the index of the current step, however many pitches it has taken. */
export const LESSON_STEPS = ['swing', 'aim', 'relay', 'route'] as const;
export type LessonStep = (typeof LESSON_STEPS)[number];

export const NEW_LESSON: LessonProgress = { stepDone: false, retries: 0, skipped: 0 };

/** The crew follow the aim line wherever it goes, so the aim step asks only that it has left the centre. */
const MIN_AIM_DEG = 2;

/** What a foot farther from home costs a plan, beside a foot between its spots. */
const DEPTH_COST = 0.3;

function hasHit({ pitch }: GameState): boolean {
  return pitch.touches.some(({ place }) => place === 0);
}

const GOALS: Record<LessonStep, (state: GameState) => boolean> = {
  swing: hasHit,
  aim: (state) => {
    const { launch } = state.pitch.leg ?? {};
    // `aimDeg` becomes the relay's once the crew line one up, so it is read only as the ball leaves the bat.
    return Boolean(launch) && state.frame === state.phaseFrame + 1 && Math.abs(state.pitch.aimDeg) >= MIN_AIM_DEG;
  },
  relay: hasHit,
  route: ({ routes, pitch }) =>
    pitch.touches.some(
      ({ place }, index) => place === 0 && [index - 1, index].every((shot) => routes?.shots[shot]?.spots.length),
    ),
};

export function lessonStepOf({ inning }: GameState): LessonStep {
  return at(LESSON_STEPS, Math.min(inning.thrown, LESSON_STEPS.length - 1));
}

/** Two spots that are close together, the first of them near to the wall. */
function easiestPlan(spots: readonly Spot[]): number[] {
  const pairs = spots.flatMap((from, first) => spots.map((to, second) => ({ from, to, plan: [first, second] })));
  const effort = ({ from, to }: (typeof pairs)[number]): number =>
    from === to ? Infinity : distance(from, to) + distance(HOME, from) * DEPTH_COST;
  return least(pairs, effort)?.plan ?? [];
}

/** Call on each frame, after the inputs. Returns whether the player has asked to move on at once. */
export function followLesson(state: GameState, input: Input): boolean {
  const { lesson } = state.inning;
  if (!lesson) return false;
  // After a first try, the crew begin with a plan that is sure to work.
  if (state.routes && lesson.retries > 0 && state.phase === 'set' && state.frame === state.phaseFrame + 1)
    state.routes.pings = easiestPlan(state.routes.spots);
  const done = lesson.stepDone || GOALS[lessonStepOf(state)](state);
  const skipping = actionOf(input) === 'skip';
  state.inning.lesson = { ...lesson, stepDone: done || skipping, skipped: lesson.skipped + Number(skipping && !done) };
  return skipping;
}

/** Call as a pitch ends. Returns whether it must be thrown again, which it never is outside the lesson. */
export function closeLessonPitch(state: GameState): boolean {
  const { lesson } = state.inning;
  if (!lesson) return false;
  state.inning.lesson = { ...lesson, stepDone: false, retries: lesson.stepDone ? 0 : lesson.retries + 1 };
  // The lesson has no limit on its pitches, and this list would grow with each.
  state.drillErrorsMs = [];
  return !lesson.stepDone;
}

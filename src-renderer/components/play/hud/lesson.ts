import { distance } from '@shared/core/geometry';
import { type LessonStep, lessonStepOf } from '@shared/game/lesson';
import { isFresh, spotAt } from '@shared/game/spots';
import { type GameState, playerAt } from '@shared/game/state';

/** What the lesson is teaching. Its words change once, when the ball is hit, so that there is time to read them. */
export interface Lesson {
  topic: LessonStep;
  /** Only a route has a `stand`, between its plan and its hit. */
  part: 'before' | 'stand' | 'after';
  status: 'first' | 'retry' | 'done';
  /** The rules take no skip until the countdown after a pause is over. */
  paused: boolean;
}

function routePart(state: GameState): Lesson['part'] {
  const [first, second] = state.routes?.pings ?? [];
  if (first === undefined || second === undefined) return 'before';
  const spot = spotAt(state, first, state.frame);
  return !isFresh(state, first) || distance(playerAt(state, 0), spot) <= spot.radiusFt ? 'after' : 'stand';
}

export function lessonOf(state: GameState): Lesson | null {
  const { lesson } = state.inning;
  if (!lesson) return null;
  // What comes after a relay's first words is still instruction. For the other steps it is the reward for doing them.
  const topic = lessonStepOf(state);
  const movedOn = state.pitch.touches.length > 0 && (lesson.stepDone || topic === 'relay');
  return {
    topic,
    part: topic === 'route' ? routePart(state) : movedOn ? 'after' : 'before',
    status: lesson.stepDone ? 'done' : lesson.retries > 0 ? 'retry' : 'first',
    paused: state.pause !== null,
  };
}

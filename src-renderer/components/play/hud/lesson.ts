import { type LessonStep, lessonStepOf } from '@shared/game/lesson';
import type { GameState } from '@shared/game/state';

/** What the lesson is teaching. Its words change once, when the ball is hit, so that there is time to read them. */
export interface Lesson {
  topic: LessonStep;
  part: 'before' | 'after';
  status: 'first' | 'retry' | 'done';
  /** The rules take no skip until the countdown after a pause is over. */
  paused: boolean;
}

export function lessonOf(state: GameState): Lesson | null {
  const { lesson } = state.inning;
  if (!lesson) return null;
  // What comes after a relay's first words is still instruction. For the other steps it is the reward for doing them.
  const topic = lessonStepOf(state);
  const movedOn = state.pitch.touches.length > 0 && (lesson.stepDone || topic === 'relay');
  return {
    topic,
    part: movedOn ? 'after' : 'before',
    status: lesson.stepDone ? 'done' : lesson.retries > 0 ? 'retry' : 'first',
    paused: state.pause !== null,
  };
}

import { at } from '@shared/core/list';
import type { GameState } from '@shared/game/state';

/** One for each of the lesson's pitches. */
const TOPICS = ['swing', 'aim', 'relay', 'flag'] as const;

/** What the lesson is teaching. Its words change once, when the ball is hit, so that there is time to read them. */
export interface Lesson {
  topic: (typeof TOPICS)[number];
  part: 'before' | 'after';
}

export function lessonOf({ terms, inning, pitch }: GameState): Lesson | null {
  if (terms.drill !== 'lesson') return null;
  return {
    topic: at(TOPICS, Math.min(inning.thrown, TOPICS.length - 1)),
    part: pitch.touches.length > 0 ? 'after' : 'before',
  };
}

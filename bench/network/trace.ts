import { clamp } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { seededRandom } from '@shared/core/random';
import { botInput, SKILLS } from '@shared/game/bots';
import { createRun } from '@shared/game/innings';
import { held, packInput, type Stick, stickOf } from '@shared/game/input';
import { step } from '@shared/game/step';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import { nowMs } from './clock';
import { TERMS } from './runs';

const SAMPLES_PER_SECOND = 30;
const TRACE_SECONDS = 60;
/** The share of the way to where it is going that a thumb covers in a sample. */
const THUMB_EASE = 0.6;
/** A held stick wavers by up to this much of its travel on each axis. Inside the dead zone it reads as still. */
const TREMBLE = 0.02;
const DEAD_ZONE = 0.15;

/** Each place's stick, as four scripted players with thumbs play the first minute of the run. */
export function recordTrace(): Stick[][] {
  const state = createRun(TERMS);
  const random = seededRandom(TERMS.seed);
  const waver = (axis: number): number => clamp(axis + (2 * random() - 1) * TREMBLE, -1, 1);
  const hands = state.players.map(() => ({ x: 0, y: 0, samples: [] as Stick[] }));
  for (let frame = 0; frame < TRACE_SECONDS * FRAMES_PER_SECOND; frame++) {
    const inputs = hands.map((hand, place) => {
      const meant = botInput(state, place, SKILLS.regular);
      if (frame % (FRAMES_PER_SECOND / SAMPLES_PER_SECOND) === 0) {
        hand.x += (stickOf(meant).x - hand.x) * THUMB_EASE;
        hand.y += (stickOf(meant).y - hand.y) * THUMB_EASE;
        const resting = Math.hypot(hand.x, hand.y) < DEAD_ZONE;
        hand.samples.push(resting ? { x: 0, y: 0 } : { x: waver(hand.x), y: waver(hand.y) });
      }
      return meant - held(meant) + packInput(at(hand.samples, hand.samples.length - 1));
    });
    step(state, inputs);
  }
  return hands.map(({ samples }) => samples);
}

/** Calls back at an exact rate, which `setInterval` rounds. Returns the function that stops it. */
export function atRate(perSecond: number, callback: (count: number) => void): () => void {
  const startMs = nowMs();
  let timer: NodeJS.Timeout;
  const run = (count: number): void => {
    timer = setTimeout(run, startMs + ((count + 1) * 1000) / perSecond - nowMs(), count + 1);
    callback(count);
  };
  run(0);
  return () => clearTimeout(timer);
}

export function playTrace(samples: readonly Stick[], hold: (stick: Stick) => void): () => void {
  return atRate(SAMPLES_PER_SECOND, (count) => hold(at(samples, count % samples.length)));
}

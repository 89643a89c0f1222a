import { onScopeDispose, type Ref, ref } from 'vue';
import type { BestBall } from '@shared/bridge/replays';
import { cloneState } from '@shared/game/state';
import { step } from '@shared/game/step';
import { FRAMES_PER_SECOND, MS_PER_FRAME } from '@shared/game/tuning';
import { usePlayLink } from '../../../stores/play-link';

interface Replaying {
  /** Starts it again, and settles when it has played through. */
  playOnce: () => Promise<void>;
  paused: Ref<boolean>;
}

/** Steps the best ball in the page, round and round, and shows it in place of the run's own render states. */
export function useBestBall(ball: BestBall, runId: number): Replaying {
  const { feed } = usePlayLink();
  const [paused, before] = [ref(false), feed.renderState];
  let [state, steps, framesDue, tickedAtMs] = [cloneState(ball.from), 0, 0, performance.now()];
  let onEnd: (() => void) | null = null;

  function rewind(): void {
    [state, steps, framesDue] = [cloneState(ball.from), 0, 0];
    onEnd?.();
    onEnd = null;
  }

  function tick(): void {
    const nowMs = performance.now();
    if (!paused.value) framesDue += (nowMs - tickedAtMs) / MS_PER_FRAME;
    tickedAtMs = nowMs;
    // Steps taken in a pause do not advance the frame, and so take no time.
    while (state.frame + 1 <= ball.from.frame + framesDue) {
      const inputs = ball.inputs[steps++];
      if (inputs) step(state, inputs);
      else rewind();
    }
    const [shown, moment] = [cloneState(state), ball.from.frame + framesDue];
    const framesPerSecond = paused.value ? 0 : FRAMES_PER_SECOND;
    feed.receive(
      { runId, place: null, confirmed: shown, predicted: shown, moment, framesPerSecond, check: null },
      nowMs,
    );
  }

  feed.cinematic = true;
  const timer = setInterval(tick, MS_PER_FRAME);
  onScopeDispose(() => {
    clearInterval(timer);
    feed.cinematic = false;
    // Set, and not received, or the run would be heard to end a second time.
    feed.renderState = before;
  });

  function playOnce(): Promise<void> {
    rewind();
    paused.value = false;
    return new Promise((resolve) => (onEnd = resolve));
  }

  return { playOnce, paused };
}

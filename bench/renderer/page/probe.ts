// Runs in the game's page before the game's own script, so the game needs no hooks to be measured.
import type { RenderState } from '@shared/bridge/view';
import { at } from '@shared/core/list';
import { FRAMES_PER_SECOND, MS_PER_FRAME } from '@shared/game/tuning';
import type { Drawn, Pace, Probe, Clip } from '../probe-api';
import { renderStates, request, stageRenderState, tapBridge } from './bridge';
import { frames, nextFrame, runFrame, script, skipTo, takeOverClock } from './clock';
import { drawnBy, gpu, watchWebGl } from './webgl';

const SETTLE_STEP_MS = 100;

function run(): ReturnType<Probe['run']> {
  if (!renderStates.newest) return null;
  const { runId, confirmed } = (JSON.parse(renderStates.newest) as { renderState: RenderState }).renderState;
  return { id: runId, inning: confirmed.inning.number, over: confirmed.result !== null };
}

function renderStateMaker({ states, firstFrame, framesApart, place }: Clip): (index: number) => string {
  const fixed = JSON.stringify({ runId: run()?.id, place, framesPerSecond: FRAMES_PER_SECOND, check: null });
  return (index) => {
    const [state, moment] = [at(states, index), firstFrame + index * framesApart];
    return `{"type":"renderState","renderState":{"predicted":${state},"confirmed":${state},"moment":${moment},${fixed.slice(1)}}`;
  };
}

async function survey(clip: Clip): Promise<Drawn[]> {
  const renderStateAt = renderStateMaker(clip);
  const drawn: Drawn[] = [];
  for (const index of clip.states.keys()) {
    skipTo(performance.now() + clip.framesApart * MS_PER_FRAME);
    stageRenderState(renderStateAt(index));
    // Vue catches up here, and no real frame or render state can come between.
    await Promise.resolve();
    drawn.push(drawnBy(() => runFrame(performance.now())));
  }
  return drawn;
}

/** No frame is drawn after it, so that a screenshot shows the labels and the park of one moment. */
async function paintOnce(afterMs: number): Promise<void> {
  frames.byHand = true;
  await nextFrame();
  gpu.painting = true;
  skipTo(frames.lastMs + afterMs);
  runFrame(frames.lastMs + afterMs);
  gpu.painting = false;
}

async function still(clip: Clip): Promise<void> {
  const last = renderStateMaker(clip)(clip.states.length - 1);
  renderStates.replace = () => last;
  await survey(clip);
  await paintOnce(MS_PER_FRAME);
}

async function wait(seconds: number): Promise<void> {
  renderStates.replace = null;
  frames.byHand = true;
  for (let passedMs = 0; passedMs < seconds * 1000; passedMs += SETTLE_STEP_MS) {
    skipTo(frames.lastMs + SETTLE_STEP_MS);
    runFrame(frames.lastMs + SETTLE_STEP_MS);
    await Promise.resolve();
  }
}

async function settle(seconds: number): Promise<void> {
  await wait(seconds);
  await paintOnce(SETTLE_STEP_MS);
}

async function play(clip: Clip, warmUpMs: number): Promise<Pace> {
  // Painting that is still queued would be timed too.
  await nextFrame();
  await nextFrame();
  const [renderStateAt, startMs, stepMs] = [renderStateMaker(clip), performance.now(), clip.framesApart * MS_PER_FRAME];
  const last = clip.states.length - 1;
  const readAt = async (afterMs: number): Promise<{ atMs: number; frames: number; scriptMs: number }> => {
    while (performance.now() < startMs + afterMs) await nextFrame();
    return { atMs: performance.now(), frames: gpu.frames, scriptMs: script.totalMs };
  };
  renderStates.replace = () => renderStateAt(Math.min(last, Math.floor((performance.now() - startMs) / stepMs)));
  const from = await readAt(warmUpMs);
  const to = await readAt(last * stepMs);
  renderStates.replace = null;
  const frames = to.frames - from.frames;
  if (frames === 0) throw new Error('The page drew nothing while it was timed');
  return { framesPerSecond: (frames * 1000) / (to.atMs - from.atMs), scriptMs: (to.scriptMs - from.scriptMs) / frames };
}

watchWebGl();
takeOverClock();
tapBridge();
const probe: Probe = {
  request,
  run,
  survey,
  still,
  wait,
  settle,
  play,
  setPainting: (on) => void (gpu.painting = on),
  gpuResources: () => gpu.resources.size,
};
Object.assign(globalThis, { probe });

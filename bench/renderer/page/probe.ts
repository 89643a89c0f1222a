// Runs in the game's page before the game's own script, so the game needs no hooks to be measured.
import type { Picture } from '@shared/bridge/view';
import { at } from '@shared/core/list';
import { FRAMES_PER_SECOND, MS_PER_FRAME } from '@shared/game/tuning';
import type { Drawn, Pace, Probe, Reel } from '../probe-api';
import { pictures, request, stagePicture, tapBridge } from './bridge';
import { nextFrame, runFrame, script, skipTo, takeOverClock } from './clock';
import { drawnBy, gpu, watchWebGl } from './webgl';

function run(): ReturnType<Probe['run']> {
  if (!pictures.newest) return null;
  const { runId, confirmed } = (JSON.parse(pictures.newest) as { picture: Picture }).picture;
  return { id: runId, inning: confirmed.inning.number, over: confirmed.result !== null };
}

function pictureMaker({ states, firstFrame, framesApart, place }: Reel): (index: number) => string {
  const fixed = JSON.stringify({ runId: run()?.id, place, framesPerSecond: FRAMES_PER_SECOND, check: null });
  return (index) => {
    const [state, moment] = [at(states, index), firstFrame + index * framesApart];
    return `{"type":"picture","picture":{"predicted":${state},"confirmed":${state},"moment":${moment},${fixed.slice(1)}}`;
  };
}

async function survey(reel: Reel): Promise<Drawn[]> {
  const pictureAt = pictureMaker(reel);
  const drawn: Drawn[] = [];
  for (const index of reel.states.keys()) {
    skipTo(performance.now() + reel.framesApart * MS_PER_FRAME);
    stagePicture(pictureAt(index));
    // Vue catches up here, and no real frame or picture can come between.
    await Promise.resolve();
    drawn.push(drawnBy(() => runFrame(performance.now())));
  }
  return drawn;
}

async function play(reel: Reel, warmUpMs: number): Promise<Pace> {
  // Painting that is still queued would be timed too.
  await nextFrame();
  await nextFrame();
  const [pictureAt, startMs, stepMs] = [pictureMaker(reel), performance.now(), reel.framesApart * MS_PER_FRAME];
  const last = reel.states.length - 1;
  const readAt = async (afterMs: number): Promise<{ atMs: number; frames: number; scriptMs: number }> => {
    while (performance.now() < startMs + afterMs) await nextFrame();
    return { atMs: performance.now(), frames: gpu.clears, scriptMs: script.totalMs };
  };
  pictures.replace = () => pictureAt(Math.min(last, Math.floor((performance.now() - startMs) / stepMs)));
  const from = await readAt(warmUpMs);
  const to = await readAt(last * stepMs);
  pictures.replace = null;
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
  play,
  setPainting: (on) => void (gpu.painting = on),
  gpuResources: () => gpu.resources.size,
};
Object.assign(globalThis, { probe });

import { at } from '@shared/core/list';
import { atMost, cached, type Figure } from '../figure';
import { type Held, measureMemory } from './memory';
import { measureParks, type ParkFigures } from './parks';
import { measureTitleMs } from './title';

const MAX_DRIFT_PERCENT = 10;

const [parksOnce, memoryOnce] = [cached(measureParks), cached(measureMemory)];

async function ofParks(key: Exclude<keyof ParkFigures, 'park'>, judge: (values: number[]) => Figure): Promise<Figure> {
  const parks = await parksOnce();
  const note = parks.map((figures) => `${figures.park} ${Number(figures[key].toFixed(1))}`).join(', ');
  return { ...judge(parks.map((figures) => figures[key])), note };
}

function untargeted(ours: number): Figure {
  return { ours, peer: null, target: 'none', met: true };
}

async function frameRate(): Promise<Figure> {
  const parks = await parksOnce();
  const ours = Math.min(...parks.map(({ framesPerSecond }) => framesPerSecond));
  const note = parks.map((it) => `${it.park} ${it.framesPerSecond.toFixed(0)} at ${it.lowWidthPx} px`).join(', ');
  return { ...untargeted(ours), note };
}

async function drift(key: keyof Held): Promise<Figure> {
  const runs = await memoryOnce();
  const [first, last] = [at(runs, 0)[key], at(runs, runs.length - 1)[key]];
  const ours = (last / first - 1) * 100;
  const note = `${first} after the first run, ${last} after ${runs.length}`;
  return { ours, peer: null, target: `within ${MAX_DRIFT_PERCENT}`, met: Math.abs(ours) <= MAX_DRIFT_PERCENT, note };
}

/** A row about the parks gives the worst of them, and each of them in its note. */
export const RENDERER_ROWS: Record<string, () => Promise<Figure>> = {
  drawCalls: () => ofParks('drawCalls', (values) => atMost(250, Math.max(...values))),
  triangles: () => ofParks('triangles', (values) => atMost(400_000, Math.max(...values))),
  lowDrawCalls: () => ofParks('lowDrawCalls', (values) => atMost(120, Math.max(...values))),
  lowTriangles: () => ofParks('lowTriangles', (values) => atMost(150_000, Math.max(...values))),
  scriptMs: () => ofParks('scriptMs', (values) => atMost(5, Math.max(...values))),
  lowScriptMs: () => ofParks('lowScriptMs', (values) => untargeted(Math.max(...values))),
  framesPerSecond: frameRate,
  titleMs: async () => atMost(1500, await measureTitleMs()),
  mainHeapDriftPercent: () => drift('mainHeapBytes'),
  pageHeapDriftPercent: () => drift('pageHeapBytes'),
  gpuResourceDriftPercent: () => drift('gpuResources'),
};

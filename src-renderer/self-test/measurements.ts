import type { Measured, MeasurementId } from '@shared/bridge/self-test';
import { median } from '@shared/core/median';
import { rendersInSoftware } from '../scene/quality';
import { pageFacts } from '../screens/settings/page-facts';
import { useAppStore } from '../stores/app';
import { countCanvasColours } from './canvas-colours';

const ROUND_TRIPS = 9;
const CLOCK_STEPS = 15;
const SOUND_WAIT_MS = 3000;
const LOOK_MS = 50;
const FRAME_COUNT_MS = 3000;
/** Outside play the park is not drawn in every frame. */
const COLOUR_TRIES = 12;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function bridge(): Promise<Measured<'bridge'>> {
  const timesMs: number[] = [];
  for (let trip = 0; trip < ROUND_TRIPS; trip++) {
    const startMs = performance.now();
    if ((await useAppStore().request('getState', {})).ok) timesMs.push(performance.now() - startMs);
  }
  return { sent: ROUND_TRIPS, answered: timesMs.length, medianMs: median(timesMs) };
}

function clock(): Measured<'clock'> {
  const stepsMs = Array.from({ length: CLOCK_STEPS }, () => {
    const startMs = performance.now();
    let nowMs = startMs;
    while (nowMs === startMs) nowMs = performance.now();
    return nowMs - startMs;
  });
  return { stepMs: median(stepsMs) };
}

/** An audio context's clock advances only while a device is taking its samples. */
async function sound(): Promise<Measured<'sound'>> {
  const context = new AudioContext({ latencyHint: 'interactive' });
  void context.resume().catch(() => undefined);
  for (let waitedMs = 0; context.currentTime === 0 && waitedMs < SOUND_WAIT_MS; waitedMs += LOOK_MS)
    await wait(LOOK_MS);
  const needsClick = !window.moonshotChannel && !navigator.userActivation.hasBeenActive;
  const state = context.currentTime > 0 ? 'running' : needsClick ? 'blocked' : 'stopped';
  const latencyMs = (context.baseLatency + (context.outputLatency || 0)) * 1000;
  void context.close();
  return { state, latencyMs };
}

function pads(): Measured<'pads'> {
  const plugged = navigator.getGamepads().filter((pad) => pad !== null);
  const standard = plugged.filter(({ mapping }) => mapping === 'standard').length;
  return { standard, other: plugged.length - standard };
}

async function picture(): Promise<Measured<'picture'>> {
  let [frames, pictures] = [0, 0];
  const stopCounting = useAppStore().onRenderState(() => pictures++);
  const startMs = performance.now();
  for (; performance.now() - startMs < FRAME_COUNT_MS; frames++) await new Promise(requestAnimationFrame);
  const framesPerSecond = (frames * 1000) / (performance.now() - startMs);
  stopCounting();
  let colours = await countCanvasColours();
  for (let tries = 1; colours === 1 && tries < COLOUR_TRIES; tries++) colours = await countCanvasColours();
  return { colours, framesPerSecond, pictures, software: rendersInSoftware() };
}

const MEASURE: { [Id in MeasurementId]: () => Measured<Id> | Promise<Measured<Id>> } = {
  window: () => ({ width: innerWidth, height: innerHeight, visible: document.visibilityState === 'visible' }),
  bridge,
  clock,
  sound,
  pads,
  picture,
  facts: pageFacts,
};

/** Null if it throws. */
export async function measure(id: MeasurementId): Promise<unknown> {
  try {
    return await MEASURE[id]();
  } catch (error) {
    console.warn(`The self-test could not measure: ${id}`, error);
    return null;
  }
}

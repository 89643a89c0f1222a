import type { CheckId } from '@shared/bridge/self-test';
import { median } from '@shared/core/median';
import { comesTrue, type Outcome, outcome, type Probes, stateOf, wait } from './probes';

/** Time for a browser to start, or for a person to open the URL. */
export const WINDOW_TIMEOUT_MS = 60_000;
export const ANSWER_TIMEOUT_MS = 20_000;
const RUN_TIMEOUT_MS = 30_000;
/** Steam says that the overlay is off for the first few seconds. */
const OVERLAY_TIMEOUT_MS = 10_000;
const TIMER_SAMPLE_MS = 1000;
/** A little over Windows' tick. Anything slower cannot step the game 60 times a second. */
const MAX_TIMER_GAP_MS = 20;
/** A swing is graded to a few milliseconds. */
const MAX_CLOCK_STEP_MS = 2;
const SLOW_ROUND_TRIP_MS = 50;
const MIN_FRAMES_PER_SECOND = 25;
/** A cleared canvas has one colour, and the park has hundreds. */
const MIN_COLOURS = 8;
const SEED = 1;

const UNMEASURED = outcome('failed', 'selfTest.unmeasured');

export async function checkWindow({ page }: Probes): Promise<Outcome> {
  const window = await page.measure('window', WINDOW_TIMEOUT_MS);
  if (!window) return outcome('failed', 'selfTest.window.missing', { seconds: WINDOW_TIMEOUT_MS / 1000 });
  const { width, height, visible } = window;
  if (!visible || width * height === 0) return outcome('failed', 'selfTest.window.hidden');
  return outcome('ok', 'selfTest.window.ok', { width, height });
}

async function checkBridge({ page }: Probes): Promise<Outcome> {
  const trips = await page.measure('bridge', ANSWER_TIMEOUT_MS);
  if (!trips) return UNMEASURED;
  if (trips.answered < trips.sent) return outcome('failed', 'selfTest.bridge.lost', trips);
  return outcome(trips.medianMs > SLOW_ROUND_TRIP_MS ? 'note' : 'ok', 'selfTest.bridge.ok', trips);
}

async function checkTimers({ page, recordTimerGaps }: Probes): Promise<Outcome> {
  const stop = recordTimerGaps();
  await wait(TIMER_SAMPLE_MS);
  const gapsMs = stop();
  const clock = await page.measure('clock', ANSWER_TIMEOUT_MS);
  if (!clock) return UNMEASURED;
  const values = { medianMs: median(gapsMs), longestMs: Math.max(...gapsMs), ...clock };
  if (values.medianMs > MAX_TIMER_GAP_MS) return outcome('failed', 'selfTest.timers.slow', values);
  if (clock.stepMs > MAX_CLOCK_STEP_MS) return outcome('failed', 'selfTest.timers.coarse', values);
  return outcome('ok', 'selfTest.timers.ok', values);
}

async function checkSound({ page }: Probes): Promise<Outcome> {
  const sound = await page.measure('sound', ANSWER_TIMEOUT_MS);
  if (!sound) return UNMEASURED;
  const verdict = ({ running: 'ok', blocked: 'skipped', stopped: 'failed' } as const)[sound.state];
  return outcome(verdict, `selfTest.sound.${sound.state}`, { latencyMs: sound.latencyMs });
}

async function checkPads({ app, page }: Probes): Promise<Outcome> {
  let steam = 0;
  const unsubscribe = app.subscribe((event) => event.type === 'pads' && (steam = event.pads.length));
  await app.request('watchSteamPads', {});
  await wait(TIMER_SAMPLE_MS);
  const web = await page.measure('pads', ANSWER_TIMEOUT_MS);
  unsubscribe();
  if (!web) return UNMEASURED;
  if (web.standard + steam > 0) return outcome('ok', 'selfTest.pads.ok', { web: web.standard, steam });
  return outcome('note', web.other > 0 ? 'selfTest.pads.otherLayout' : 'selfTest.pads.none');
}

/** The rate is taken in a run on autoplay, because the menus are drawn less often. */
async function checkPicture({ app, page }: Probes): Promise<Outcome> {
  let playing = false;
  const unsubscribe = app.subscribe((event) => {
    if (event.type === 'renderState')
      playing = event.renderState.framesPerSecond > 0 && event.renderState.predicted.phase !== 'draft';
  });
  await app.request('playSolo', { seed: SEED });
  await app.request('autoplay', { on: true });
  const started = await comesTrue(() => playing, RUN_TIMEOUT_MS);
  const seen = started ? await page.measure('picture', ANSWER_TIMEOUT_MS) : null;
  unsubscribe();
  await app.request('leave', {});
  await app.request('autoplay', { on: false });
  if (!started) return outcome('failed', 'selfTest.picture.noRun');
  if (!seen) return outcome('failed', 'selfTest.picture.noFrames');
  const { colours, pictures, framesPerSecond, software } = seen;
  if (colours < MIN_COLOURS) return outcome('failed', 'selfTest.picture.blank');
  if (pictures === 0) return outcome('failed', 'selfTest.picture.frozen');
  if (software) return outcome('note', 'selfTest.picture.software', { framesPerSecond });
  if (framesPerSecond < MIN_FRAMES_PER_SECOND) return outcome('failed', 'selfTest.picture.slow', { framesPerSecond });
  return outcome('ok', 'selfTest.picture.ok', { framesPerSecond });
}

async function checkOverlay(probes: Probes): Promise<Outcome> {
  const { overlay: why, isOverlayHooked } = probes;
  if ((await stateOf(probes)).steamProblem) return outcome('skipped', 'selfTest.needsSteam');
  if (why === 'crashed') return outcome('failed', 'selfTest.overlay.crashed');
  if (isOverlayHooked() === null) return outcome('skipped', 'selfTest.overlay.unknown');
  const hooked = await comesTrue(() => isOverlayHooked() === true, why === 'on' ? OVERLAY_TIMEOUT_MS : 0);
  if (hooked) return outcome('ok', 'selfTest.overlay.ok');
  return why === 'on'
    ? outcome('failed', 'selfTest.overlay.unhooked')
    : outcome('note', 'selfTest.overlay.off', { why });
}

/** Each needs the window, which is checked first. */
export const AUTOMATIC_CHECKS: [CheckId, (probes: Probes) => Promise<Outcome>][] = [
  ['bridge', checkBridge],
  ['timers', checkTimers],
  ['sound', checkSound],
  ['pads', checkPads],
  ['picture', checkPicture],
  ['overlay', checkOverlay],
];

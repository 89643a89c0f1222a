import { PARK_IDS, type ParkId } from '@shared/game/content/parks';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import type { Drawn, Pace, Clip } from './probe-api';
import { FULL_RUN, clipOf, thinned } from './clips';
import { openProbed, type ProbedPage, type Rig, withRig } from './rig';

/** A quarter of a second, the longest step that the camera and the sparks take whole. */
const SURVEY_FRAMES_APART = 15;
const WARM_UP_SECONDS = 1;
const TIMED_SECONDS = 2;

export interface ParkFigures extends Drawn, Pace {
  park: ParkId;
  lowDrawCalls: number;
  lowTriangles: number;
  lowScriptMs: number;
  /** How many pixels across the low tier drew. It gives some up when it is slow. */
  lowWidthPx: number;
}

interface Surveyed extends Drawn {
  park: ParkId;
  scriptMs: number;
  /** Around the frame with the most draw calls, and the one with the most triangles. */
  busiest: Clip[];
}

export async function enter({ page, probe }: ProbedPage, park: ParkId): Promise<void> {
  if (await probe.evaluate((it) => it.run())) await probe.evaluate((it) => it.request('leave', {}));
  await page.getByRole('button', { name: 'CHANGE MODE' }).waitFor();
  await probe.evaluate((it, terms) => it.request('playSolo', terms), { ...FULL_RUN, park });
  await page.locator('[data-testid=hud][data-phase]').waitFor();
}

function clipAround(park: ParkId, frame: number): Clip {
  const firstFrame = Math.max(0, frame - (WARM_UP_SECONDS + TIMED_SECONDS / 2) * FRAMES_PER_SECOND);
  return clipOf(park, firstFrame, firstFrame + (WARM_UP_SECONDS + TIMED_SECONDS) * FRAMES_PER_SECOND, 1);
}

async function worstPace({ probe }: ProbedPage, clips: Clip[]): Promise<Pace> {
  const paces: Pace[] = [];
  for (const clip of clips) {
    // A shader is compiled when it is first used, which in a real run is long before its busiest moment.
    await probe.evaluate((it, rehearsal) => it.survey(rehearsal), thinned(clip, SURVEY_FRAMES_APART));
    paces.push(await probe.evaluate((it, args) => it.play(...args), [clip, WARM_UP_SECONDS * 1000] as const));
  }
  return {
    framesPerSecond: Math.min(...paces.map((pace) => pace.framesPerSecond)),
    scriptMs: Math.max(...paces.map((pace) => pace.scriptMs)),
  };
}

async function surveyPark(probed: ProbedPage, park: ParkId): Promise<Surveyed> {
  await enter(probed, park);
  const drawn = await probed.probe.evaluate(
    (it, clip) => it.survey(clip),
    clipOf(park, 0, Infinity, SURVEY_FRAMES_APART),
  );
  const peakOf = (key: keyof Drawn): { most: number; clip: Clip } => {
    const counts = drawn.map((frame) => frame[key]);
    const most = Math.max(...counts);
    if (most <= 0) throw new Error(`Nothing was drawn of ${park}`);
    return { most, clip: clipAround(park, counts.lastIndexOf(most) * SURVEY_FRAMES_APART) };
  };
  const [calls, triangles] = [peakOf('drawCalls'), peakOf('triangles')];
  const busiest = [calls.clip, triangles.clip];
  const { scriptMs } = await worstPace(probed, busiest);
  return { park, drawCalls: calls.most, triangles: triangles.most, scriptMs, busiest };
}

async function measureIn(rig: Rig, parks: readonly ParkId[]): Promise<ParkFigures[]> {
  // Painting in software would take the cores from the script that is being timed.
  const top = await openProbed(rig, 'high', false);
  const surveyed: Surveyed[] = [];
  for (const park of parks) surveyed.push(await surveyPark(top, park));
  await top.probe.evaluate((it) => it.request('leave', {}));
  await top.page.close();

  const lowest = await openProbed(rig, 'low', true);
  const figures: ParkFigures[] = [];
  for (const { busiest, ...counts } of surveyed) {
    await lowest.probe.evaluate((it) => it.setPainting(false));
    const low = await surveyPark(lowest, counts.park);
    await lowest.probe.evaluate((it) => it.setPainting(true));
    const { framesPerSecond } = await worstPace(lowest, busiest);
    const lowWidthPx = Number(await lowest.page.locator('canvas[data-tier]').getAttribute('width'));
    const lowCounts = { lowDrawCalls: low.drawCalls, lowTriangles: low.triangles, lowScriptMs: low.scriptMs };
    figures.push({ ...counts, ...lowCounts, framesPerSecond, lowWidthPx });
  }
  return figures;
}

export function measureParks(parks: readonly ParkId[] = PARK_IDS): Promise<ParkFigures[]> {
  return withRig({}, (rig) => measureIn(rig, parks));
}

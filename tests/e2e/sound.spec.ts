import { expect, type Page, test } from '@playwright/test';
import type { measure } from '../../src-renderer/audio/offline.fixture';
import type { Cue } from '../../src-renderer/scene/timing/cues';
import { type Grade, GRADES } from '../../src-shared/game/content/difficulties';
import { DELIVERY_IDS } from '../../src-shared/game/content/pitchers';
import { MS_PER_FRAME, PHASE_FRAMES } from '../../src-shared/game/tuning';
import { SPOT_KINDS } from '../../src-shared/parks/blueprint';
import { bundleForPage } from './support/bundle';

const at = { x: 0, y: 0 };
const contact = (grade: Grade, touch = 0): Cue => ({ kind: 'contact', place: 0, grade, touch, at });

/** Every kind of cue, and each of its variants that sounds different. */
const CUES: Record<Cue['kind'], Cue[]> = {
  contact: GRADES.flatMap((grade) => [contact(grade), contact(grade, 3)]),
  windup: DELIVERY_IDS.map((delivery) => ({ kind: 'windup', delivery })),
  bonus: [1, 13, 25].map((step) => ({ kind: 'bonus', step, of: 25 })),
  swing: [{ kind: 'swing', place: 0 }],
  flag: [{ kind: 'flag', place: 1 }],
  dash: [{ kind: 'dash', place: 2 }],
  flung: [{ kind: 'flung', place: 3 }],
  cheer: [{ kind: 'cheer', place: 3 }],
  ping: [{ kind: 'ping', place: 2 }],
  homer: [{ kind: 'homer', at }],
  sign: [{ kind: 'sign', at }],
  spot: SPOT_KINDS.map((spot, nth) => ({ kind: 'spot', spot, place: 1, nth, at })),
  plan: [true, false].map((added) => ({ kind: 'plan', length: 1, added })),
  ride: [{ kind: 'ride', place: 1, at }],
  bust: [{ kind: 'bust', at }],
  bobble: [{ kind: 'bobble', place: 1, at }],
  save: [{ kind: 'save', place: 2, at }],
  intro: [{ kind: 'intro' }],
  release: [{ kind: 'release' }],
  out: [{ kind: 'out' }],
  total: [{ kind: 'total' }],
  won: [{ kind: 'won' }],
  lost: [{ kind: 'lost' }],
};

let page: Page;
const hear: typeof measure = (take) => page.evaluate(`sound.measure(${JSON.stringify(take)})`);

// One worker takes them all, so the sound is bundled once.
test.describe.configure({ mode: 'default' });

test.beforeAll(async ({ browser }) => {
  const fixture = new URL('../../src-renderer/audio/offline.fixture.ts', import.meta.url);
  page = await browser.newPage();
  await page.addScriptTag({ content: await bundleForPage(fixture, 'sound') });
});

test.afterAll(() => page.close());

test('every sound can be heard, does not clip, and ends', async () => {
  for (const cue of Object.values(CUES).flat()) {
    const { peak, lengthMs } = await hear({ cues: [cue] });
    expect.soft(peak, JSON.stringify(cue)).toBeGreaterThan(0.04);
    expect.soft(peak, JSON.stringify(cue)).toBeLessThan(1);
    expect.soft(lengthMs, JSON.stringify(cue)).toBeLessThan(3500);
  }
});

test('the loudest moment of a game does not clip', async () => {
  const cues = [contact('perfect', 3), ...CUES.swing, ...CUES.homer, ...CUES.cheer, ...CUES.flung];
  const ride = [contact('perfect', 3), ...CUES.swing, ...CUES.ride, ...CUES.spot.slice(0, 2)];
  for (const loudest of [cues, ride]) expect((await hear({ cues: loudest, crowd: 1 })).peak).toBeLessThan(1);
});

test('the crack of the bat is sudden, and louder for a better swing', async () => {
  const [perfect, weak] = [await hear({ cues: [contact('perfect')] }), await hear({ cues: [contact('weak')] })];
  // The compressor looks ahead, which accounts for 6 ms of this.
  expect(Math.max(perfect.attackMs, weak.attackMs)).toBeLessThan(12);
  expect(perfect.peak).toBeGreaterThan(weak.peak);
});

test('each relay sounds higher, and the last touch rings longest', async () => {
  const touches = await Promise.all([0, 1, 2, 3].map((touch) => hear({ cues: [contact('great', touch)] })));
  expect(touches.slice(0, 3).map(({ note }) => note)).toEqual([0, 4, 7]);
  expect(touches[3]?.lengthMs).toBeGreaterThan(2 * (touches[0]?.lengthMs ?? Infinity));
});

test('a wind-up’s tell is over before the release', async () => {
  for (const cue of CUES.windup) {
    expect((await hear({ cues: [cue] })).lengthMs).toBeLessThan(PHASE_FRAMES.windup * MS_PER_FRAME);
  }
});

test('the crowd swells with excitement', async () => {
  const [murmur, roar] = [await hear({ cues: [], crowd: 0.1 }), await hear({ cues: [], crowd: 1 })];
  expect(murmur.peak).toBeGreaterThan(0.005);
  expect(roar.peak).toBeGreaterThan(murmur.peak * 3);
});

test('each volume silences its own sounds and no others', async () => {
  const takes = { effects: { cues: CUES.swing }, organ: { cues: CUES.intro }, crowd: { cues: [], crowd: 1 } };
  for (const muted of ['master', 'effects', 'organ', 'crowd']) {
    for (const [name, take] of Object.entries(takes)) {
      const { peak } = await hear({ ...take, volumes: { [muted]: 0 } });
      expect(peak === 0, `${name} with ${muted} at 0`).toBe(muted === 'master' || muted === name);
    }
  }
});

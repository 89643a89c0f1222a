import type { Page } from '@playwright/test';
import type { halfBars } from '../../src-renderer/audio/music/offline.fixture';
import type { measure } from '../../src-renderer/audio/offline.fixture';
import type { Cue } from '../../src-renderer/scene/timing/cues';
import { type Grade, GRADES } from '../../src-shared/game/content/difficulties';
import { DELIVERY_IDS } from '../../src-shared/game/content/pitchers';
import { MS_PER_FRAME, PHASE_FRAMES } from '../../src-shared/game/tuning';
import { SPOT_KINDS } from '../../src-shared/parks/blueprint';
import { bundleForPage } from './support/bundle';
import { expect, test } from './support/fixtures';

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
  whiff: [{ kind: 'whiff', place: 0 }],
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

test.describe('the music, rendered', () => {
  const SHORT = { piece: 'sandlot', sampleRate: 16_000 } as const;
  const play: typeof halfBars = (take) => page.evaluate(`music.halfBars(${JSON.stringify(take)})`);

  test.beforeAll(async () => {
    const fixture = new URL('../../src-renderer/audio/music/offline.fixture.ts', import.meta.url);
    await page.addScriptTag({ content: await bundleForPage(fixture, 'music') });
  });

  test('gains its layers at the next bar line, and goes on past its end', async () => {
    const thin = { ...SHORT, layer: 0, fromBar: -1, bars: 2 };
    const [before, after] = [await play(thin), await play({ ...thin, change: { atBar: 0.2, layer: 4 } })];
    const gainsDb = after.map(({ rmsDb }, half) => rmsDb - before[half].rmsDb);
    expect(Math.min(...before.map(({ rmsDb }) => rmsDb))).toBeGreaterThan(-50);
    expect(Math.max(...gainsDb.slice(0, 2).map(Math.abs))).toBeLessThan(0.1);
    expect(Math.min(...gainsDb.slice(2))).toBeGreaterThan(2);
  });

  test('loses its beat for a swing, and holds a chord', async () => {
    const [playing, , , ducked] = await play({ ...SHORT, layer: 4, bars: 2, change: { atBar: 0.5, level: 'ducked' } });
    expect(ducked.attackDb).toBeLessThan(playing.attackDb - 30);
    expect(ducked.rmsDb).toBeLessThan(playing.rmsDb - 10);
    expect(ducked.rmsDb).toBeGreaterThan(-65);
  });
});

/** Counts the page's audio contexts, the notes that it starts, and its timers. */
function countAudio() {
  const counts = (window.counts = { contexts: 0, notes: 0, timers: 0 });
  window.AudioContext = new Proxy(AudioContext, {
    construct: (target, args) => (counts.contexts++, new target(...args)),
  });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (!this.loop && !(this.context instanceof OfflineAudioContext)) counts.notes++;
    start.apply(this, args);
  };
  window.setTimeout = new Proxy(setTimeout, {
    apply: (target, _, args) => ((counts.timers += Number(/player-/.test(new Error().stack))), target(...args)),
  });
}

test('the title plays its music on the game’s one context, and at volume 0 nothing runs', async ({ openWindow }) => {
  const sam = await openWindow({ load: false, sounds: true });
  await sam.page.addInitScript(countAudio);
  await sam.load();
  const overHalfASecond = () =>
    sam.page.evaluate(async () => {
      Object.assign(window.counts, { notes: 0, timers: 0 });
      await new Promise((done) => setTimeout(done, 500));
      const { contexts, notes, timers } = window.counts;
      return { contexts, playing: notes > 0, ticking: timers > 0 };
    });
  await sam.press('SETTINGS');
  for (const [volume, on] of [
    ['0.5', true],
    ['0', false],
    ['1', true],
  ] as const) {
    await sam.page.getByRole('slider', { name: 'Music' }).fill(volume);
    await expect.poll(overHalfASecond).toEqual({ contexts: 1, playing: on, ticking: on });
  }
});

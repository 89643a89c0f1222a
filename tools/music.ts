// Renders every piece in Chromium and measures it: npm run music [-- --wav FOLDER] [--rate HZ] [PIECE...]
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import toWav from 'audiobuffer-to-wav';
import { ebur128_integrated_stereo, ebur128_true_peak_stereo } from 'ebur128-wasm/ebur128_wasm.js';
import { describeError } from '@shared/core/result';
import { PALETTES } from '@shared/parks/blueprint';
import { bundleForPage } from '../tests/e2e/support/bundle';
import { launchOptions, lightestChromiumPath } from '../tests/e2e/support/chromium';
import { faultsOf, type Figures, type Level } from './music-check';

const PIECES: string[] = ['title', 'lobby', ...PALETTES];
const MIXES = { thinnest: 0, fullest: 4 };
const CUE_RATE = 44_100;
/** A cue is too short to integrate, so it is taken over one block of the standard's. */
const MOMENTARY_SECONDS = 0.4;
const RATES = { least: 16_000, most: 96_000 };
const HOME = { x: 0, y: 0 };

type Stereo = [Float32Array, Float32Array];

function readOptions(): { pieces: string[]; sampleRate: number; folder?: string } {
  const { values, positionals } = parseArgs({
    options: { wav: { type: 'string' }, rate: { type: 'string', default: String(CUE_RATE) } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !PIECES.includes(name));
  if (unknown !== undefined) throw new Error(`There is no piece called "${unknown}": they are ${PIECES.join(', ')}`);
  const sampleRate = Number(values.rate);
  if (!Number.isInteger(sampleRate) || sampleRate < RATES.least || sampleRate > RATES.most)
    throw new Error(`--rate must be a whole number from ${RATES.least} to ${RATES.most}, not "${values.rate}"`);
  return { pieces: positionals.length > 0 ? positionals : PIECES, sampleRate, folder: values.wav };
}

/** Calls one of the fixture's `download` functions. */
async function fetchSound<Answer>(page: Page, name: string, ...args: unknown[]): Promise<[Stereo, Answer]> {
  const [download, answer] = await Promise.all([
    page.waitForEvent('download', { timeout: 0 }),
    page.evaluate<Answer>(`music.${name}(...${JSON.stringify(args)})`),
  ]);
  const samples = new Float32Array(new Uint8Array(await readFile(await download.path())).buffer);
  await download.delete();
  return [[samples.subarray(0, samples.length / 2), samples.subarray(samples.length / 2)], answer];
}

function levelOf(sound: Stereo, sampleRate: number): Level {
  return {
    lufs: ebur128_integrated_stereo(sampleRate, ...sound),
    truePeakDb: ebur128_true_peak_stereo(sampleRate, ...sound),
  };
}

async function measureCues(page: Page): Promise<Record<'weak' | 'perfect' | 'loudest', Level>> {
  const contact = (grade: string, touch = 0): object => ({ kind: 'contact', place: 0, grade, touch, at: HOME });
  const measure = async (cues: object[], crowd?: number): Promise<Level> => {
    const [[samples]] = await fetchSound(page, 'downloadCues', cues, crowd);
    const onset = samples.subarray(0, MOMENTARY_SECONDS * CUE_RATE);
    return { ...levelOf([samples, samples], CUE_RATE), lufs: levelOf([onset, onset], CUE_RATE).lufs };
  };
  const uproar = ['swing', 'homer', 'cheer', 'flung'].map((kind) => ({ kind, place: 0, at: HOME }));
  return {
    weak: await measure([contact('weak')]),
    perfect: await measure([contact('perfect')]),
    loudest: await measure([contact('perfect', 3), ...uproar], 1),
  };
}

function wavOf(sound: Stereo, sampleRate: number): Uint8Array {
  const buffer = { numberOfChannels: 2, sampleRate, getChannelData: (side: 0 | 1) => sound[side] };
  return new Uint8Array(toWav(buffer));
}

function print(name: string, figures: object): void {
  const columns = Object.entries(figures).map(([key, value]) => `${key} ${Number(value).toFixed(1).padStart(5)}`);
  console.log([name.padEnd(18), ...columns].join('  '));
}

async function check(page: Page, { pieces, sampleRate, folder }: ReturnType<typeof readOptions>): Promise<string[]> {
  const fixture = new URL('../src-renderer/audio/music/offline.fixture.ts', import.meta.url);
  await page.addScriptTag({ content: await bundleForPage(fixture, 'music') });
  const cues = await measureCues(page);
  for (const [name, level] of Object.entries(cues)) print(`${name} hit`, level);
  const takes: Figures[] = [];
  for (const piece of pieces) {
    for (const [mix, layer] of Object.entries(MIXES)) {
      const take = { piece, layer, sampleRate };
      const [sound, loop] = await fetchSound<Pick<Figures, 'clickDb' | 'gapDb'>>(page, 'downloadPiece', take);
      const figures = { ...levelOf(sound, sampleRate), ...loop };
      print(`${piece}, ${mix}`, { seconds: sound[0].length / sampleRate, ...figures });
      takes.push({ piece, mix, ...figures });
      if (folder !== undefined) await writeFile(join(folder, `${piece}-${mix}.wav`), wavOf(sound, sampleRate));
    }
  }
  return faultsOf(takes, cues);
}

try {
  const options = readOptions();
  if (options.folder !== undefined) await mkdir(options.folder, { recursive: true });
  const browser = await chromium.launch(launchOptions(lightestChromiumPath()));
  const faults = await check(await browser.newPage(), options).finally(() => browser.close());
  if (faults.length > 0) throw new Error(faults.join('\n'));
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
}

import type { ChildProcess } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { type Browser, chromium, type JSHandle, type Page } from '@playwright/test';
import { build } from 'vite';
import { launchOptions, lightestChromiumPath } from '../../tests/e2e/support/chromium';
import { startGame, stopGame } from '../../tools/children';
import { ROOT } from '../../tools/paths';
import type { Probe } from './probe-api';

export const WINDOW = { width: 1280, height: 720 };
const PAGE_TIMEOUT_MS = 120_000;

/** The built game in its own process, and a Chromium to show it. */
export interface Rig {
  game: ChildProcess;
  url: string;
  browser: Browser;
}

export interface ProbedPage {
  page: Page;
  probe: JSHandle<Probe>;
}

export async function firstMatch(output: Readable | null, pattern: RegExp): Promise<string> {
  if (output) {
    for await (const line of createInterface({ input: output })) {
      const [match] = pattern.exec(line) ?? [];
      if (match) return match;
    }
  }
  throw new Error(`The game printed nothing like ${String(pattern)}. Has it been built?`);
}

export async function withRig<Result>(
  { args = [], env = {} }: { args?: string[]; env?: Record<string, string> },
  work: (rig: Rig) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch(launchOptions(lightestChromiumPath()));
  const profile = await mkdtemp(join(tmpdir(), 'moonshot-bench-'));
  const game = startGame(['browser', '--no-open', '--loopback', '--dev', '--profile', profile, ...args], env, 'pipe');
  try {
    return await work({ game, browser, url: await firstMatch(game.stdout, /^http:\S+/) });
  } finally {
    await browser.close();
    await stopGame(game);
    await rm(profile, { recursive: true, force: true });
  }
}

async function bundleProbe(): Promise<string> {
  const entry = join(ROOT, 'bench', 'renderer', 'page', 'probe.ts');
  const [bundle] = [
    await build({
      configFile: false,
      logLevel: 'silent',
      resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
      build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'unused' } },
    }),
  ].flat();
  if (!bundle || !('output' in bundle)) throw new Error('The probe could not be bundled');
  return bundle.output[0].code;
}

/** Opens the title, with this player on autoplay. */
export async function openProbed({ browser, url }: Rig, tier: 'low' | 'high', paints: boolean): Promise<ProbedPage> {
  const page = await browser.newPage({ viewport: WINDOW });
  page.setDefaultTimeout(PAGE_TIMEOUT_MS);
  await page.addInitScript(`${await bundleProbe()};probe.setPainting(${String(paints)})`);
  await page.goto(`${url}&quality=${tier}`);
  await page.locator(`canvas[data-tier=${tier}]`).waitFor();
  // A key starts the sound, whose script counts too.
  await page.keyboard.press('Shift');
  const probe = await page.evaluateHandle<Probe>('probe');
  await probe.evaluate((it) => it.request('autoplay', { on: true }));
  return { page, probe };
}

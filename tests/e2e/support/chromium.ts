import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const ARGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--enable-unsafe-swiftshader',
  // Without a GPU, putting the page together on the CPU is far cheaper than doing it through an emulated one.
  '--disable-gpu-compositing',
];

/** The one that CHROMIUM names, else one on the PATH, else where Playwright keeps its own, installed or not. */
export function chromiumPath(programs = PROGRAMS): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const candidates = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return candidates.find((path) => existsSync(path)) ?? chromium.executablePath();
}

/** The headless shell has no browser windows to build, which saves most of a second for each page. */
export function lightestChromiumPath(): string {
  return chromiumPath(['chromium-headless-shell', 'chrome-headless-shell', ...PROGRAMS]);
}

export function launchOptions(executablePath = chromiumPath()): LaunchOptions {
  return { executablePath, args: ARGS };
}

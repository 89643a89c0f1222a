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
export function chromiumPath(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const candidates = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  return candidates.find((path) => existsSync(path)) ?? chromium.executablePath();
}

export function launchOptions(): LaunchOptions {
  return { executablePath: chromiumPath(), args: ARGS };
}

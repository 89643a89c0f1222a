import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/e2e/support/chromium';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/support/install-chromium.ts',
  // Each test runs several real games, so two at once are all that a small machine can take.
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    // The same layout from a quarter of the pixels.
    deviceScaleFactor: 0.5,
    actionTimeout: 45_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    contextOptions: { reducedMotion: 'reduce' },
  },
});

import { defineConfig } from '@playwright/test';
import { launchOptions, lightestChromiumPath } from './tests/e2e/support/chromium';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/support/install-chromium.ts',
  // Tests spend a third of their time waiting on real games, so three at once keep two cores busy.
  workers: 3,
  fullyParallel: true,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: launchOptions(lightestChromiumPath()),
    viewport: { width: 1280, height: 720 },
    // The same layout from a quarter of the pixels.
    deviceScaleFactor: 0.5,
    actionTimeout: 45_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    contextOptions: { reducedMotion: 'reduce' },
  },
});

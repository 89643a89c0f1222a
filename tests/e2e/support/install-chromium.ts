import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { lightestChromiumPath } from './chromium';

export default function installChromium() {
  if (existsSync(lightestChromiumPath())) return;
  if (process.env.CHROMIUM) throw new Error(`CHROMIUM is set to ${process.env.CHROMIUM}, and there is no such file`);
  console.log('No Chromium was found, so Playwright is installing its own. Set CHROMIUM to use another.');
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  execFileSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
}

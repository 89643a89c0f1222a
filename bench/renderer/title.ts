import { at } from '@shared/core/list';
import { type Rig, WINDOW, withRig } from './rig';

const LOADS = 5;
/** Chromium goes on setting a new window up, on the same cores, after it has handed it over. */
const WINDOW_OPENING_MS = 1500;

/**
 * The title counts as usable once its buttons are there, the park behind them has been built, and the page has got
 * through the frames that first draw it. Until then, a press could be kept waiting.
 */
const NOTE_WHEN_USABLE = `window.usableAtMs = (async () => {
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector('canvas[data-tier]') || !document.querySelector('main button')) await frame();
  await frame();
  await frame();
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
})()`;

async function loadOnce({ browser, url }: Rig): Promise<number> {
  // Each page has its own context, and so an empty cache.
  const page = await browser.newPage({ viewport: WINDOW });
  await page.addInitScript(NOTE_WHEN_USABLE);
  await page.waitForTimeout(WINDOW_OPENING_MS);
  await page.goto(url);
  const usableAtMs = await page.evaluate<number>('usableAtMs');
  await page.getByRole('button', { name: 'SETTINGS', exact: true }).click();
  await page.getByRole('dialog').waitFor();
  await page.close();
  return usableAtMs;
}

/** The median time from the start of navigation. */
export function measureTitleMs(): Promise<number> {
  return withRig({}, async (rig) => {
    const timesMs: number[] = [];
    while (timesMs.length < LOADS) timesMs.push(await loadOnce(rig));
    return at(
      timesMs.toSorted((a, b) => a - b),
      Math.floor(LOADS / 2),
    );
  });
}

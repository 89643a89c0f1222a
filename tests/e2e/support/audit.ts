import { type CDPSession, expect, type Page, test } from '@playwright/test';
import axe from 'axe-core';
import { CATALOGUE } from '../../../src-shared/text/message';
import japanese from '../../../src-shared/text/translations/ja.json' with { type: 'json' };
import { whilePainted } from './light-page';

const SMALL_WINDOWS = [
  { width: 1280, height: 720 },
  { width: 1280, height: 800 },
];
const WINDOWS = [{ width: 3840, height: 2160 }, { width: 3440, height: 1440 }, ...SMALL_WINDOWS];
/** The least that the desktop window can be shrunk to. */
const SMALLEST_WINDOW = { width: 960, height: 600 };
const SMALLEST_TEXT_PX = 18;
const LARGEST_TEXT_SCALE = 1.3;

interface Leeway {
  /** For a page that is read at leisure: with the largest text, its panels may scroll. */
  mayScroll?: boolean;
  /** Checks the smallest window too. */
  smallest?: boolean;
  /** Buttons that must be whole and uncovered, with no scrolling, in every window. */
  inSight?: string[];
}

/** Runs in the page. With `mayScroll`, what a panel can scroll to counts as inside it. */
async function findMisfits({ mayScroll, smallestPx }: { mayScroll: boolean; smallestPx: number }) {
  await document.fonts.ready;
  const SLACK_PX = 1;
  const frameOf = (element: Element | null | undefined) =>
    element?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const scrolls = (element: Element) => {
    const scroller = element.parentElement?.closest('.ui-scroll');
    return mayScroll && scroller && scroller.scrollHeight > scroller.clientHeight;
  };
  const spills = (element: Element, container: Element | null | undefined) => {
    const [inner, outer] = [frameOf(element), frameOf(container)];
    const across = Math.max(outer.left - inner.left, inner.right - outer.right);
    const down = scrolls(element) ? 0 : Math.max(outer.top - inner.top, inner.bottom - outer.bottom);
    return Math.max(across, down) > SLACK_PX;
  };
  const covers = (element: Element) =>
    element.matches('.ui-pinned') &&
    !scrolls(element) &&
    frameOf(element.previousElementSibling).bottom - frameOf(element).top > SLACK_PX;
  const isWordy = (element: Element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
  const isSmall = (element: Element) => isWordy(element) && parseFloat(getComputedStyle(element).fontSize) < smallestPx;
  const isCramped = (element: Element) =>
    element.matches('.ui-button, h2') && element.scrollWidth > element.clientWidth + SLACK_PX;
  // The HUD is not a menu, and the log lets its oldest lines leave by the top.
  const misfits = [...document.querySelectorAll(':is(main, [role=dialog], #app > [aria-live]) *, [role=dialog]')]
    .filter((part) => part instanceof HTMLElement && !part.closest('[data-testid=hud], [role=log] *, .ui-unseen'))
    .filter((part) => part.getClientRects().length > 0)
    .filter(
      (part) =>
        spills(part, part.parentElement?.closest('button, .ui-tile, .ui-panel')) ||
        covers(part) ||
        isSmall(part) ||
        isCramped(part),
    )
    .map((part) => `${part.localName}.${part.className}: ${part.textContent.slice(0, 80)}`);
  return { width: innerWidth, height: innerHeight, misfits };
}

/** Runs in the page. Returns the names of the buttons whose top or bottom edge is clipped or covered. */
function findOutOfSight(names: string[]) {
  const buttons = [...document.querySelectorAll('button')];
  return names.filter((name) => {
    const button = buttons.find((each) => (each.ariaLabel ?? each.textContent).trim() === name);
    if (!button) return true;
    const { left, width, top, bottom } = button.getBoundingClientRect();
    return [top + 2, bottom - 2].some((y) => !button.contains(document.elementFromPoint(left + width / 2, y)));
  });
}

const sessions = new WeakMap<Page, CDPSession>();

/** Lays the page out for a window of this size, without the cost of that window's pixels. */
async function layOutFor(page: Page, size: { width: number; height: number }) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  const { deviceScaleFactor = 1 } = test.info().project.use;
  const metrics = { ...size, deviceScaleFactor, mobile: false, dontSetVisibleSize: true };
  await session.send('Emulation.setDeviceMetricsOverride', metrics);
}

/** Runs in the page. It goes round the game, so it works on a state that a test is holding still. */
function showLanguage(language: string) {
  const { $pinia } = document.querySelector('#app').__vue_app__.config.globalProperties;
  return $pinia._s.get('language').show(language);
}

/** Words that a page in Japanese must not show. */
const ENGLISH_WORDS = Object.keys(japanese)
  .map((code) => CATALOGUE[code])
  .filter((words) => !Object.values(japanese).includes(words));

/** Runs in the page. */
function findLabelsAmong(words: string[]) {
  const labels = [...document.querySelectorAll(':is(button, h1, h2, h3, dt):not(:has(bdi))')];
  return labels.map((label) => label.textContent.trim()).filter((label) => words.includes(label));
}

/** German has the longest words, and Japanese the widest letters. */
async function inOtherLanguages(page: Page, check: (language: string) => Promise<void>) {
  await page.evaluate(() => document.documentElement.setAttribute('data-text-size', 'largest'));
  for (const language of ['de', 'ja']) {
    await page.evaluate(showLanguage, language);
    await check(language);
  }
  expect.soft(await page.evaluate(findLabelsAmong, ENGLISH_WORDS), 'labels that stayed in English').toEqual([]);
  await page.evaluate(showLanguage, 'en');
}

export async function expectLayoutHolds(page: Page, screen: string, { mayScroll = false, smallest, inSight }: Leeway) {
  await page.setViewportSize(WINDOWS[WINDOWS.length - 1]);
  await inOtherLanguages(page, async (language) => {
    for (const size of SMALL_WINDOWS) {
      await layOutFor(page, size);
      const found = await page.evaluate(findMisfits, { mayScroll, smallestPx: 0 });
      expect.soft(found, `${screen} at ${size.width}×${size.height} in ${language}`).toEqual({ ...size, misfits: [] });
    }
  });
  for (const { textSize, scale, windows } of [
    { textSize: 'largest', scale: LARGEST_TEXT_SCALE, windows: SMALL_WINDOWS },
    { textSize: 'normal', scale: 1, windows: WINDOWS },
  ]) {
    await page.evaluate((size) => document.documentElement.setAttribute('data-text-size', size), textSize);
    for (const size of smallest ? [SMALLEST_WINDOW, ...windows] : windows) {
      await layOutFor(page, size);
      const smallestPx = size.height >= 800 ? SMALLEST_TEXT_PX * scale : 0;
      const cramped = scale > 1 || size === SMALLEST_WINDOW;
      const found = await page.evaluate(findMisfits, { mayScroll: mayScroll && cramped, smallestPx });
      const where = `${screen} at ${size.width}×${size.height} with ${textSize} text`;
      expect.soft(found, where).toEqual({ ...size, misfits: [] });
      if (inSight) expect.soft(await page.evaluate(findOutOfSight, inSight), `out of sight on ${where}`).toEqual([]);
    }
  }
}

/** Runs in the page. */
async function findViolations() {
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
    resultTypes: ['violations'],
    preload: false,
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

export async function expectAccessible(page: Page, screen: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const findings = await whilePainted(page, () => page.evaluate(findViolations));
  expect.soft(findings, `axe on ${screen}`).toEqual([]);
}

/** Checks whatever is showing at every window size and with axe. It leaves the window at 1280×800. */
export async function audit(page: Page, screen: string, leeway: Leeway = {}) {
  await expectLayoutHolds(page, screen, leeway);
  await expectAccessible(page, screen);
}

/** Runs in the page. Returns the HUD's parts that leave the window, and the pairs that overlap. */
function findHudClashes() {
  const SLACK_PX = 2;
  const selector = '.places li, [data-testid=route-map], .top-centre > *, .top-right > *, .banner > *, .hints > *';
  const hud = document.querySelector('[data-testid=hud]');
  const parts = [...hud.querySelectorAll(`${selector}, .bottom-centre > :not(.hints)`)]
    .filter((part) => part.checkVisibility())
    .map((part) => ({ name: part.textContent.trim().slice(0, 24), part, box: part.getBoundingClientRect() }));
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK_PX;
  // A call's title is tilted, so its box is taller than its letters.
  const clash = (a, b) => overlap(a.box, b.box) && ![a, b].every(({ part }) => part.closest('.banner, .top-centre'));
  return parts.flatMap((each, index) => [
    ...(each.box.left < 0 || each.box.right > innerWidth || each.box.bottom > innerHeight ? [each.name] : []),
    ...parts.slice(0, index).flatMap((other) => (clash(each, other) ? [`${each.name} over ${other.name}`] : [])),
  ]);
}

/** No part of the HUD may cover another, or leave the window, at any size. */
export async function expectHudClear(page: Page, screen: string) {
  await page.evaluate(() => document.documentElement.setAttribute('data-motion', 'reduced'));
  await inOtherLanguages(page, async (language) => {
    for (const size of SMALL_WINDOWS) {
      await layOutFor(page, size);
      expect
        .soft(await page.evaluate(findHudClashes), `${screen} at ${size.width}×${size.height} in ${language}`)
        .toEqual([]);
    }
  });
  for (const textSize of ['largest', 'normal']) {
    await page.evaluate((size) => document.documentElement.setAttribute('data-text-size', size), textSize);
    for (const size of [SMALLEST_WINDOW, ...WINDOWS]) {
      await layOutFor(page, size);
      const where = `${screen} at ${size.width}×${size.height} with ${textSize} text`;
      expect.soft(await page.evaluate(findHudClashes), where).toEqual([]);
    }
  }
  await expectAccessible(page, screen);
}

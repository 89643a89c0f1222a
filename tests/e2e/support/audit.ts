import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const WINDOWS = [
  { width: 3840, height: 2160 },
  { width: 3440, height: 1440 },
  { width: 1280, height: 720 },
  { width: 1280, height: 800 },
];
const SMALLEST_TEXT_PX = 18;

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
  const isWordy = (element: Element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
  const isSmall = (element: Element) => isWordy(element) && parseFloat(getComputedStyle(element).fontSize) < smallestPx;
  // The HUD is not a menu, and the log lets its oldest lines leave by the top.
  return [...document.querySelectorAll(':is(main, [role=dialog]) *, [role=dialog]')]
    .filter((part) => part instanceof HTMLElement && !part.closest('[data-testid=hud], [role=log] *, .ui-unseen'))
    .filter((part) => part.getClientRects().length > 0)
    .filter((part) => spills(part, part.parentElement?.closest('button, .ui-tile, .ui-panel')) || isSmall(part))
    .map((part) => part.outerHTML.slice(0, 200));
}

async function expectLayoutHolds(page: Page, screen: string) {
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    const smallestPx = size.height >= 800 ? SMALLEST_TEXT_PX : 0;
    const misfits = await page.evaluate(findMisfits, { mayScroll: false, smallestPx });
    expect.soft(misfits, `${screen} at ${size.width}×${size.height}`).toEqual([]);
  }
  const setTextSize = (textSize: string) =>
    page.evaluate((size) => document.documentElement.setAttribute('data-text-size', size), textSize);
  await setTextSize('largest');
  const misfits = await page.evaluate(findMisfits, { mayScroll: true, smallestPx: SMALLEST_TEXT_PX * 1.3 });
  expect.soft(misfits, `${screen} with the largest text`).toEqual([]);
  await setTextSize('normal');
}

export async function expectAccessible(page: Page, screen: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
      preload: false,
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
  });
  expect.soft(findings, `axe on ${screen}`).toEqual([]);
}

/** Checks whatever is showing at every window size and with axe. It leaves the window at 1280×800. */
export async function audit(page: Page, screen: string) {
  await expectLayoutHolds(page, screen);
  await expectAccessible(page, screen);
}

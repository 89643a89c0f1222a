import { expect, type Page } from '@playwright/test';

/** From the smallest window that the game allows. */
const WINDOWS = [
  { width: 960, height: 600 },
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];

/** Runs in the page. A control counts where it can be seen: on the topmost card, and not scrolled away. */
function findCovered() {
  const toasts = [...document.querySelectorAll('#app > [aria-live] .ui-panel')].filter((it) => it.checkVisibility());
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.querySelector('main');
  const covered = [...(scope?.querySelectorAll('button, input') ?? [])].filter((control) =>
    toasts.some((toast) => {
      const boxes = [toast, control, control.closest('.ui-scroll') ?? control].map((it) => it.getBoundingClientRect());
      const across = Math.min(...boxes.map(({ right }) => right)) - Math.max(...boxes.map(({ left }) => left));
      const down = Math.min(...boxes.map(({ bottom }) => bottom)) - Math.max(...boxes.map(({ top }) => top));
      return across > 0 && down > 0;
    }),
  );
  return { showing: toasts.length > 0, covered: covered.map((control) => control.ariaLabel ?? control.textContent) };
}

/** A toast must be showing throughout. It leaves the window at 1280×720. */
export async function expectToastsClear(page: Page, screen: string) {
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    for (const textSize of ['largest', 'normal']) {
      await page.evaluate((it) => document.documentElement.setAttribute('data-text-size', it), textSize);
      const message = `toasts on ${screen} at ${size.width}×${size.height} with ${textSize} text`;
      await expect
        .poll(() => page.evaluate(findCovered), { message, intervals: [50] })
        .toEqual({ showing: true, covered: [] });
    }
  }
}

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import type { ProbedPage } from '../../bench/renderer/rig';

/** Enough for a character to walk in, and for the camera to ease to where it is going. */
const SETTLE_SECONDS = 4;

/** Replaces any rules given before. The page's security policy refuses a `<style>`. */
export async function restyle(page: Page, rules: string): Promise<void> {
  await page.evaluate(`{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(${JSON.stringify(rules)});
    document.adoptedStyleSheets = [sheet];
  }`);
}

export async function save(page: Page, file: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate('document.activeElement.blur()');
  const format = file.endsWith('.png')
    ? ({ type: 'png', omitBackground: true } as const)
    : ({ type: 'jpeg', quality: 86 } as const);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, await page.screenshot({ ...format, animations: 'disabled' }));
  console.log(file);
}

export async function saveSettled({ page, probe }: ProbedPage, file: string, seconds = SETTLE_SECONDS): Promise<void> {
  await probe.evaluate((it, wait) => it.settle(wait), seconds);
  await save(page, file);
}

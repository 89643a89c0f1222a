import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { ProbedPage } from '../../bench/renderer/rig';
import { restyle, save, saveSettled } from './camera';

interface Asset {
  width: number;
  height: number;
  /** The logo's width, and how far down it begins, in percent. Steam lays its own over a hero. */
  logo: { width: number; top: number } | null;
  /** The box that the team stands in, as a CSS `inset`. */
  team: string | null;
}

const WIDE = { logo: { width: 46, top: 5 }, team: '44% 12% 3%' };
const TALL = { logo: { width: 86, top: 13 }, team: '50% 0 12%' };

/** Steam's sizes. A capsule may hold no words but the game's name. */
const ASSETS: Record<string, Asset> = {
  'header-capsule': { width: 920, height: 430, ...WIDE },
  'small-capsule': { width: 462, height: 174, logo: { width: 84, top: 10 }, team: null },
  'main-capsule': { width: 1232, height: 706, logo: { width: 54, top: 6 }, team: '46% 4% 4%' },
  'vertical-capsule': { width: 748, height: 896, ...TALL },
  'page-background': { width: 1438, height: 810, logo: null, team: null },
  'library-capsule': { width: 600, height: 900, ...TALL },
  'library-header': { width: 920, height: 430, ...WIDE },
  'library-hero': { width: 3840, height: 1240, logo: null, team: '34% 25% 8%' },
};
const LIBRARY_LOGO = { width: 1280, height: 560, logo: { width: 90, top: 12 }, team: null };
/** `GameLogo.vue` is this many of its own letters wide. */
const LOGO_EMS = 5.45;
/** Partway into a cheer, everyone is in the air. */
const CHEER_SECONDS = 0.2;

/** Hides the lobby, and moves the boxes that its characters stand in. */
function rulesFor({ logo, team }: Asset): string {
  return `
    #app > :not(.park-stage) { visibility: hidden }
    .seats { position: fixed; inset: ${team ?? '300% 0 -300%'}; grid-template-rows: 0 1fr !important; padding: 0 !important }
    .seats li > :not(.stand) { display: none !important }
    body > .logo {
      position: fixed !important; top: ${logo?.top ?? 200}%; left: 50%; translate: -50%;
      font-size: ${(logo?.width ?? 0) / LOGO_EMS}vw !important;
    }`;
}

/** From a full lobby. `logoHtml` is the title's. */
export async function makeStoreArt(
  probed: ProbedPage,
  friends: ChildProcess[],
  logoHtml: string,
  folder: string,
): Promise<void> {
  const { page, probe } = probed;
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(logoHtml)})`);
  for (const [name, asset] of Object.entries(ASSETS)) {
    await page.setViewportSize(asset);
    await restyle(page, rulesFor(asset));
    await probe.evaluate((it) => it.wait(4));
    for (const friend of friends) friend.stdin?.write('emote cheer\n');
    await probe.evaluate((it) => it.request('emote', { emote: 'cheer' }));
    await page.waitForTimeout(500);
    await saveSettled(probed, join(folder, `${name}.jpg`), CHEER_SECONDS);
  }
  await page.setViewportSize(LIBRARY_LOGO);
  await restyle(page, `${rulesFor(LIBRARY_LOGO)} .park-stage { opacity: 0 } body { background: none !important }`);
  await save(page, join(folder, 'library-logo.png'));
}

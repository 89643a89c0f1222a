import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as lucide from '@lucide/vue';
import { chromium } from '@playwright/test';
import { h } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { ACHIEVEMENT_IDS, type AchievementId } from '@shared/progress/achievements';
import { launchOptions, lightestChromiumPath } from '../../tests/e2e/support/chromium';

/** Steamworks asks for JPGs of this size: in colour when earned, and in grey when not. */
export const ICON_PIXELS = 256;
export const ICON_FOLDER = 'achievement-icons';

const COLOURS = { cage: '#1f9d6b', park: '#3d74e0', difficulty: '#d9483f', feat: '#c2489b', total: '#d9791a' };

const ART: Record<AchievementId, [glyph: lucide.LucideIcon, kind: keyof typeof COLOURS]> = {
  LESSON: [lucide.GraduationCap, 'cage'],
  GOLD_MEDAL: [lucide.Medal, 'cage'],
  WIN_SANDLOT: [lucide.Fence, 'park'],
  WIN_HARBOR: [lucide.Anchor, 'park'],
  WIN_MESA: [lucide.Mountain, 'park'],
  WIN_NEON: [lucide.Building2, 'park'],
  WIN_MOON: [lucide.MoonStar, 'park'],
  WIN_PRO: [lucide.ChevronsUp, 'difficulty'],
  WIN_LEGEND: [lucide.Crown, 'difficulty'],
  ALL_LEGEND: [lucide.Landmark, 'difficulty'],
  NO_EXTRAS: [lucide.Utensils, 'feat'],
  FULL_TEAM: [lucide.Users, 'feat'],
  ALL_PITCHERS: [lucide.Binoculars, 'feat'],
  BIG_PITCH: [lucide.Zap, 'feat'],
  LONG_HOMER: [lucide.Rocket, 'feat'],
  HOMERS: [lucide.Trophy, 'total'],
  RELAYS: [lucide.Waypoints, 'total'],
  PERFECTS: [lucide.Crosshair, 'total'],
  CIRCUITS: [lucide.RefreshCw, 'total'],
  RESCUES: [lucide.LifeBuoy, 'total'],
  SIGNS: [lucide.Signpost, 'total'],
};

export function iconFile(id: AchievementId, earned: boolean): string {
  return `${id}${earned ? '' : '_unearned'}.jpg`;
}

/** A glyph on a baseball, between its two seams. */
async function iconPage(id: AchievementId, earned: boolean): Promise<string> {
  const [glyph, kind] = ART[id];
  const drawn = await renderToString(h(glyph, { x: 72, y: 72, size: 112, color: '#14122b', strokeWidth: 2.2 }));
  const seam = `<path d="M46 62a104 104 0 0 1 0 132" transform="translate(-8)" stroke-width="4"/>
    <path d="M46 62a104 104 0 0 1 0 132" transform="translate(-8)" stroke-width="14" stroke-dasharray="3.5 13" stroke-dashoffset="-12"/>`;
  return `<body style="margin: 0; overflow: hidden">
    <svg viewBox="0 0 256 256" style="display: block; filter: ${earned ? 'none' : 'grayscale(1) brightness(0.6)'}">
      <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#241c52"/><stop offset="0.8" stop-color="${COLOURS[kind]}"/></linearGradient>
      <rect width="256" height="256" fill="url(#sky)"/>
      <circle cx="128" cy="128" r="108" fill="#fff6e5"/>
      <g fill="none" stroke="${COLOURS[kind]}">${seam}<g transform="matrix(-1 0 0 1 256 0)">${seam}</g></g>
      <circle cx="128" cy="128" r="110" fill="none" stroke="#14122b" stroke-width="8"/>
      ${drawn}
    </svg>`;
}

/** Draws each achievement's two icons in Chromium, the one that the browser tests use. */
export async function writeAchievementIcons(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const browser = await chromium.launch(launchOptions(lightestChromiumPath()));
  try {
    const page = await browser.newPage({ viewport: { width: ICON_PIXELS, height: ICON_PIXELS }, deviceScaleFactor: 1 });
    for (const id of ACHIEVEMENT_IDS) {
      for (const earned of [true, false]) {
        await page.setContent(await iconPage(id, earned));
        await page.screenshot({ path: join(folder, iconFile(id, earned)), type: 'jpeg', quality: 92 });
      }
    }
  } finally {
    await browser.close();
  }
}

import { test as base, type BrowserContext, expect, type Page } from '@playwright/test';
import { DEFAULT_PORT } from '../../../src-shared/bridge/settings';
import type { AppState } from '../../../src-shared/bridge/view';
import { type PracticeSteam, QUICK_QUIRKS, startPracticeSteam, whyUnavailable } from '../../../tools/practice-steam';
import { type GameOptions, startBrowserGame, startHeadless, stopAll } from '../../support/processes';
import { GameWindow } from './game-window';
import { lighten, type Needs, whilePainted } from './light-page';

export { expect };

/** For every player of a test that plays a run to its end. */
export const FAST = ['--speed', '40'];

interface WindowOptions extends GameOptions, Partial<Needs> {
  /** With false, the page is left blank until `load()`. */
  load?: boolean;
  /** The code of the one game that GAMES NEARBY may list on LOCAL. */
  nearby?: string;
  /** For a test that changes a whole context, as a fake clock does. */
  context?: BrowserContext;
}

interface Fixtures {
  /** Starts a game and opens its window. */
  openWindow: (options?: WindowOptions) => Promise<GameWindow>;
  steam: PracticeSteam;
}

async function recordFaults(page: Page, faults: string[], draws: boolean) {
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  // Vue catches what a component throws, and only logs it.
  page.on('console', (line) => {
    const expected = !draws && line.text().startsWith('THREE.WebGLRenderer');
    if (line.type() === 'error' && !expected) faults.push(line.text());
  });
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      console.error(`The security policy refused ${blockedURI} (${violatedDirective}) in ${sourceFile}`),
    );
  });
}

/** Runs in the page. Other tests' games send beacons too, and their rows would come and go under this one's hands. */
function listOnly({ code, usualPort }: { code?: string; usualPort: number }) {
  const portOf = (address: string) => Number(/(?:^|:)(\d+)$/.exec(address)?.[1] ?? usualPort);
  const { parse } = JSON;
  JSON.parse = (...args) => {
    const frame = parse(...args);
    const state: AppState | undefined = frame?.state ?? frame?.reply?.value;
    if (state?.backend === 'local')
      state.nearby = state.nearby.filter((it) => code && portOf(it.code) === portOf(code));
    return frame;
  };
}

export const test = base.extend<Fixtures, { contextAt: (index: number) => Promise<BrowserContext> }>({
  // A new browser window costs seconds, so tests open tabs in the same few. A tab behind another would be slowed, so
  // each page of a test has a window to itself. Each game has its own port, so it shares nothing with earlier ones.
  contextAt: [
    async ({ browser }, use, { project }) => {
      const { viewport, deviceScaleFactor, permissions, contextOptions } = project.use;
      const contexts: Promise<BrowserContext>[] = [];
      const open = async () => {
        const context = await browser.newContext({ viewport, deviceScaleFactor, permissions, ...contextOptions });
        // The window would close with its last tab.
        await context.newPage();
        return context;
      };
      await use((index) => (contexts[index] ??= open()));
      for (const context of contexts) await (await context).close();
    },
    { scope: 'worker' },
  ],

  openWindow: async ({ contextAt }, use, testInfo) => {
    const faults: string[] = [];
    const pages: Page[] = [];
    let opening = 0;
    const openPage = async (context?: BrowserContext) => {
      const index = pages.filter((page) => !page.isClosed()).length + opening++;
      const page = await (context ?? (await contextAt(index))).newPage();
      opening--;
      pages.push(page);
      return page;
    };
    await use(async ({ load = true, draws = false, sounds = false, nearby, context, ...options } = {}) => {
      const [game, page] = await Promise.all([startBrowserGame(options), openPage(context)]);
      await recordFaults(page, faults, draws);
      await lighten(page, { draws, sounds });
      await page.addInitScript(listOnly, { code: nearby, usualPort: DEFAULT_PORT });
      const window = new GameWindow(page, game);
      if (load) await window.load();
      return window;
    });
    for (const [index, page] of pages.entries()) {
      if (testInfo.status === testInfo.expectedStatus || page.isClosed()) continue;
      const path = testInfo.outputPath(`window-${index + 1}.png`);
      await whilePainted(page, () => page.screenshot({ path })).catch(console.warn);
    }
    await Promise.all(pages.map((page) => page.close()));
    await stopAll();
    expect(faults).toEqual([]);
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  steam: async ({}, use) => {
    const reason = whyUnavailable();
    base.skip(reason !== null, reason ?? '');
    const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS, deliverInvites: true });
    await use(steam);
    await steam.stop();
  },
});

/** Accounts are strangers until this makes the others friends of the first. Returns them all. */
export function befriend(steam: PracticeSteam, ...names: string[]) {
  const [first, ...others] = names.map((name) => steam.account(name));
  steam.persona(first.id, { friends: [...steam.persona(first.id).friends, ...others.map(({ id }) => id)] });
  return [first, ...others];
}

/** A headless player who is hosting: on STEAM if given an account's `env`, and else on any free port. */
export async function headlessHost(options: GameOptions) {
  const host = await startHeadless(options);
  host.send(...(options.env ? ['use steam', 'host'] : ['host 0']));
  const { code } = await host.waitFor(({ status }) => status === 'hosting');
  return Object.assign(host, { code: code ?? '' });
}

/** Headless players who join on LOCAL one after another, so that their order is known. */
export async function headlessGuests(code: string, names: string[], { args = [] as string[], verb = 'join' } = {}) {
  const guests = await Promise.all(names.map((name) => startHeadless({ name, args })));
  for (const guest of guests) {
    guest.send(`${verb} ${code}`);
    await guest.waitFor(({ status }) => status === 'joined' || status === 'watching');
  }
  return guests;
}

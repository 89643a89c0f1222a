import { test as base, expect, type Page } from '@playwright/test';
import { type PracticeSteam, startPracticeSteam, whyUnavailable } from '../../../tools/practice-steam';
import { type GameOptions, startBrowserGame, startHeadless, stopAll } from '../../support/processes';
import { GameWindow } from './game-window';

export { expect };

/** For every player of a test that plays a run to its end. */
export const FAST = ['--speed', '20'];

interface Fixtures {
  /**
   * Starts a game and opens its window. With `load: false` the page is left blank until `load()`. With
   * `draws: false` it has no WebGL, which makes a test of the menus alone much cheaper.
   */
  openWindow: (options?: GameOptions & { load?: boolean; draws?: boolean }) => Promise<GameWindow>;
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

function withoutWebGl() {
  const { prototype } = HTMLCanvasElement;
  prototype.getContext = new Proxy(prototype.getContext, {
    apply: (getContext, canvas, args) =>
      String(args[0]).startsWith('webgl') ? null : Reflect.apply(getContext, canvas, args),
  });
}

export const test = base.extend<Fixtures>({
  openWindow: async ({ browser, viewport, deviceScaleFactor }, use) => {
    const faults: string[] = [];
    const pages: Page[] = [];
    await use(async ({ load = true, draws = true, ...options } = {}) => {
      const [game, page] = await Promise.all([
        startBrowserGame(options),
        browser.newPage({
          viewport,
          deviceScaleFactor,
          reducedMotion: 'reduce',
          permissions: ['clipboard-read', 'clipboard-write'],
        }),
      ]);
      pages.push(page);
      await recordFaults(page, faults, draws);
      if (!draws) await page.addInitScript(withoutWebGl);
      const window = new GameWindow(page, game);
      if (load) await window.load();
      return window;
    });
    await Promise.all(pages.map((page) => page.close()));
    await stopAll();
    expect(faults).toEqual([]);
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  steam: async ({}, use) => {
    const reason = whyUnavailable();
    base.skip(reason !== null, reason ?? '');
    const steam = await startPracticeSteam({ deliverInvites: true });
    await use(steam);
    await steam.stop();
  },
});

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

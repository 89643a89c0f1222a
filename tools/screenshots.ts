// Remakes the README's pictures from the built game, on Practice Steam: npm run screenshots
import type { ChildProcess } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Page } from '@playwright/test';
import type { FrameToPage } from '@shared/bridge/frames';
import type { GameState } from '@shared/game/state';
import { launchOptions } from '../tests/e2e/support/chromium';
import { startGame, stopGame } from './children';
import { ROOT } from './paths';
import { QUICK_QUIRKS, startPracticeSteam } from './practice-steam/index';

const FOLDER = join(ROOT, 'docs', 'images');
const MAX_BYTES = 400_000;
/** Software rendering at the highest quality takes seconds over a frame. */
const TIMEOUT_MS = 240_000;
/** Enough for the camera to ease to where it is going. */
const SETTLE_FRAMES = 20;
const FRIENDS = { Priya: 'tank', Mateo: 'zip', June: 'rook' };

/** Resolves once the page has been sent a render state that passes the test. It is sent nothing after that. */
type FreezeWhen = (test: (state: GameState) => boolean) => Promise<void>;

/** Stands between the page and its game, because a moment of play is over long before it can be drawn. */
async function interceptRenderStates(page: Page): Promise<FreezeWhen> {
  let wanted: { test: (state: GameState) => boolean; found: () => void } | null = null;
  let frozen = false;
  await page.routeWebSocket(/\/bridge/, (toPage) => {
    const toGame = toPage.connectToServer();
    toGame.send(JSON.stringify({ type: 'request', id: 0, name: 'autoplay', payload: { on: true } }));
    toGame.onMessage((text) => {
      if (frozen) return;
      const frame = JSON.parse(String(text)) as FrameToPage;
      if (frame.type !== 'renderState' || !wanted?.test(frame.renderState.predicted)) {
        toPage.send(text);
        return;
      }
      frozen = true;
      toPage.send(JSON.stringify({ ...frame, renderState: { ...frame.renderState, framesPerSecond: 0 } }));
      wanted.found();
    });
  });
  return (test) => new Promise((found) => (wanted = { test, found }));
}

/** The first hop of a relay, with the page's player in the field. */
function isMidRelay({ frame, pitch: { batter, leg } }: GameState): boolean {
  return batter !== 0 && leg?.kind === 'relay' && leg.hitter !== null && frame > (leg.start + leg.arrival) / 2;
}

async function save(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate('document.activeElement.blur()');
  for (let frame = 0; frame < SETTLE_FRAMES; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
  const image = await page.screenshot({ type: 'jpeg', quality: 90 });
  if (image.length > MAX_BYTES) throw new Error(`${name} came to ${image.length} bytes, over ${MAX_BYTES}`);
  const file = join(FOLDER, `${name}.jpg`);
  await writeFile(file, image);
  console.log(file);
}

async function urlOf({ stdout }: ChildProcess): Promise<string> {
  if (stdout) for await (const line of createInterface({ input: stdout })) if (line.startsWith('http://')) return line;
  throw new Error('The game printed no URL. Has it been built?');
}

async function photograph(page: Page, start: (name: string, command: string[]) => ChildProcess): Promise<void> {
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  page.setDefaultTimeout(TIMEOUT_MS);
  const freezeWhen = await interceptRenderStates(page);
  await page.goto(`${await urlOf(start('Sam', ['browser', '--no-open']))}&quality=high`);
  await page.locator('canvas').waitFor();
  await press('MY PARKS');
  await page.locator('input[type=file]').setInputFiles(join(ROOT, 'examples', 'pinball-canyon.park.json'));
  await press('EDIT');
  await save(page, 'editor');
  await press('DONE');
  await press('MY PARKS');
  await press('Delete');
  await page.reload();
  await page.locator('canvas').waitFor();
  await press('CHANGE MODE');
  await save(page, 'title');

  for (const name of ['PLAY CO-OP', 'STEAM', 'HOST A GAME']) await press(name);
  const code = await page.getByTestId('code').innerText();
  for (const [name, batter] of Object.entries(FRIENDS)) {
    start(name, ['headless']).stdin?.write(`batter ${batter}\nuse steam\njoin ${code}\n`);
    await page.getByTestId('seat').filter({ hasText: name }).waitFor();
  }
  await page.getByTestId('avatar').locator('img').nth(Object.keys(FRIENDS).length).waitFor();
  await save(page, 'lobby');

  await press('START RUN');
  await freezeWhen(isMidRelay);
  await save(page, 'relay');
}

await mkdir(FOLDER, { recursive: true });
const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS });
const profiles = await mkdtemp(join(tmpdir(), 'moonshot-screenshots-'));
const browser = await chromium.launch(launchOptions());
const games: ChildProcess[] = [];
try {
  const friends = Object.keys(FRIENDS).map((name) => steam.account(name).id);
  steam.persona(steam.account('Sam').id, { friends });
  await photograph(await browser.newPage({ viewport: { width: 1280, height: 800 } }), (name, command) => {
    // Without --steam-writes, the lobby's log would open with a line about the test app.
    const args = [...command, '--loopback', '--steam-writes', '--profile', join(profiles, name)];
    const output = command[0] === 'browser' ? 'pipe' : 'ignore';
    const game = startGame(args, steam.account(name).env, ['pipe', output, 'inherit']);
    games.push(game);
    return game;
  });
} finally {
  await browser.close();
  await Promise.all(games.map(stopGame));
  await steam.stop();
  await rm(profiles, { recursive: true, force: true });
}

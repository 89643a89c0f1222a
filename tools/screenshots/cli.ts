// Makes every picture of the game from the built game, on Practice Steam: npm run screenshots [-- PART...]
import type { ChildProcess } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openProbed, type ProbedPage, withRig } from '../../bench/renderer/rig';
import { startGame, stopGame } from '../children';
import { ROOT } from '../paths';
import { QUICK_QUIRKS, startPracticeSteam } from '../practice-steam/index';
import { saveSettled } from './camera';
import { EVERY_SCENE, photographParks, photographPlay, type Scene } from './play';
import { makeStoreArt } from './store-art';

const DOCS = join(ROOT, 'docs', 'images');
const STORE = join(ROOT, 'release', 'store-art');
const FRIENDS = { Priya: 'tank', Mateo: 'zip', June: 'mascot' };
const DOCS_WINDOW = { width: 1280, height: 800 };
const STORE_WINDOW = { width: 1920, height: 1080 };
const BEST = {
  relay: ['sandlot', 'relay', 'fielder'],
  plan: ['harbor', 'pitch', 'fielder'],
  flight: ['mesa', 'flight', 'batter'],
  tally: ['neon', 'tally', 'fielder'],
  pitch: ['moon', 'pitch', 'batter'],
} satisfies Record<string, Scene>;

const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS });
const profiles = await mkdtemp(join(tmpdir(), 'moonshot-screenshots-'));
const friends: ChildProcess[] = [];

function press({ page }: ProbedPage, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

async function fillLobby(probed: ProbedPage): Promise<void> {
  const { page, probe } = probed;
  await probe.evaluate((it) => it.request('host', {}));
  const code = await page.getByTestId('code').innerText();
  for (const [name, batter] of Object.entries(FRIENDS)) {
    const args = ['headless', '--loopback', '--dev', '--profile', join(profiles, name)];
    const friend = startGame(args, steam.account(name).env, ['pipe', 'ignore', 'inherit']);
    friends.push(friend);
    friend.stdin?.write(`batter ${batter}\nuse steam\njoin ${code}\n`);
    await page.getByTestId('seat').filter({ hasText: name }).waitFor();
  }
  await page.getByTestId('avatar').locator('img').nth(friends.length).waitFor();
}

async function photographMenus(probed: ProbedPage): Promise<void> {
  await saveSettled(probed, join(DOCS, 'title.jpg'));
  await press(probed, 'MY PARKS');
  await probed.page.locator('input[type=file]').setInputFiles(join(ROOT, 'examples', 'pinball-canyon.park.json'));
  await press(probed, 'EDIT');
  await probed.page.getByRole('button', { name: 'TEST SWING' }).waitFor();
  await saveSettled(probed, join(DOCS, 'editor.jpg'));
  await press(probed, 'DONE');
  await probed.page.getByRole('button', { name: 'CHANGE MODE' }).waitFor();
}

/** Each is given a title screen of its own. */
const PARTS: Record<string, (probed: ProbedPage) => Promise<void>> = {
  parks: (probed) => photographParks(probed, join(ROOT, 'src-renderer', 'art', 'parks')),
  menus: photographMenus,
  async lobby(probed) {
    await fillLobby(probed);
    await saveSettled(probed, join(DOCS, 'lobby.jpg'));
  },
  play: (probed) => photographPlay(probed, DOCS, BEST),
  async store(probed) {
    const logoHtml = await probed.page.evaluate<string>(`document.querySelector('.logo').outerHTML`);
    await probed.page.setViewportSize(STORE_WINDOW);
    await photographPlay(probed, join(STORE, 'screenshots'), BEST);
    // Steam allows no text in the art but the game's name, so the next park is built without the numbers on its wall.
    await probed.page.evaluate(
      'Object.assign(CanvasRenderingContext2D.prototype, { fillText() {}, strokeText() {} }); 0',
    );
    await probed.probe.evaluate((it) => it.request('leave', {}));
    await fillLobby(probed);
    await makeStoreArt(probed, friends, logoHtml, STORE);
  },
  every: (probed) => photographPlay(probed, join(ROOT, 'release', 'every-scene'), EVERY_SCENE),
};

const { positionals } = parseArgs({ allowPositionals: true });
try {
  const sam = steam.account('Sam');
  steam.persona(sam.id, { friends: Object.keys(FRIENDS).map((name) => steam.account(name).id) });
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS).filter((part) => part !== 'every')) {
    const part = PARTS[name];
    if (!part) throw new Error(`There is no part called "${name}": the parts are ${Object.keys(PARTS).join(', ')}`);
    // Without --steam-writes, the lobby's log would open with a line about the test app.
    await withRig({ args: ['--steam-writes'], env: sam.env }, async (rig) => {
      const probed = await openProbed(rig, 'high', false);
      await probed.page.setViewportSize(DOCS_WINDOW);
      await part(probed);
    });
    await Promise.all(friends.splice(0).map(stopGame));
  }
} finally {
  await Promise.all(friends.map(stopGame));
  await steam.stop();
  await rm(profiles, { recursive: true, force: true });
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserGame, startBrowserGame, startHeadless, stopAll } from '../support/processes';
import { expectAccessible } from './support/audit';
import { FakePad } from './support/fake-pad';
import { expect, test } from './support/fixtures';
import { button } from './support/game-window';

test.afterEach(stopAll);

function readReport({ profile }: BrowserGame) {
  const text = readFileSync(join(profile, 'self-test-report.txt'), 'utf8');
  return { text, failures: text.split('\n').filter((line) => line.startsWith('FAIL')) };
}

test('the self-test passes on a working machine, and a pad works its guided checks', async ({ steam, page }) => {
  const [ann, ben] = [steam.account('Annabel'), steam.account('Benedict')];
  steam.persona(ann.id, { friends: [ben.id] });
  const [game, friend] = await Promise.all([
    startBrowserGame({ env: ann.env, args: ['--self-test'] }),
    startHeadless({ env: ben.env }),
  ]);
  const pad = await FakePad.plugInto(page);
  await page.goto(`${game.url}&quality=low`);
  const card = page.getByRole('dialog', { name: 'SELF-TEST' });

  await pad.choose(button(card, 'PLAY THE SOUND'));
  await pad.choose(button(card, 'YES'));
  await expect(card).toContainText('press X');
  await pad.tap('X');
  await expect(card).toContainText('Open Steam’s overlay');
  await pad.choose(button(card, 'SKIP'));
  await pad.choose(button(card, 'HOST A LOBBY'));
  await expect(page.getByTestId('status')).toHaveText('HOSTING');
  const code = await page.getByTestId('code').innerText();
  friend.send('use steam', `join ${code}`);
  await expect(card).toContainText('self-test-report.txt');
  await expectAccessible(page, 'the self-test');
  await pad.choose(button(card, 'QUIT'));

  const { code: exitCode } = await game.exit();
  const { text, failures } = readReport(game);
  expect([failures, exitCode]).toEqual([[], 0]);
  for (const words of [
    'Steam: Made a lobby',
    'friends: read a friend',
    'Picture: ',
    'Pads: A press arrived',
    'Invite: A friend joined',
    'skip  Overlay',
    'This is the self-test, so no cloud file, stat or achievement is written\n',
  ])
    expect(text).toContain(words);
  for (const secret of [ann.name, ben.name, ann.id, ben.id, code, game.profile, process.cwd()])
    expect(text).not.toContain(secret);
});

test('unattended, it names a Steam that is off, and dead WebGL and sound', async ({ steam, openWindow }) => {
  const { id, env } = steam.account('Ann');
  steam.setSteamRunning(id, false);
  const { page, game } = await openWindow({ env, args: ['--self-test', '--unattended'], load: false });
  await page.addInitScript(() => {
    Object.assign(AudioContext.prototype, { close: async () => undefined, baseLatency: 0 });
    Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: true } });
  });
  await page.goto(game.url);
  expect((await game.exit()).code).toBe(1);
  expect(readReport(game).failures).toEqual(
    [
      'Steam: Steam could not be reached',
      'Steam: The game started without Steam',
      'Sound: The output does not start',
      'Picture: The canvas is blank',
    ].map((words) => expect.stringContaining(words)),
  );
});

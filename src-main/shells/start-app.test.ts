import { cpSync, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { stopAll, temporaryFolder } from '../../tests/support/processes';
import { RELEASE_1 } from '../../tests/support/release-1';
import { startApp } from './start-app';

afterEach(stopAll);

const SIDE_FILES = [
  'rejoin.json',
  'accounts.json',
  'accounts.last-good.json',
  'identity.key',
  'settings.json',
  'settings.last-good.json',
  'save.last-good.json',
  'recorded-replays.json',
  'logs',
  'runs',
  'replays',
  'parks',
];

// Permissions do not stop root, who may be running the tests.
const OBSTACLES = {
  'a folder': (path) => mkdirSync(join(path, 'inside'), { recursive: true }),
  'a file of noise': (path) => writeFileSync(path, '\0\u00ff{'),
  'a link to itself': (path) => symlinkSync(path, path),
  'a link to a missing drive': (path) => symlinkSync(`${path}-unmounted/file`, path),
};

/** Starts on the veteran's save with the obstacle in place of each of these, changes the name, and closes. */
async function launch(obstacle, names) {
  const profile = temporaryFolder();
  cpSync(`${RELEASE_1}/veteran/save.json`, join(profile, 'save.json'));
  cpSync(`${RELEASE_1}/veteran/save.json`, join(profile, 'save.last-good.json'));
  for (const name of names) {
    rmSync(join(profile, name), { force: true });
    OBSTACLES[obstacle](join(profile, name));
  }
  const options = { profile, loopback: true, noSteam: true, name: null, dev: false, speed: 1 };
  const app = startApp(options, { draws: false, clipboard: null, quit: () => undefined });
  await app.request('setName', { name: 'Vera' });
  const { player } = (await app.request('getState', {})).value;
  await app.close();
  expect([player.name, player.tickets]).toEqual(['Vera', 280]);
  return profile;
}

describe.skipIf(process.platform === 'win32')('the game starts, with its save', () => {
  test.each(Object.keys(OBSTACLES))('with %s in place of every side file', async (obstacle) => {
    await launch(obstacle, SIDE_FILES);
  });

  test('from the last good copy, and leaves a link to a missing drive as it is', async () => {
    const profile = await launch('a link to a missing drive', ['save.json']);
    expect(readlinkSync(join(profile, 'save.json'))).toContain('unmounted');
  });

  test('from the last good copy, and moves a folder aside whole', async () => {
    const profile = await launch('a folder', ['save.json', 'save.json.damaged-1']);
    expect(readdirSync(join(profile, 'save.json.damaged-2'))).toEqual(['inside']);
  });
});

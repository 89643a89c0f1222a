import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { stopAll, temporaryFolder } from '../../tests/support/processes';
import { ROOT } from '../paths';
import { writeDepots } from './depots';
import { releaseIds } from './ids';

const IDS = { appId: 1000, depots: { windows: 1001, linux: 1002, macos: null }, branch: 'beta' };
afterEach(stopAll);

it.each([
  [{ appId: '1000' }, 480, 'appId'],
  [{ depots: { ...IDS.depots, linux: 482 } }, 480, 'still the example 482'],
  [{ depots: { ...IDS.depots, linux: 1001 } }, 480, 'two systems'],
  [{ branch: 'default' }, 480, 'default branch'],
  [{}, 2000, 'steam_appid.txt says 2000, and steam.json says 1000'],
])('refuses %j beside app id %d', (change, appId, words) => {
  const root = temporaryFolder();
  writeFileSync(join(root, 'steam.json'), JSON.stringify({ ...IDS, ...change }));
  writeFileSync(join(root, 'steam_appid.txt'), String(appId));
  expect(() => releaseIds(root)).toThrow(words);
});

it('writes scripts for the depots that are shipped, and offers no upload to app 480', () => {
  const output = temporaryFolder();
  expect(writeDepots(IDS, '1.2.3', output).at(-1)).toContain('+run_app_build');
  const script = readFileSync(join(output, 'steam', 'app_build.vdf'), 'utf8').replace(/\s+/g, ' ');
  expect(script).toContain('"SetLive" "beta" "Depots" { "1001" "depot_windows.vdf" "1002" "depot_linux.vdf" }');
  expect(writeDepots({ ...IDS, appId: 480 }, '1.2.3', output).at(-2)).toContain('nothing can be uploaded');
});

it.runIf(process.platform === 'linux').each([
  ['', 0, []],
  ['/a/gameoverlayrenderer.so', 0, ['--ozone-platform=x11', '--disable-gpu-sandbox']],
  ['', 1, []],
])('the launcher, with LD_PRELOAD "%s" and unshare ending in %d, adds %j', (LD_PRELOAD, status, added) => {
  const folder = join(temporaryFolder(), 'Moonshot Derby');
  mkdirSync(folder);
  cpSync(join(ROOT, 'build/moonshot-derby.sh'), join(folder, 'launch'));
  writeFileSync(join(folder, 'moonshot-derby'), `#!/bin/sh\nprintf '%s\\n' "$@"`, { mode: 0o755 });
  writeFileSync(join(folder, 'unshare'), `#!/bin/sh\nexit ${status}`, { mode: 0o755 });
  const args = ['+connect_lobby', '109775241000000001', '--name', 'Ann Lee'];
  const env = { LD_PRELOAD, DISPLAY: ':0', PATH: `${folder}:${process.env.PATH}` };
  const printed = execFileSync(join(folder, 'launch'), args, { env, stdio: 'pipe', encoding: 'utf8' });
  expect(printed.trimEnd().split('\n')).toEqual([...added, ...args]);
});

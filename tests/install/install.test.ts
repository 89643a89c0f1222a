import { execFile } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, describe, expect, it } from 'vitest';
import { ROOT } from '../../tools/paths';
import { startPracticeSteam } from '../../tools/practice-steam';
import { arrive, finishTogether, host, LOCAL, seated } from '../processes/support/table';
import { playFirstEvening } from '../steam/support/first-evening';
import { stopAll, temporaryFolder, TestProcess } from '../support/processes';

const run = promisify(execFile);
afterEach(stopAll);

async function tarball() {
  const folder = temporaryFolder();
  await run('npm', ['pack', '--pack-destination', folder], { cwd: ROOT });
  return join(folder, readdirSync(folder)[0]);
}

/** In a network namespace with only loopback, where Electron's download fails and the browser shell takes over. */
async function expectPage(npx: string[]) {
  const isolate = ['unshare', '-rn', '--pid', '--kill-child', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const command = [...isolate, ...npx, '--loopback', '--no-steam', '--no-open', '--profile', temporaryFolder()];
  const game = new TestProcess('npx', command, { ELECTRON_OVERRIDE_DIST_PATH: undefined });
  try {
    const url = await game.until('a URL', () => game.lines.find((line) => line.startsWith('http://')));
    const enter = ['-t', String(game.child.pid), '-U', '-n', '--preserve-credentials', process.execPath];
    const get = 'fetch(process.argv[1]).then((page) => page.text()).then(console.log)';
    expect((await run('nsenter', [...enter, '-e', get, url])).stdout).toContain('<script');
  } finally {
    await game.kill();
  }
}

describe.runIf(process.platform === 'linux')('installed in an empty folder', () => {
  it.each([
    ['a tarball', tarball],
    ['the last commit’s git URL', () => `git+${pathToFileURL(join(ROOT, '.git')).href}`],
  ])('from %s, the game serves its page, and plays on LOCAL and on a slow Steam', async (_from, source) => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    await run('npm', ['install', '--no-audit', '--prefer-offline', await source()], { cwd: folder });
    for (const file of ['examples/regatta.park.json', 'docs/park.schema.json'])
      expect(existsSync(join(folder, 'node_modules/moonshot-derby', file)), file).toBe(true);
    for (const file of ['koffi/index.cjs', 'moonshot-derby/build/steam-input/steam_input_manifest.vdf'])
      expect(existsSync(join(folder, 'node_modules', file)), file).toBe(true);

    const installed = ['env', '-C', folder, 'npx', '--offline', '--no', '--', 'moonshot-derby'];
    await expectPage(installed);
    const options = { installed, args: ['--speed', '100'] };
    const players = await Promise.all(['Hal', 'Ann'].map((name) => arrive(LOCAL, name, options)));
    players[1].send(`join ${await host(players[0])}`);
    await seated(players);
    players[0].send('start seed=7');
    await finishTogether(players);
    await Promise.all(players.map((player) => player.quit()));

    const steam = await startPracticeSteam({ deliverInvites: true, quirks: { linkSetupMs: [15_000, 15_000] } });
    await playFirstEvening(steam, { installed }).finally(() => steam.stop());
  });
});

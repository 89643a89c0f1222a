import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { CLI_FILE, ROOT } from '../../tools/paths';
import { installGame, INSTALLERS, SANDBOX_ABORT } from '../support/fake-electron-app';
import { startBrowserGame, stopAll, temporaryFolder, TestProcess } from '../support/processes';
import { arrive, host, LOCAL } from './support/table';

afterEach(stopAll);

const onWindows = process.platform === 'win32';

async function run(...args: string[]) {
  const program = new TestProcess('moonshot-derby', [...(onWindows ? [process.execPath] : []), CLI_FILE, ...args]);
  const { code } = await program.exit();
  return { code, stdout: program.lines.join('\n'), stderr: program.stderr };
}

describe('the built program', () => {
  it('prints its version and its help', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(await run('--version')).toEqual({ code: 0, stdout: version, stderr: '' });
    expect(await run('--help')).toMatchObject({ code: 0, stdout: expect.stringContaining('+connect_lobby ID') });
  });

  it('names the cause of a bad argument or an unusable profile, with no stack', async () => {
    const stderr = '--speed is a number from 1 to 100, not "0". See moonshot-derby --help\n';
    expect(await run('headless', '--loopback', '--speed', '0')).toEqual({ code: 2, stdout: '', stderr });
    const file = join(temporaryFolder(), 'a-file');
    writeFileSync(file, '');
    const unusable = await run('headless', '--loopback', '--profile', file);
    expect(unusable).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(file) });
    expect(unusable.stderr).not.toContain('    at ');
  });

  it('after an uncaught error says goodbye, logs it and names the log', async () => {
    // Loaded ahead of the game, this throws when the game's input holds the word.
    const saboteur = `const { stdin } = process, { emit } = stdin;
      stdin.emit = (...event) => {
        if (String(event[1]).includes('snap')) void Promise.reject(new Error('the bat broke'));
        return emit.apply(stdin, event);
      };`;
    const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(saboteur)}` };
    const [hal, ann] = await Promise.all([arrive(LOCAL, 'Hal'), arrive(LOCAL, 'Ann', { env })]);
    ann.send(`join ${await host(hal)}`);
    await ann.waitFor((state) => state.status === 'joined');
    ann.send('snap');
    expect((await ann.exit()).code).toBe(1);
    const log = join(ann.profile, 'logs', 'crash.log');
    expect(ann.stderr).toContain(
      `Moonshot Derby had to stop: the bat broke\nIf you report this, please include the log at ${log}\n`,
    );
    expect(readFileSync(log, 'utf8')).toMatch(/Error: the bat broke\n +at /);
    await hal.waitFor((state) => state.log.includes('Ann left'));
  });

  it.skipIf(onWindows)(
    'as `browser` serves the built page, plays through its socket, and leaves on SIGTERM',
    async () => {
      const [game, hal] = await Promise.all([startBrowserGame({ name: 'Bro' }), arrive(LOCAL, 'Hal')]);
      const url = new URL(game.url);
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
      expect((await fetch(new URL(script, url))).status).toBe(200);

      const socket = new WebSocket(`ws://${url.host}/bridge${url.search}`, { origin: url.origin });
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'request', id: 1, name: 'join', payload: { code: await host(hal) } }));
      await hal.waitFor((state) => state.seats[1]?.name === 'Bro');
      expect(await game.kill('SIGTERM')).toEqual({ code: 0, signal: null });
      await hal.waitFor((state) => state.log.includes('Bro left'));
      expect(game.lines).toEqual([game.url]);
    },
  );
});

describe.skipIf(onWindows)('with no command, beside a fake electron package', () => {
  function start(installer: string, ...args: string[]) {
    const { folder, env, cliFile } = installGame(installer);
    const command = [process.execPath, cliFile, '--no-open', '--loopback', '--dev', '--profile', temporaryFolder()];
    command.push('--no-steam', ...args);
    const asOnAUsersMachine = { ELECTRON_OVERRIDE_DIST_PATH: undefined, ELECTRON_RUN_AS_NODE: '1' };
    return { folder, program: new TestProcess('moonshot-derby', command, { ...env, ...asOnAUsersMachine }) };
  }

  it('fetches the binary, starts the game in it with the same arguments, and passes a signal on', async () => {
    const script = `test -z "$ELECTRON_RUN_AS_NODE" && exec "${process.execPath}" "$@"`;
    const { folder, program } = start(INSTALLERS.working(script));
    const opened = await program.until('a window', () =>
      program.lines.find((line) => line.includes('new BrowserWindow')),
    );
    expect(JSON.parse(opened).args[0].webPreferences.devTools).toBe(true);
    expect(existsSync(join(folder, 'node_modules/electron/path.txt'))).toBe(true);
    expect(await program.kill('SIGINT')).toEqual({ code: 0, signal: null });
    expect(program.lines).toContain('{"call":"app.exit","args":[0]}');
  });

  it('says how to mend a sandbox that cannot start, and turns it off only when asked', async () => {
    const { folder, program } = start(INSTALLERS.working(SANDBOX_ABORT));
    expect(await program.until('a URL', () => program.lines[0])).toMatch(/^http:/);
    await program.kill('SIGTERM');
    expect(program.stderr).toContain('this system restricts user namespaces');
    expect(program.stderr).toContain(`sudo chmod 4755 '${join(folder, 'node_modules/electron/dist/chrome-sandbox')}'`);
    const asked = start(INSTALLERS.working(SANDBOX_ABORT), '--no-sandbox').program;
    await asked.until('a window', () => asked.lines.find((line) => line.includes('new BrowserWindow')));
  });

  it.each([
    ['Electron', INSTALLERS.working(), 'new BrowserWindow', /^(?!.*cannot be used)/s],
    ['the browser', INSTALLERS.offline, 'http://', /note +Self-test: Electron cannot be used \(download\)/],
  ])('runs the self-test in %s, and fails it when it is interrupted', async (_shell, installer, sign, words) => {
    const profile = temporaryFolder();
    const { program } = start(installer, 'self-test', '--profile', profile);
    await program.until('its shell', () => program.lines.find((line) => line.includes(sign)));
    expect((await program.kill('SIGINT')).code).toBe(1);
    const report = readFileSync(join(profile, 'self-test-report.txt'), 'utf8');
    expect(report).toContain('skip  Steam: Turned off by --no-steam\nFAIL  Window: The self-test stopped');
    expect(report).toMatch(words);
  });

  it.each([
    ['the download fails', INSTALLERS.offline, 'its download failed: TypeError: fetch failed'],
    ['the binary cannot run here', INSTALLERS.working('exit 127'), 'it stopped at once with exit code 127'],
  ])('says so in a line and goes on as `browser` when %s', async (_when, installer, reason) => {
    const { program } = start(installer);
    const url = await program.until('a URL', () => program.lines[0]);
    expect((await fetch(url)).status).toBe(200);
    await program.kill('SIGTERM');
    expect(program.stderr.split('\n')).toContain(
      `Electron cannot be used (${reason}), so the game is served to your browser instead`,
    );
  });
});

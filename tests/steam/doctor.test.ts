import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, test as base, describe, expect, vi } from 'vitest';
import { CLI_FILE, ROOT } from '../../tools/paths';
import { type PracticeSteam, QUICK_QUIRKS, startPracticeSteam, whyUnavailable } from '../../tools/practice-steam';
import { stopAll, temporaryFolder } from '../support/processes';

const WAIT = { timeout: 30_000, interval: 20 };
const FILE = 'steam_appid.txt';

const test = base.extend<{ steam: PracticeSteam }>({
  steam: async ({ skip }, use) => {
    skip(whyUnavailable() !== null, whyUnavailable());
    const steam = await startPracticeSteam({ quirks: QUICK_QUIRKS });
    await use(steam);
    await steam.stop();
  },
});
afterAll(stopAll);

/** Runs a copy of the program, with `own` as the package's app id file and `near` as the working directory's. */
function startDoctor(env: object, { own = '480\n', near = null, addon = true, koffi = true } = {}) {
  const [home, cwd] = [temporaryFolder(), temporaryFolder()];
  const program = join(home, 'dist', 'main', 'cli.mjs');
  cpSync(CLI_FILE, program);
  symlinkSync(join(ROOT, 'build'), join(home, 'build'));
  mkdirSync(join(home, 'node_modules'));
  for (const name of [addon && 'steamworks.js', koffi && 'koffi'].filter(Boolean))
    symlinkSync(join(ROOT, 'node_modules', name), join(home, 'node_modules', name));
  if (own !== null) writeFileSync(join(home, FILE), own);
  if (near === 'a folder') mkdirSync(join(cwd, FILE));
  else if (near !== null) writeFileSync(join(cwd, FILE), near);
  // With an empty home, Steam's own library finds no client, even on a machine that has one.
  const child = spawn(process.execPath, [program, 'doctor'], { cwd, env: { HOME: cwd, ...env } });
  const printed = { out: '', err: '' };
  child.stdout.on('data', (text) => (printed.out += String(text).replaceAll(home, 'PACKAGE').replaceAll(cwd, 'CWD')));
  child.stderr.on('data', (text) => (printed.err += text));
  return { child, printed, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

async function expectFailure({ ended }, problem: string, mend: string) {
  const { code, out, err } = await ended;
  const lines = out.trim().split('\n');
  expect([code, err]).toEqual([1, '']);
  expect(lines.filter((line) => line.startsWith('FAIL'))).toEqual([expect.stringContaining(problem)]);
  expect(out.slice(out.indexOf('FAIL'))).not.toMatch(/^(ok|note) /m);
  expect(lines.at(-1)).toContain(`To mend it: ${mend}`);
}

/** A doctor that is waiting for its write, and so is in its lobby. */
async function startWaiting(steam: PracticeSteam) {
  steam.setQuirks({ writeDelayMs: [60_000, 60_000] });
  const doctor = startDoctor(steam.account('Ada').env);
  await vi.waitFor(() => expect(doctor.printed.out).toContain('Made a lobby'), WAIT);
  expect(steam.lobbies()).toHaveLength(1);
  const { pid } = doctor.child;
  return { ...doctor, examinerPid: parseInt(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')) };
}

describe.concurrent('the doctor', () => {
  test('passes in order, notes what Steam did, and leaves', async ({ steam }) => {
    const own = Buffer.from('\ufeff480\r\n', 'utf16le');
    const { code, out, err } = await startDoctor(steam.account('Ada').env, { own }).ended;
    expect([code, err, steam.lobbies()]).toEqual([0, '', []]);
    expect(out.match(/(?<=^ok +)\S.*/gm)).toEqual(
      [/^Platform/, /addon/, /^App id 480, from PACKAGE/, /Ada is signed in/, /lobby/, /P0/, /^Left/].map((line) =>
        expect.stringMatching(line),
      ),
    );
    for (const note of [
      'own write only later',
      'P0 comes back as p0',
      '4 keys, read back: after',
      '8,191, read back: after',
      '8,193, read back: refused',
      '1,201 bytes to oneself (datagram), received: refused',
      ' 0 bytes to oneself (reliable), received: after',
      'by its id, answered: after',
      'its pipe is live',
      'refused before init, and taken after it; the actions loaded only from the second',
      'Flat API, onlineStatus: answered true',
      'Flat API, textFilter: Steam has a filter, and harmless text came back whole',
      'Flat API, remotePlay: answered false',
      'Flat API, leaderboards: its result was read',
      'Flat API, sharedFiles: its result was read',
      'Workshop: 0 parks are listed',
      'language for the game is english',
    ])
      expect(out).toContain(note);
    expect(out).not.toMatch(/not as expected|plays on without/);
  });

  test('passes on a Steam that answers the open points otherwise, with the nearer app id, and without koffi', async ({
    steam,
  }) => {
    steam.setQuirks({ ownerReadsOwnWrites: true, lowerCaseKeys: false, deliverEmptyPackets: false, maxValueBytes: 99 });
    const { code, out } = await startDoctor(steam.account('Ada').env, { near: '1234560\r\n', koffi: false }).ended;
    expect(code).toBe(0);
    for (const note of [
      'so 480 in PACKAGE/steam_appid.txt is not used',
      'App id 1234560, from CWD',
      'own write at once',
      'P0 comes back as P0',
      '8,191, read back: refused',
      ' 0 bytes to oneself (reliable), received: not within 2 s',
    ])
      expect(out).toContain(note);
    expect(out).toMatch(/^note +The game plays on without .*friends, avatars.*: Cannot find module 'koffi'$/m);
  });

  test.for([
    [{ addon: false }, 'The Steam addon did not load', 'Install the game again'],
    [{ own: null }, 'PACKAGE/steam_appid.txt is missing', 'Make that file'],
    [{ own: 'appid=480' }, 'PACKAGE/steam_appid.txt should hold only', 'Write just the number'],
    [{ near: '' }, 'CWD/steam_appid.txt should hold only', 'Write just the number'],
    [{ near: 'a folder' }, 'CWD/steam_appid.txt: ', 'Write just the number'],
    [{ near: '\ufeff777' }, 'Steam started app 480, and not 777 from CWD', 'Steam reads that file itself'],
  ])('names what is wrong with %j', ([files, problem, mend], { steam }) =>
    expectFailure(startDoctor(steam.account('Ada').env, files), problem, mend),
  );

  test.for([
    ['Steam could not be reached', 'Start the Steam client', (steam, id) => steam.setSteamRunning(id, false)],
    ['would not make a lobby: access denied', 'Check that', (steam, id) => steam.spoilNextCall(id, 'refused')],
    ['did not answer a request for a lobby', 'Check that', (steam, id) => steam.spoilNextCall(id, 'unanswered')],
    ['refused to write P0', 'Check that', (steam) => steam.setQuirks({ maxValueBytes: 4 })],
    ['could not be read back', 'Check that', (steam) => steam.setQuirks({ writeDelayMs: [60_000, 60_000] })],
  ])('leaves no lobby after "%s"', async ([problem, mend, spoil], { steam }) => {
    const { id, env } = steam.account('Ada');
    spoil(steam, id);
    await expectFailure(startDoctor(env), problem, mend);
    expect(steam.lobbies()).toEqual([]);
  });

  test('leaves its lobby when it is interrupted', async ({ steam }) => {
    const doctor = await startWaiting(steam);
    doctor.child.kill('SIGINT');
    await expectFailure(doctor, 'interrupted', 'Run it again');
    expect(steam.lobbies()).toEqual([]);
  });

  test.for([
    ['SIGKILL', 'ended early (SIGKILL)'],
    ['SIGSTOP', 'stopped answering'],
  ])('outlives an addon that is halted as by %s', async ([signal, problem], { steam }) => {
    const doctor = await startWaiting(steam);
    process.kill(doctor.examinerPid, signal);
    await expectFailure(doctor, problem, 'Restart the Steam client');
  });

  base.runIf(process.platform === 'linux' && process.arch === 'x64')(
    'has the last word over Steam’s own library when there is no client',
    () => expectFailure(startDoctor({}), 'Steam could not be reached', 'Start the Steam client'),
  );
});

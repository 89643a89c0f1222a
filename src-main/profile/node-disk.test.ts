import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { stopAll, temporaryFolder } from '../../tests/support/processes';
import { nodeDisk } from './node-disk';

afterEach(stopAll);

/** Runs the statements in a process of their own, with `disk` on the folder, and gives what they printed. */
function inProcess(folder: string, statements: string): string {
  const script = `const disk = (await import('${new URL('node-disk.ts', import.meta.url)}')).nodeDisk(process.argv[1]);`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script + statements, folder];
  return execFileSync(process.execPath, args, { encoding: 'utf8' }).trim();
}

test.runIf(process.platform === 'linux')('a write that is cut short fails, and keeps the old file whole', () => {
  const folder = temporaryFolder();
  nodeDisk(folder).write('save.json', 'good');
  const write = `try { disk.write('save.json', 'x'.repeat(1000)); } catch (error) { console.log(error.code); }`;
  const limit = `(await import('node:child_process')).execFileSync('prlimit', ['--fsize=200', '--pid=' + process.pid]);`;
  expect(inProcess(folder, limit + write)).toBe('EFBIG');
  expect([readdirSync(folder), readFileSync(join(folder, 'save.json'), 'utf8')]).toEqual([['save.json'], 'good']);
});

test('writing installs no signal listener, which would turn a native crash into a hang', () => {
  const list = `disk.write('a', 'b'); console.log(process.eventNames().filter((name) => /^SIG/.test(String(name))));`;
  expect(inProcess(temporaryFolder(), list)).toBe('[]');
});

test.skipIf(process.platform === 'win32')('a write makes its folder, is private, and goes through a link', () => {
  const [folder, synced] = [temporaryFolder(), join(temporaryFolder(), 'save.json')];
  const disk = nodeDisk(folder);
  disk.write('parks/new.json', 'park');
  expect(statSync(join(folder, 'parks/new.json')).mode & 0o777).toBe(0o600);
  writeFileSync(synced, 'old');
  symlinkSync(synced, join(folder, 'save.json'));
  disk.write('save.json', 'new');
  expect([lstatSync(join(folder, 'save.json')).isSymbolicLink(), readFileSync(synced, 'utf8')]).toEqual([true, 'new']);
});

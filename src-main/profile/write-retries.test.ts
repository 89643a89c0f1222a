import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { say } from '@shared/text/say';
import { manualRetries, MemoryDisk } from '../../tests/support/memory-disk';
import { stopAll, temporaryFolder } from '../../tests/support/processes';
import { NetLog } from '../app/net-log';
import { writeFile } from './json-file';
import { nodeDisk } from './node-disk';

afterEach(stopAll);

test('a failed write is told in a player’s words, and the system’s go to the log file', () => {
  const folder = temporaryFolder();
  const disk = nodeDisk(folder);
  writeFileSync(join(folder, 'parks'), '');
  const failure = writeFile(disk, 'parks/a.json', '{}');
  expect(say(failure)).toBe(`Could not write ${disk.pathOf('parks/a.json')}: a file is where its folder should be`);
  new NetLog(disk, () => 0).add(failure);
  expect(Buffer.from(disk.read('logs/net.log')).toString()).toMatch(/should be \[E[A-Z]+: .*\]\n$/);
});

test('a full disk is told once for all files, and the newest contents are tried until they are written', () => {
  const [disk, retries, done] = [new MemoryDisk(), manualRetries(), []];
  disk.full = true;
  for (const text of ['old', 'new']) retries.writes.attempt('a', () => writeFile(disk, 'a', text));
  retries.writes.attempt('b', () => writeFile(disk, 'b', 'other'));
  retries.writes.after('a', () => done.push(disk.text('a')));
  retries.tick();
  expect([retries.told, done]).toEqual([
    ['Could not write /profile/a: there is no space left on the disk. Play goes on, and the game keeps trying'],
    [],
  ]);
  disk.full = false;
  retries.tick();
  expect([done, retries.told.slice(1), retries.timers.size]).toEqual([['new'], [expect.stringContaining('again')], 0]);
});

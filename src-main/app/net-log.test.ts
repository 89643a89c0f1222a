import { expect, test } from 'vitest';
import { message } from '@shared/text/message';
import { MemoryDisk } from '../../tests/support/memory-disk';
import { MAX_LOG_BYTES, NetLog } from './net-log';

test('the log shows 6 lines, keeps 60, and its files stay within their limit', () => {
  const disk = new MemoryDisk();
  const log = new NetLog(disk, () => 0);
  for (let line = 1; line <= 1000; line++) log.add(message('log.joined', { name: `${'x'.repeat(1000)} ${line}` }));
  expect([log.shown.map((line) => line.serial), log.lines.length]).toEqual([[995, 996, 997, 998, 999, 1000], 60]);
  expect(disk.text('logs/net.log')).toMatch(/^1970-01-01T00:00:00\.000Z x+ \d+ joined\n[^]* 1000 joined\n$/);
  expect([...disk.files.values()].map((file) => file.length < MAX_LOG_BYTES + 1100)).toEqual([true, true]);
});

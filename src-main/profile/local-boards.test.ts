import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAILY_PREFIX } from '@shared/boards/board';
import { newestVersion } from '@shared/files/versioned';
import { manualRetries, MemoryDisk } from '../../tests/support/memory-disk';
import { GuardedFile } from './guarded-file';
import { BOARDS, KEPT_DAYS, KEPT_PER_BOARD, LocalBoards } from './local-boards';
import { PUBLICATIONS } from './publications';

const run = (runId, score, board = 'endless') => ({
  runId,
  board,
  score,
  inning: 1,
  bestPitch: 1,
  hash: 1,
  crew: [null, null, null, null],
});

function setUp() {
  const [disk, { writes, tell, tick }, save] = [new MemoryDisk(), manualRetries(), { name: 'save' }];
  return { disk, tick, save, boards: new LocalBoards(disk, writes, tell, () => save.name) };
}

test.each([BOARDS, PUBLICATIONS])('the frozen $name file of each version opens whole', (format) => {
  const fixture = (version) => readFileSync(`tests/fixtures/${format.name}-v${version}.json`);
  const newest = newestVersion(format.migrations);
  for (let version = 1; version <= newest; version++) {
    const [disk, { writes, tell, told }] = [new MemoryDisk(), manualRetries()];
    disk.files.set(`${format.name}.json`, fixture(version));
    const opened = new GuardedFile(disk, format, writes, tell).current;
    expect([{ version: newest, ...opened }, told]).toEqual([JSON.parse(fixture(newest)), []]);
  }
});

test('a board keeps its best few with their replays, and only the best waits for Steam', () => {
  const { disk, boards, save } = setUp();
  for (const [runId, score] of [30, 10, 70, 50, 20, 60, 5].entries())
    boards.add(run(runId, score), Uint8Array.of(score));
  boards.add(run(2, 70), Uint8Array.of(0));
  const entries = boards.entriesOn('endless');
  expect(entries.map((entry) => boards.replayOf(entry)[0])).toEqual([70, 60, 50, 30, 20]);
  expect([disk.list('boards').length, boards.unsent()]).toEqual([KEPT_PER_BOARD, [entries[0]]]);
  save.name = 'save-2';
  expect([boards.entriesOn('endless'), boards.unsent()]).toEqual([[], []]);
});

test('the oldest days go, and endless stays', () => {
  const { disk, boards } = setUp();
  boards.add(run(0, 1), Uint8Array.of(1));
  for (let day = 10; day <= 10 + KEPT_DAYS; day++)
    boards.add(run(day, 1, `${DAILY_PREFIX}2030-01-${day}`), Uint8Array.of(1));
  const kept = ['endless', `${DAILY_PREFIX}2030-01-10`, `${DAILY_PREFIX}2030-01-11`].map(
    (name) => boards.entriesOn(name).length,
  );
  expect([kept, disk.list('boards').length]).toEqual([[1, 0, 1], KEPT_DAYS + 1]);
});

test('a result that meets a full disk is written once there is room', () => {
  const { disk, boards, tick } = setUp();
  disk.full = true;
  boards.add(run(1, 9), Uint8Array.of(9));
  disk.full = false;
  tick();
  expect([JSON.parse(disk.text('boards.json')).entries.length, boards.replayOf(boards.unsent()[0])[0]]).toEqual([1, 9]);
});

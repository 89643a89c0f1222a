import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { REPLAY_FORMAT } from '@shared/replays/head';
import { readReplay, writeReplay } from '@shared/replays/replay-file';
import { stopAll, temporaryFolder } from '../../tests/support/processes';
import { creditsOf, recordRun } from '../../tests/support/recorded-run';
import { runReplay } from './replay';

afterEach(stopAll);

const replay = readReplay(recordRun().write(creditsOf('Sam', 'Ann'))).value;

function run(file: string) {
  const [log, error] = (['log', 'error'] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  const result = { code: runReplay(file), out: log.mock.calls.flat(), errors: error.mock.calls.flat() };
  vi.restoreAllMocks();
  return result;
}

function fileWith(head) {
  const file = join(temporaryFolder(), 'a.replay');
  writeFileSync(file, writeReplay({ ...replay, head: { ...replay.head, format: REPLAY_FORMAT, ...head } }));
  return file;
}

test('replay prints where the run ended, and exits 1 if the file claims otherwise', () => {
  const { frames, score, hash } = replay.head;
  const line = (matches) => `{"frames":${frames},"score":${score},"hash":"${hash}","matches":${matches}}`;
  expect(run(fileWith({}))).toEqual({ code: 0, out: [line(true)], errors: [] });
  expect(run(fileWith({ hash: '00000000' }))).toEqual({ code: 1, out: [line(false)], errors: [] });
});

test.each([
  [/no such file$/, () => join(temporaryFolder(), 'missing.replay')],
  [/not an ordinary file$/, temporaryFolder],
  [/^[^\n]*other rules.*2026.*Sam, Ann; Sandlot Commons; WON; [\d,]+ points$/, () => fileWith({ rules: 'earlier' })],
  [/^[^\n]*newer version.*Sam, Ann.*$/, () => fileWith({ format: REPLAY_FORMAT + 1 })],
])('replay refuses in one line: %s', (words, file) => {
  expect(run(file())).toEqual({ code: 1, out: [], errors: [expect.stringMatching(words)] });
});

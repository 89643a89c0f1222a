import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { stopAll, temporaryFolder } from '../tests/support/processes';
import { replaceFolder } from './replace-folder';

afterEach(stopAll);

function makeBuild(folder: string, file: string) {
  mkdirSync(folder);
  writeFileSync(join(folder, file), '');
}

/** Gives each folder's file afterwards, and the error. `before` runs ahead of each rename, and may refuse it. */
async function replace(before: (from: string, root: string) => void) {
  const root = temporaryFolder();
  const [target, fresh, backup] = ['target', 'fresh', 'backup'].map((name) => join(root, name));
  makeBuild(target, 'old');
  makeBuild(fresh, 'new');
  const outcome = {};
  await replaceFolder(target, fresh, backup, async (from, to) => {
    before(basename(from), root);
    await rename(from, to);
  }).catch((error) => (outcome.error = error.message));
  for (const name of readdirSync(root)) outcome[name] = readdirSync(join(root, name)).join();
  return outcome;
}

it.each([
  [[], { target: 'new' }],
  [['target'], { target: 'old', fresh: 'new', error: 'EPERM: target' }],
  [['fresh'], { target: 'old', fresh: 'new', error: 'EPERM: fresh' }],
  [['fresh', 'backup'], { backup: 'old', fresh: 'new', error: 'EPERM: backup' }],
])('loses no build when Windows refuses to rename %j', async (refused, outcome) => {
  const refuse = (from) => {
    if (refused.includes(from)) throw Object.assign(new Error(`EPERM: ${from}`), { code: 'EPERM' });
  };
  expect(await replace(refuse)).toEqual(outcome);
});

it.skipIf(process.platform === 'win32')('tries again when another build lands between its renames', async () => {
  let rivals = 1;
  const race = (from, root) => from === 'fresh' && rivals-- > 0 && makeBuild(join(root, 'target'), 'rival');
  expect(await replace(race)).toEqual({ target: 'new' });
});

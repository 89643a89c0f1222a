import { cpSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { stopAll, temporaryFolder } from '../../tests/support/processes';
import { machineIdOf } from './machine-id';

afterEach(stopAll);

test('a profile keeps its name, and a copy gets another, even at the same path', () => {
  const folder = temporaryFolder();
  const [key, copy] = [join(folder, 'key'), join(folder, 'copy')];
  writeFileSync(key, 'secret');
  const original = machineIdOf(key);
  expect(machineIdOf(key)).toBe(original);
  cpSync(key, copy, { preserveTimestamps: true });
  renameSync(copy, key);
  expect(machineIdOf(key)).not.toBe(original);
});

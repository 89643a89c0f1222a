import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { stopAll, temporaryFolder } from '../tests/support/processes';
import { watchSources } from './source-watch';

afterEach(stopAll);

it('tells each part of the changes that it is built from', () => {
  const root = temporaryFolder();
  for (const folder of ['src-main', 'src-shared/game', 'src-renderer'])
    mkdirSync(join(root, folder), { recursive: true });
  const hasChanged = watchSources(root);
  const changedBy = (file: string) => {
    writeFileSync(join(root, file), '');
    return (['main', 'renderer'] as const).filter(hasChanged);
  };
  expect(changedBy('README.md')).toEqual(['main', 'renderer']);
  expect(changedBy('src-main/app.ts')).toEqual(['main']);
  expect(changedBy('src-renderer/App.vue')).toEqual(['renderer']);
  expect(changedBy('src-shared/game/step.ts')).toEqual(['main', 'renderer']);
  expect(changedBy('src-main/app.test.ts')).toEqual([]);
  expect(changedBy('src-main/.app.ts.swp')).toEqual([]);
});

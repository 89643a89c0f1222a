import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { stopAll, temporaryFolder } from '../tests/support/processes';
import { watchSources } from './source-watch';

afterEach(stopAll);

it.each([
  [['src-main/app.ts'], ['main']],
  [['src-shared/game/step.ts'], ['main', 'renderer']],
  [['README.md', 'src-main/app.test.ts', 'src-main/.app.ts.swp', 'src-renderer/App.vue'], ['renderer']],
])('a change to %j is one to %j', async (files, parts) => {
  const root = temporaryFolder();
  for (const folder of ['src-main', 'src-shared/game', 'src-renderer'])
    mkdirSync(join(root, folder), { recursive: true });
  const { hasChanged, close } = await watchSources(root);
  onTestFinished(close);
  const changed = () => (['main', 'renderer'] as const).filter(hasChanged);
  expect([changed(), changed()]).toEqual([['main', 'renderer'], []]);
  for (const file of files) writeFileSync(join(root, file), '');
  const found = await vi.waitUntil(() => changed().join(), { timeout: 30_000 });
  expect(found).toBe(parts.join());
});

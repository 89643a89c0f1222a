import { once } from 'node:events';
import { sep } from 'node:path';
import { watch } from 'chokidar';
import type { Part } from './bundle';

const BUILT_INTO: Record<string, Part[]> = {
  'src-main': ['main'],
  'src-renderer': ['renderer'],
  'src-shared': ['main', 'renderer'],
};
const BUILT_FROM = /(?<!\.test)\.(ts|vue|css|html|json|svg|png)$/;

export interface SourceWatch {
  /** Whether a part's source has changed since it was last asked. The first time, it has. */
  hasChanged: (part: Part) => boolean;
  close: () => Promise<void>;
}

export async function watchSources(root: string): Promise<SourceWatch> {
  const stale = new Set(Object.values(BUILT_INTO).flat());
  const watcher = watch(Object.keys(BUILT_INTO), { cwd: root, ignoreInitial: true });
  watcher.on('all', (_event, path) => {
    const [folder = ''] = path.split(sep);
    if (BUILT_FROM.test(path)) for (const part of BUILT_INTO[folder] ?? []) stale.add(part);
  });
  await once(watcher, 'ready');
  return { hasChanged: (part) => stale.delete(part), close: () => watcher.close() };
}

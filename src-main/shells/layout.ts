import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Layout {
  /** Holds `package.json`. */
  appFolder: string;
  pageFolder: string;
  preloadFile: string;
  iconFile: string;
  /** Only a packaged program reads it. */
  steamIdsFile: string;
}

/** Where the rest of the build lies, seen from one of the programs in `dist/main`. */
export function layoutAround(programUrl: string): Layout {
  const folder = dirname(fileURLToPath(programUrl));
  return {
    appFolder: join(folder, '..', '..'),
    pageFolder: join(folder, '..', 'renderer'),
    preloadFile: join(folder, 'preload.cjs'),
    iconFile: join(folder, '..', '..', 'build', 'icon.png'),
    steamIdsFile: join(folder, '..', '..', 'steam.json'),
  };
}

import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const SOURCE_DIR = fileURLToPath(new URL('shim', import.meta.url));
const CACHE_DIR = fileURLToPath(new URL('../../node_modules/.cache/practice-steam', import.meta.url));
const ADDON = 'steamworks.js/dist/linux64/steamworksjs.linux-x64-gnu.node';
const LIBRARY = 'libsteam_api.so';
// Without -Bsymbolic, the shim's own short names could bind to something else in the game's process.
const FLAGS = ['-std=gnu11', '-O2', '-Wall', '-fno-strict-aliasing', '-shared', '-fPIC', '-pthread', '-Wl,-Bsymbolic'];

/** Why Practice Steam cannot run on this machine, or null if it can. */
export function whyUnavailable(): string | null {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    return `Practice Steam needs Linux x64, and this is ${process.platform} ${process.arch}`;
  }
  return spawnSync('cc', ['--version']).status === 0 ? null : 'Practice Steam needs a C compiler, and `cc` did not run';
}

/** The addon loads only if every symbol it imports exists. These are weak, so a body in the shim replaces its stub. */
function stubsFor(addon: Buffer): string {
  const symbols = new Set(addon.toString('latin1').match(/(?<=\0)SteamAPI_\w+(?=\0)/g));
  const stubs = [...symbols].sort().map((symbol) => {
    const isInterfaceAccessor = /_v\d+$/.test(symbol);
    return `__attribute__((weak)) void *${symbol}(void) { return ${isInterfaceAccessor ? '&interface' : '0'}; }\n`;
  });
  return `static char interface;\n${stubs.join('')}`;
}

/**
 * Returns the folder that holds `libsteam_api.so`, compiling it unless these very sources have been built before. It lacks
 * the symbols in `without`, as another version of Steam's library might.
 */
export async function buildShim(cacheDir = CACHE_DIR, without: readonly string[] = []): Promise<string> {
  const flags = [...FLAGS, ...without.map((symbol) => `-D${symbol}=omitted_${symbol}`)];
  const stubs = stubsFor(await readFile(createRequire(import.meta.url).resolve(ADDON)));
  const sources = (await readdir(SOURCE_DIR)).filter((name) => /\.[ch]$/.test(name)).sort();
  const hash = createHash('sha256').update(flags.join(' ')).update(stubs);
  for (const name of sources) hash.update(await readFile(join(SOURCE_DIR, name)));
  const libraryDir = join(cacheDir, hash.digest('hex').slice(0, 16));
  if (existsSync(join(libraryDir, LIBRARY))) return libraryDir;

  await mkdir(libraryDir, { recursive: true });
  const scratchDir = await mkdtemp(join(cacheDir, 'building-'));
  try {
    await writeFile(join(scratchDir, 'stubs.c'), stubs);
    const units = sources.filter((name) => name.endsWith('.c')).map((name) => join(SOURCE_DIR, name));
    await promisify(execFile)('cc', [...flags, '-o', LIBRARY, 'stubs.c', ...units], { cwd: scratchDir });
    // A rename is atomic, so builds that race each leave a whole library.
    await rename(join(scratchDir, LIBRARY), join(libraryDir, LIBRARY));
  } finally {
    await rm(scratchDir, { recursive: true, force: true });
  }
  return libraryDir;
}

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const BENCH = fileURLToPath(new URL('..', import.meta.url));
const MODULES = join(BENCH, 'node_modules');
const ENTRIES = {
  player: 'network/processes/player.ts',
  alone: 'network/processes/alone.ts',
  server: 'peer/server.ts',
  client: 'peer/client.ts',
};

let built: Promise<string> | undefined;

function installPeer(): void {
  const [lock, stamp] = [readFileSync(join(BENCH, 'package-lock.json'), 'utf8'), join(MODULES, '.installed')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing Colyseus in bench/node_modules');
  execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: BENCH,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  writeFileSync(stamp, lock);
}

/** Bundled as the game is, since tsx wraps every closure, which slows the rules. They go where Colyseus is found. */
async function buildPrograms(): Promise<string> {
  installPeer();
  const outDir = mkdtempSync(join(MODULES, '.programs-'));
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  const input = Object.fromEntries(Object.entries(ENTRIES).map(([name, file]) => [name, join(BENCH, file)]));
  await build({
    configFile: false,
    root: BENCH,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(BENCH, '../src-shared') } },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      rolldownOptions: { input, output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
  });
  return outDir;
}

export async function programOf(name: keyof typeof ENTRIES): Promise<string> {
  return join(await (built ??= buildPrograms()), `${name}.mjs`);
}

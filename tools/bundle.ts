import { chmod, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { build, type InlineConfig, mergeConfig, type Plugin } from 'vite';
import { DIST, ROOT } from './paths';
import { replaceFolder } from './replace-folder';

/** Each is one folder of `dist`. */
export const PARTS = ['main', 'renderer'] as const;
export type Part = (typeof PARTS)[number];

/** The last two are native helpers that `ws` looks for and does without. */
const EXTERNAL = ['electron', 'steamworks.js', 'koffi', 'bufferutil', 'utf-8-validate'];

/** Fontsource offers each font as WOFF too. Chromium never reads those, and they would double the fonts' size. */
const WOFF2_ONLY: Plugin = {
  name: 'woff2-only',
  enforce: 'pre',
  transform: {
    filter: { id: /@fontsource.*\.css$/ },
    handler: (css) => css.replaceAll(/, url\([^)]+\) format\('woff'\)/g, ''),
  },
};

async function bundle(outDir: string, config: InlineConfig): Promise<void> {
  const common: InlineConfig = {
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
    build: { outDir, emptyOutDir: false, reportCompressedSize: false },
  };
  await build(mergeConfig(common, config));
}

/** One file with no chunks beside it, which a sandboxed preload needs and which a rebuild cannot pull apart. */
function bundleProgram(outDir: string, entry: string, file: string, format: 'es' | 'cjs', banner = ''): Promise<void> {
  return bundle(outDir, {
    publicDir: false,
    // A package's UMD build requires its parts in a way that no bundler can follow.
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: join(ROOT, 'src-main', 'shells', entry),
      target: 'node20',
      license: { fileName: `${file}.licenses.json` },
      rolldownOptions: { external: EXTERNAL, output: { format, banner, entryFileNames: file, codeSplitting: false } },
    },
  });
}

const BUILDERS: Record<Part, (outDir: string) => Promise<void>> = {
  async main(outDir) {
    await bundleProgram(outDir, 'cli.ts', 'cli.js', 'es', '#!/usr/bin/env node');
    await chmod(join(outDir, 'cli.js'), 0o755);
    await bundleProgram(outDir, 'electron/main.ts', 'electron.js', 'es');
    await bundleProgram(outDir, 'electron/preload.ts', 'preload.cjs', 'cjs');
  },
  renderer: (outDir) =>
    bundle(outDir, {
      root: join(ROOT, 'src-renderer'),
      plugins: [vue(), WOFF2_ONLY],
      build: {
        // The security policy refuses inlined fonts. The page is read from disk, so one large script costs nothing.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 4096,
        license: { fileName: 'licenses.json' },
      },
    }),
};

/** Builds aside and then swaps, so that a running game never sees half a build, and a failure keeps the last one. */
export async function buildPart(part: Part): Promise<void> {
  await mkdir(DIST, { recursive: true });
  const staging = await mkdtemp(join(DIST, '.staging-'));
  try {
    await BUILDERS[part](join(staging, part));
    await replaceFolder(join(DIST, part), join(staging, part), `${staging}-previous`);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

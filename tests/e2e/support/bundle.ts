import { fileURLToPath } from 'node:url';
import type { Rolldown } from 'vite';

/** A script that puts a module's exports in the global `name`. */
export async function bundleForPage(module: URL, name: string) {
  // Vite is slow to load, and listing the tests does not need it.
  const { build } = await import('vite');
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: { '@shared': fileURLToPath(new URL('../../../src-shared', import.meta.url)) } },
    build: { write: false, lib: { entry: fileURLToPath(module), name, formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

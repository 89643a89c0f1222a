import { execFile, type ExecFileException, type ExecFileOptions } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { fail, ok, orNull, type Result } from '@shared/core/result';

// This runs under plain Node, where importing `electron` starts a download that nothing can interrupt. So the package's
// files are only ever read, and its installer is run as a child.

/** The download is over 100 MB. */
export const FETCH_TIMEOUT_MS = 300_000;
const MAX_DETAIL_LENGTH = 160;

/** The folder of the `electron` package that a module would import, or null if there is none. */
export function findElectronPackage(moduleUrl: string): string | null {
  return orNull(() => dirname(createRequire(moduleUrl).resolve('electron/package.json')));
}

/** The binary, if it is already on this machine. It is looked for where the package's own `index.js` looks. */
export function findElectronBinary(packageFolder: string, env: NodeJS.ProcessEnv): string | null {
  const pathFile = join(packageFolder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : '';
  const override = env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override && !name) return null;
  const binary = override ? join(override, name || 'electron') : join(packageFolder, 'dist', name);
  return existsSync(binary) ? binary : null;
}

/** Resolves to why the installer failed, or null if it did not. */
async function runInstaller(
  packageFolder: string,
  options: ExecFileOptions & { timeout: number },
): Promise<string | null> {
  try {
    await promisify(execFile)(process.execPath, [join(packageFolder, 'install.js')], {
      ...options,
      killSignal: 'SIGKILL',
    });
    return null;
  } catch (error) {
    const { killed, code, stderr = '' } = error as ExecFileException;
    if (killed) return `its download took more than ${options.timeout / 1000} s`;
    const detail = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? `exit code ${String(code)}`;
    return `its download failed: ${detail.slice(0, MAX_DETAIL_LENGTH)}`;
  }
}

/** The binary, which is downloaded first if this is its first use; or why it cannot be had. */
export async function obtainElectronBinary(
  packageFolder: string | null,
  env: NodeJS.ProcessEnv,
  { timeoutMs = FETCH_TIMEOUT_MS, signal }: { timeoutMs?: number; signal?: AbortSignal } = {},
): Promise<Result<string, string>> {
  if (packageFolder === null) return fail('the electron package is not installed');
  const present = findElectronBinary(packageFolder, env);
  if (present !== null) return ok(present);
  if (env.ELECTRON_OVERRIDE_DIST_PATH) return fail('it is not in ELECTRON_OVERRIDE_DIST_PATH');
  const failure = await runInstaller(packageFolder, { env, signal, timeout: timeoutMs });
  const fetched = failure === null ? findElectronBinary(packageFolder, env) : null;
  return fetched === null ? fail(failure ?? 'its download left no binary') : ok(fetched);
}

import { spawn } from 'node:child_process';
import { fail, ok, type Result } from '@shared/core/result';
import { t } from '@shared/text/say';
import { onStopSignal } from '../exit';
import { readWatch } from '../page/watch';
import { findElectronBinary, findElectronPackage, obtainElectronBinary } from './binary';

/** A failure this soon means that Electron cannot run here: no display, a missing library or an unusable sandbox. */
const START_UP_MS = 10_000;
const QUIET_FETCH_MS = 3000;

function runBinary(binary: string, args: string[], stop: AbortSignal): Promise<Result<number, string>> {
  // Editors built on Electron leave this set in their terminals, and it would turn the binary into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startMs = performance.now();
  const child = spawn(binary, args, { stdio: 'inherit', env });
  stop.addEventListener('abort', () => child.kill('SIGTERM'));
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(fail(`it would not start: ${error.message}`)));
    child.on('exit', (code, signal) => {
      if (code === 0 || stop.aborted) {
        resolve(ok(code ?? 0));
        return;
      }
      const early = performance.now() - startMs < START_UP_MS;
      resolve(early ? fail(`it stopped at once with ${signal ?? `exit code ${String(code)}`}`) : ok(code ?? 1));
    });
  });
}

async function getBinary(signal: AbortSignal): Promise<Result<string, string>> {
  const packageFolder = findElectronPackage(import.meta.url);
  if (packageFolder && readWatch(process.env)?.restarted && !findElectronBinary(packageFolder, process.env)) {
    return fail('it could not be downloaded at the first start');
  }
  const notice = setTimeout(() => console.error(t('cli.fetchingElectron')), QUIET_FETCH_MS);
  const binary = await obtainElectronBinary(packageFolder, process.env, { signal });
  clearTimeout(notice);
  return binary;
}

/** Runs the game in Electron until it ends. Gives its exit code, or why Electron cannot be had. */
export async function launchElectron(appFolder: string, args: string[]): Promise<Result<number, string>> {
  const stop = new AbortController();
  const stopListening = onStopSignal(() => stop.abort());
  try {
    const binary = await getBinary(stop.signal);
    if (stop.signal.aborted) return ok(0);
    return binary.ok ? await runBinary(binary.value, [appFolder, ...args], stop.signal) : binary;
  } finally {
    stopListening();
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { setTimeout as wait } from 'node:timers/promises';
import { describeError, fail, ok, type Result } from '@shared/core/result';
import { t } from '@shared/text/say';
import { USAGE_EXIT_CODE } from '../command-line';
import { onStopSignal } from '../exit';
import { readWatch } from '../page/watch';
import { findElectronBinary, findElectronPackage, obtainElectronBinary } from './binary';

/** A failure this soon means that Electron cannot run here: no display, a missing library or an unusable sandbox. */
const START_UP_MS = 10_000;
const QUIET_FETCH_MS = 3000;
/** Chromium's words as it aborts, with and without its setuid helper beside it. */
const SANDBOX_ABORT = /SUID sandbox helper binary was found, but is not configured correctly|No usable sandbox/;
const MAX_KEPT_OUTPUT = 64 * 1024;
/** The last output can arrive after the exit. Its end is not awaited, since a child of Electron's may hold it open. */
const LAST_OUTPUT_MS = 200;

function explainSandbox(binary: string): string {
  const quoted = (path: string): string => `'${path.replaceAll("'", String.raw`'\''`)}'`;
  return t('cli.noSandbox', { binary: quoted(binary), helper: quoted(join(dirname(binary), 'chrome-sandbox')) });
}

async function runBinary(binary: string, args: string[], stop: AbortSignal): Promise<Result<number, string>> {
  // Editors built on Electron leave this set in their terminals, and it would turn the binary into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startMs = performance.now();
  const child = spawn(binary, args, { stdio: ['inherit', 'inherit', 'pipe'], env });
  let firstOutput = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    if (firstOutput.length < MAX_KEPT_OUTPUT) firstOutput += text;
    process.stderr.write(text);
  });
  stop.addEventListener('abort', () => child.kill('SIGTERM'));
  try {
    await once(child, 'exit');
  } catch (error) {
    return fail(`it would not start: ${describeError(error)}`);
  }
  const { exitCode, signalCode } = child;
  const early = performance.now() - startMs < START_UP_MS;
  await Promise.race([finished(child.stderr), wait(LAST_OUTPUT_MS)]);
  // A usage error is the game's own answer, and would be the same in the browser.
  if (exitCode === 0 || exitCode === USAGE_EXIT_CODE || stop.aborted) return ok(exitCode ?? 0);
  if (SANDBOX_ABORT.test(firstOutput)) {
    console.error(explainSandbox(binary));
    return fail('its sandbox cannot start');
  }
  return early ? fail(`it stopped at once with ${signalCode ?? `exit code ${String(exitCode)}`}`) : ok(exitCode ?? 1);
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

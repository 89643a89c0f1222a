import { describeError } from '@shared/core/result';
import { t } from '@shared/text/say';

/** How long the goodbyes may take, and then the last output, before the process ends without them. */
export const EXIT_STEP_TIMEOUT_MS = 5000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function flushed(stream: NodeJS.WritableStream): Promise<void> {
  return new Promise((resolve) => stream.write('', () => resolve()));
}

async function withinDeadline(step: Promise<unknown>): Promise<boolean> {
  const late = new Promise<boolean>((resolve) => setTimeout(resolve, EXIT_STEP_TIMEOUT_MS, false));
  return Promise.race([step.then(() => true), late]);
}

/**
 * Makes the function that leaves properly and ends the process, once however often it is called. Steam's callback
 * timer cannot be stopped, so the process would never end by itself.
 */
export function createExit(
  close: () => Promise<void>,
  exit: (code: number) => void = (code) => process.exit(code),
): (code?: number) => void {
  let leaving = false;
  async function leave(code: number): Promise<void> {
    let exitCode = code;
    try {
      if (!(await withinDeadline(close()))) throw new Error(`it took more than ${EXIT_STEP_TIMEOUT_MS / 1000} s`);
    } catch (error) {
      console.error(t('cli.couldNotLeave', { detail: describeError(error) }));
      exitCode ||= 1;
    }
    await withinDeadline(Promise.all([flushed(process.stdout), flushed(process.stderr)]));
    exit(exitCode);
  }
  return (code = 0) => {
    if (leaving) return;
    leaving = true;
    // A turn of the event loop lets the request that asked to quit be answered first.
    setImmediate(() => void leave(code));
  };
}

/** Returns the function that stops listening. */
export function onStopSignal(listener: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of STOP_SIGNALS) process.on(signal, listener);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, listener);
  };
}

/** Nobody reading our output, as after `| head -1`, is no reason to crash in the middle of a game. */
export function tolerateClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

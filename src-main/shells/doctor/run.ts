// Steam is examined in a child process. Its library prints as it pleases, and can block or abort where no timer or
// `catch` would help. The parent captures that output, enforces the timeouts, and always prints a verdict.
import { spawn } from 'node:child_process';
import { setTimeout as wait } from 'node:timers/promises';
import { describeError } from '@shared/core/result';
import { message, type MessageCode, type MessageValues } from '@shared/text/message';
import { t } from '@shared/text/say';
import { onStopSignal } from '../exit';
import { Examination, STEP_TIMEOUT_MS } from './examination';
import type { Finding } from './finding';

const CHILD_VARIABLE = 'MOONSHOT_DERBY_EXAMINING';
const SILENCE_TIMEOUT_MS = STEP_TIMEOUT_MS + 7000;
/** Time for Steam to hear that the lobby was left. */
const LINGER_MS = 300;
const MAX_OUTPUT_LENGTH = 2000;
const MAX_OUTPUT_LINES = 3;

/** How to start this program again, as the child that examines Steam. */
export interface Examiner {
  args: string[];
  env?: NodeJS.ProcessEnv;
}

/** For a program that runs under plain Node. */
export const NODE_EXAMINER: Examiner = { args: [...process.execArgv, process.argv[1] ?? '', 'doctor'] };

export function isExaminer(): boolean {
  return Boolean(process.env[CHILD_VARIABLE]);
}

function failed(problem: MessageCode, mend: MessageCode, values: MessageValues = {}): Finding {
  return { type: 'failed', problem: message(problem, values), mend: message(mend) };
}

/** The child's whole work. Returns its exit code. */
export async function examine(appFolder: string, packaged = false): Promise<number> {
  const send = (finding: Finding): void => void process.send?.(finding, () => undefined);
  const examination = new Examination(appFolder, (type, text) => send({ type, text }), packaged);
  const verdict = await new Promise<Finding>((resolve) => {
    const interrupt = (): void => resolve(failed('doctor.interrupted', 'doctor.interrupted.mend'));
    onStopSignal(interrupt);
    process.on('message', interrupt).on('disconnect', interrupt);
    examination.run().then(
      (result) => resolve(result.ok ? { type: 'usable' } : { type: 'failed', ...result.error }),
      (error: unknown) => resolve(failed('doctor.crashed', 'doctor.restart.mend', { how: describeError(error) })),
    );
  });
  send(verdict);
  examination.leave();
  await wait(LINGER_MS);
  // A lobby that was still being made may have come by now.
  examination.leave();
  return 0;
}

/** Passes on each finding as it comes, and resolves once the child has gone. */
export function supervise(
  { args, env }: Examiner,
  onFinding: (finding: Extract<Finding, { text: unknown }>) => void,
): Promise<{ verdict: Finding; noise: string }> {
  // `fork` cannot start the packaged program, whose `runAsNode` fuse is off. Chromium keeps descriptor 3 for itself.
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'pipe', 'ignore', 'ipc'],
    env: { ...process.env, ...env, [CHILD_VARIABLE]: '1' },
  });
  let verdict: Finding | null = null;
  let noise = '';
  const watchdog = setTimeout(() => {
    verdict ??= failed('doctor.hung', 'doctor.restart.mend', { seconds: SILENCE_TIMEOUT_MS / 1000 });
    child.kill('SIGKILL');
  }, SILENCE_TIMEOUT_MS);
  // On Windows a signal would end the child before it could leave its lobby.
  const stopListening = onStopSignal(() => child.send('stop', () => undefined));
  for (const output of [child.stdout, child.stderr])
    output?.setEncoding('utf8').on('data', (text: string) => (noise = (noise + text).slice(-MAX_OUTPUT_LENGTH)));
  child.on('message', (finding: Finding) => {
    if (verdict) return;
    watchdog.refresh();
    if ('text' in finding) onFinding(finding);
    else verdict = finding;
  });
  return new Promise((resolve) => {
    const end = (how: string): void => {
      clearTimeout(watchdog);
      stopListening();
      resolve({ verdict: verdict ?? failed('doctor.crashed', 'doctor.restart.mend', { how }), noise });
    };
    child.on('error', (error) => end(error.message));
    // Not `close`, which would wait for any program that Steam's library has started with the same output.
    child.on('exit', (code, signal) => setTimeout(end, LINGER_MS / 3, signal ?? String(code)));
  });
}

/** `moonshot-derby doctor`. Returns the exit code. */
export async function runDoctor(appFolder: string): Promise<number> {
  if (isExaminer()) return examine(appFolder);
  const { verdict, noise } = await supervise(NODE_EXAMINER, ({ type, text }) =>
    console.log(t(type === 'ok' ? 'doctor.ok' : 'doctor.note', { text })),
  );
  if (verdict.type !== 'failed') {
    console.log(`\n${t('doctor.usable')}`);
    return 0;
  }
  console.log(t('doctor.failed', { text: verdict.problem }));
  const lines = noise.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  for (const text of lines.slice(-MAX_OUTPUT_LINES)) console.log(t('doctor.noise', { text }));
  console.log(`\n${t('doctor.mend', { text: verdict.mend })}`);
  return 1;
}

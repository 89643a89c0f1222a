import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Report } from '../../src-main/shells/headless/report';
import { withoutRealSteam } from '../../tools/children';
import { CLI_FILE } from '../../tools/paths';

// Real game processes from `dist`, for vitest and Playwright alike. Call `stopAll` after each test.

export type { Report };

/** Only a failing test waits this long, so it is set for a loaded machine. */
const WAIT_TIMEOUT_MS = 60_000;
const MAX_TRANSCRIPT_LINES = 12;

export interface GameOptions {
  name?: string;
  /** A new temporary folder if left out. Pass an earlier game's `profile` to start that player again. */
  profile?: string;
  /** Merged into the environment: a Practice Steam account's `env`, for one. Without that, the game gets `--no-steam`. */
  env?: Record<string, string>;
  args?: string[];
  /** Runs the game inside this network namespace, which the test has made. Only then is `--loopback` left out. */
  namespace?: string;
  /** The command that starts an installed game, in place of the one in `dist`. */
  installed?: string[];
}

export interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
}

const started = new Set<TestProcess>();
const folders = new Set<string>();

/** A folder that `stopAll` removes. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'moonshot-test-'));
  folders.add(folder);
  return folder;
}

/** Any program, with what it printed kept for waiting on and for explaining a failure. */
export class TestProcess {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  /** Every line of standard output so far. */
  readonly lines: string[] = [];
  stderr = '';
  private ending: Ending | null = null;
  private readonly transcript: string[] = [];
  private readonly waiters = new Set<() => void>();

  constructor(
    readonly label: string,
    [program, ...args]: string[],
    env: Record<string, string | undefined> = {},
  ) {
    // With this variable set, the real `electron` package never starts its download, whatever reaches it.
    const noDownload = { ELECTRON_OVERRIDE_DIST_PATH: join(tmpdir(), 'moonshot-no-electron') };
    this.child = spawn(program, args, { env: { ...process.env, ...noDownload, ...env } });
    started.add(this);
    this.child.stdin.on('error', () => this.note('(its input is closed)'));
    this.child.on('error', (error) => this.note(`(${error.message})`));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr += text;
      this.wake();
    });
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      this.lines.push(line);
      this.onLine(line);
      this.wake();
    });
    this.ended = new Promise((resolve) => {
      this.child.on('close', (code, signal) => {
        this.ending = { code, signal };
        this.wake();
        resolve(this.ending);
      });
    });
  }

  /** Sends each as a line of input. */
  send(...lines: string[]): void {
    for (const line of lines) {
      this.note(`> ${line.slice(0, 200)}`);
      this.child.stdin.write(`${line}\n`);
    }
  }

  /** Resolves to what `look` gives, once that is truthy. It looks now, and after everything that the process prints. */
  until<Found>(what: string, look: () => Found, timeoutMs = WAIT_TIMEOUT_MS): Promise<NonNullable<Found>> {
    // Made here, so that its stack names the line of the test.
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const settle = (outcome: () => void) => {
        clearTimeout(timer);
        this.waiters.delete(check);
        outcome();
      };
      const giveUp = (why: string) => {
        const everyone = [...started].map((other) => other.describe()).join('\n');
        failure.message = `${this.label} ${why} while the test waited for: ${what}\n${everyone}`;
        settle(() => reject(failure));
      };
      const check = () => {
        try {
          const found = look();
          if (found) settle(() => resolve(found));
          else if (this.ending) giveUp('ended');
        } catch (error) {
          giveUp(`made the check throw (${String(error)})`);
        }
      };
      const timer = setTimeout(() => giveUp(`took over ${timeoutMs / 1000} s`), timeoutMs);
      this.waiters.add(check);
      check();
    });
  }

  /** Waits for the process to end by itself. */
  exit(): Promise<Ending> {
    return this.until('its exit', () => this.ending);
  }

  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<Ending> {
    this.note(`(sent ${signal})`);
    this.child.kill(signal);
    return this.exit();
  }

  describe(): string {
    const fate = this.ending ? `ended by ${this.ending.signal ?? `exit code ${this.ending.code}`}` : 'running';
    const parts = [...this.transcript, `last line: ${this.lines.at(-1) ?? '(none)'}`];
    if (this.stderr) parts.push(`standard error: ${this.stderr.slice(-2000)}`);
    return [`--- ${this.label} (${fate})`, ...parts].join('\n  ');
  }

  protected onLine(line: string): void {
    this.note(line.slice(0, 200));
  }

  protected note(text: string): void {
    this.transcript.push(text);
    this.transcript.splice(0, this.transcript.length - MAX_TRANSCRIPT_LINES);
  }

  private wake(): void {
    for (const check of [...this.waiters]) check();
  }
}

class Game extends TestProcess {
  readonly profile: string;

  constructor(
    command: string[],
    { name, profile = temporaryFolder(), env, args = [], namespace, installed }: GameOptions,
  ) {
    if (!installed && !existsSync(CLI_FILE)) throw new Error('There is no build to test: run "npm run build" first');
    const program = [...(installed ?? [process.execPath, CLI_FILE]), ...command, '--profile', profile];
    if (name !== undefined) program.push('--name', name);
    const confined = namespace ? ['ip', 'netns', 'exec', namespace, ...program] : [...program, '--loopback'];
    // Node 20 reads every certificate at its start if this is set, and the game speaks no TLS.
    super(name ?? command[0], [...confined, ...withoutRealSteam(args, env ?? {})], { NODE_EXTRA_CA_CERTS: '', ...env });
    this.profile = profile;
  }
}

export class BrowserGame extends Game {
  /** It holds the token, so add to its query with `&`. */
  get url(): string {
    return this.lines.find((line) => line.startsWith('http://')) ?? '';
  }
}

export class HeadlessPlayer extends Game {
  /** Every state that it has printed, and the words of every `{"error":…}`. */
  readonly states: Report[] = [];
  readonly errors: string[] = [];

  /** The newest state. */
  get state(): Report {
    return this.states[this.states.length - 1];
  }

  /** Resolves to the newest state, once that passes the test. */
  waitFor(test: (state: Report) => unknown, timeoutMs?: number): Promise<Report> {
    return this.until(String(test), () => (this.states.length > 0 && test(this.state) ? this.state : null), timeoutMs);
  }

  /** Sends a line that should be refused, and resolves to the words of the refusal. */
  refusalOf(line: string): Promise<string> {
    const before = this.errors.length;
    this.send(line);
    return this.until(`an error for "${line.slice(0, 60)}"`, () => this.errors[before]);
  }

  quit(): Promise<Ending> {
    this.send('quit');
    return this.exit();
  }

  /** A line that is not JSON throws, and so fails the test: the contract allows nothing else on standard output. */
  protected override onLine(line: string): void {
    const printed = JSON.parse(line) as Report | { error: string };
    if ('error' in printed) {
      this.errors.push(printed.error);
      this.note(line);
    } else {
      if (printed.status !== this.states.at(-1)?.status) this.note(`status: ${printed.status}`);
      this.states.push(printed);
    }
  }
}

/** Resolves once the page is being served. */
export async function startBrowserGame(options: GameOptions = {}): Promise<BrowserGame> {
  const game = new BrowserGame(['browser', '--no-open'], options);
  await game.until('its URL', () => game.url);
  return game;
}

/** Resolves once the first state has been printed. */
export async function startHeadless(options: GameOptions = {}): Promise<HeadlessPlayer> {
  const player = new HeadlessPlayer(['headless'], options);
  await player.until('its first state', () => player.states.length);
  return player;
}

/** Ends every process that was started here, and removes every temporary folder. */
export async function stopAll(): Promise<void> {
  // A game is killed outright. Any other program is asked, so that it can end its own children.
  await Promise.all(
    [...started].map((each) => each.kill(each instanceof Game ? 'SIGKILL' : 'SIGTERM').catch(() => each.kill())),
  );
  started.clear();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  folders.clear();
}

// A test runner that is interrupted skips its hooks.
process.on('exit', () => {
  for (const each of started) each.child.kill('SIGTERM');
});

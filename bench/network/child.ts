import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { nowMs } from './clock';
import type { Call, FromChild, Sight } from './processes/serve';

const PATIENCE_MS = 12_000;
const LOOK_MS = 20;

type Method = (...values: never[]) => unknown;

/** One process of the benchmark, and all that it has shown. */
export class Child<Calls extends { [Name in keyof Calls]: Method } = object> {
  readonly sights: Sight[] = [];
  readonly heardFrom = new Set<number>();
  readonly ready: Promise<unknown>;
  /** Where it listens now. */
  port = 0;
  private readonly process: ChildProcess;
  private readonly exited: Promise<unknown>;
  private readonly answers: ((answer: Extract<FromChild, { type: 'answer' }>) => void)[] = [];

  constructor(
    readonly name: string,
    program: string,
    onListening: (port: number) => void = () => undefined,
  ) {
    // Standard output is kept for the figures.
    this.process = fork(program, { execArgv: [], serialization: 'advanced', stdio: ['ignore', 2, 2, 'ipc'] });
    this.exited = once(this.process, 'exit');
    this.ready = this.whileAlive(once(this.process, 'message'));
    this.process.on('message', (message: FromChild) => {
      if (message.type === 'answer') this.answers[message.id]?.(message);
      if (message.type === 'sights') this.sights.push(...message.sights);
      if (message.type === 'heardFrom') this.heardFrom.add(message.port);
      if (message.type === 'listening') onListening((this.port = message.port));
    });
  }

  call<Name extends keyof Calls & string>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return this.whileAlive(
      new Promise((resolve, reject) => {
        this.process.send({ id: this.answers.length, name, values } satisfies Call);
        this.answers.push(({ value, error }) => {
          if (error === undefined) resolve(value as Awaited<ReturnType<Calls[Name]>>);
          else reject(new Error(`${this.name} could not ${name}: ${error}`));
        });
      }),
    );
  }

  between(fromMs: number, toMs = Infinity): Sight[] {
    return this.sights.filter(({ atMs }) => atMs >= fromMs && atMs <= toMs);
  }

  /** The first sight from that time on that passes the test. */
  async shows(what: string, fromMs: number, test: (sight: Sight) => boolean): Promise<Sight> {
    const untilMs = nowMs() + PATIENCE_MS;
    while (nowMs() < untilMs) {
      const sight = this.between(fromMs).find(test);
      if (sight) return sight;
      await wait(LOOK_MS);
    }
    throw new Error(`${this.name} never showed ${what}. It last showed ${JSON.stringify(this.sights.at(-1))}`);
  }

  async stop(): Promise<void> {
    this.process.kill('SIGKILL');
    await this.exited;
  }

  private whileAlive<Value>(work: Promise<Value>): Promise<Value> {
    return Promise.race([work, this.exited.then(() => Promise.reject(new Error(`${this.name} exited`)))]);
  }
}

/** How long after `fromMs` the last of them showed it. */
export async function untilAllShow(
  children: readonly Pick<Child, 'shows'>[],
  what: string,
  fromMs: number,
  test: (sight: Sight) => boolean,
): Promise<number> {
  const sights = await Promise.all(children.map((child) => child.shows(what, fromMs, test)));
  return Math.max(...sights.map(({ atMs }) => atMs)) - fromMs;
}

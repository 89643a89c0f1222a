import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';
import type { CareerFigures } from './career';
import type { RunFigures, Trial } from './trial';

/** The innings' targets were fitted to win rates on the seeds below this offset, so runs that can be lost are played above it. */
const WHOLE_RUN_SEEDS = 1_000_000;

/** Plays trials on every core, each once however many targets ask for it. */
export class Runner {
  private readonly pool = new Tinypool({
    filename: new URL('worker.ts', import.meta.url).href,
    runtime: 'child_process',
    execArgv: process.execArgv,
    maxThreads: availableParallelism(),
  });
  private readonly played = new Map<string, Promise<RunFigures[]>>();

  constructor(
    private readonly firstSeed: number,
    readonly runs: number,
  ) {}

  /** For a figure that is taken over all five parks. */
  get runsInEachPark(): number {
    return Math.ceil(this.runs / 2);
  }

  /** Trials in one `series` share their seeds, and so their deals, cards and timing errors. */
  play(trial: Trial, series = 0, runs = this.runs): Promise<RunFigures[]> {
    const key = JSON.stringify([trial, series, runs]);
    const first = this.firstSeed + (trial.length === 'run' ? WHOLE_RUN_SEEDS : 0) + series * 100_000;
    const seeds = Array.from({ length: runs }, (_, index) => first + index);
    const figures =
      this.played.get(key) ??
      Promise.all(seeds.map((seed) => this.pool.run({ trial, seed }, { name: 'play' }) as Promise<RunFigures>));
    this.played.set(key, figures);
    return figures;
  }

  career(index: number): Promise<CareerFigures> {
    return this.pool.run(this.firstSeed + index, { name: 'simulateCareer' }) as Promise<CareerFigures>;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

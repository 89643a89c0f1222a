import type { BackendId } from '@shared/bridge/settings';
import { seededRandom } from '@shared/core/random';
import { DERBY_SIMULATION } from '../../src-main/derby/simulation';
import { lobbyIdOf } from '../../src-main/transport/steam/code';
import { Scheduler } from '../../tools/practice-steam/model/scheduler';
import { QUICK_QUIRKS, type Quirks, SteamWorld } from '../../tools/practice-steam/world';
import { SUBNET } from './fake-network';
import { Machine, type MachineOptions } from './machine';
import { Wires } from './wires';

/** Enough turns of the microtask queue for the app's longest chain of promises. */
const MICROTASK_TURNS = 12;
const LOOK_EVERY_MS = 10;

export { BACKENDS } from '@shared/bridge/settings';

export interface WorldOptions {
  seed?: number;
  /** Laid over `QUICK_QUIRKS`, since most scenarios are told on both backends. `DEFAULT_QUIRKS` is a realistic Steam. */
  quirks?: Partial<Quirks>;
  simulation?: typeof DERBY_SIMULATION;
  grainMs?: number;
}

/** The real rules, with a run that is won after this many frames. */
export function shortDerby(frames: number): typeof DERBY_SIMULATION {
  const step = (state, inputs) => {
    DERBY_SIMULATION.step(state, inputs);
    if (state.frame >= frames) Object.assign(state, { result: 'won', phase: 'over', pause: null });
  };
  return { ...DERBY_SIMULATION, step };
}

/** Any number of machines in virtual time. The same seed and story always give the same history. */
export class World {
  readonly scheduler = new Scheduler(0);
  readonly machines: Machine[] = [];
  readonly random;
  readonly wires: Wires;
  readonly steam: SteamWorld;
  readonly simulation;
  readonly grainMs;
  promisesPending = false;

  constructor(
    readonly backend: BackendId,
    { seed = 1, quirks, simulation = DERBY_SIMULATION, grainMs = 8 }: WorldOptions = {},
  ) {
    [this.random, this.simulation, this.grainMs] = [seededRandom(seed), simulation, grainMs];
    this.wires = new Wires(this.random);
    const carrier = ({ from, to }) => {
      const [sender, receiver] = [from, to].map((id) => this.machines.find((machine) => machine.steamId === id));
      return this.wires.isCut(sender, receiver) ? 'unreachable' : this.wires.delaysMs(sender, receiver);
    };
    this.steam = new SteamWorld({ seed, quirks: { ...QUICK_QUIRKS, ...quirks }, carrier, deliverInvites: true });
  }

  get nowMs() {
    return this.scheduler.nowMs;
  }

  machineAt(host, asker) {
    return host === '127.0.0.1' ? asker : this.machines.find((machine) => machine.ip === host);
  }

  async add(label: string, options: MachineOptions = {}) {
    const machine = new Machine(this, label, SUBNET + (this.machines.length + 1), options);
    this.machines.push(machine);
    return machine.start();
  }

  async run(durationMs: number) {
    const { scheduler } = this;
    const endMs = this.nowMs + durationMs;
    do {
      if (this.promisesPending) {
        this.promisesPending = false;
        for (let turn = 0; turn < MICROTASK_TURNS; turn++) await null;
      }
      const nextMs = Math.min(endMs, scheduler.nextDueMs);
      this.steam.advance(nextMs);
      scheduler.advance(nextMs);
    } while (this.nowMs < endMs || this.promisesPending);
  }

  /** Runs until something holds, and returns how long that took. */
  async until(holds: () => unknown, timeoutMs = 20_000) {
    const startMs = this.nowMs;
    while (!holds()) {
      if (this.nowMs - startMs >= timeoutMs) throw new Error(`Never came true: ${holds}\n${this.describe()}`);
      await this.run(LOOK_EVERY_MS);
    }
    return this.nowMs - startMs;
  }

  describe() {
    const line = ({ label, status, seats, notice, log }) =>
      `${label} ${status} [${seats}] ${notice}: ${log.slice(-8).join(' | ')}`;
    return this.machines.map(line).join('\n');
  }

  async host(host: Machine) {
    await host.do('host');
    await this.until(() => host.status === 'hosting');
    return host.table.code;
  }

  async join(guest: Machine, host: Machine, watch = false) {
    await guest.do('join', { code: host.table.code, watch });
    await this.until(() => guest.status === (watch ? 'watching' : 'joined'));
  }

  /** A lobby whose host is the first of these labels. Everyone has had time to meet everyone else. */
  async lobby(labels: string, options: Record<string, MachineOptions> = {}) {
    const table: Machine[] = [];
    for (const label of labels) {
      table.push(await this.add(label, options[label]));
      await (table.length === 1 ? this.host(table[0]) : this.join(table.at(-1), table[0]));
    }
    await this.run(1500);
    return table;
  }

  /** A lobby, then a run that is a second old, with everyone on autoplay. */
  async playing(labels: string, settings = {}, options: Record<string, MachineOptions> = {}) {
    const table = await this.lobby(labels, options);
    for (const machine of table) await machine.do('autoplay', { on: true });
    await table[0].do('start', { seed: 7, ...settings });
    await this.until(() => table.every((machine) => machine.frame > 60));
    return table;
  }

  /** Steam's own record of the lobby behind a code. */
  steamLobby(code: string) {
    return this.steam.lobby(lobbyIdOf(code).value);
  }

  /** The names in `P0` to `P3`, null for a cleared key. */
  seatKeys(code: string) {
    const data = this.steamLobby(code)?.data ?? {};
    const ids = [0, 1, 2, 3].map((seat) => data[`p${seat}`] || data[`P${seat}`]);
    return ids.map((id) => (id ? this.machines.find((machine) => machine.steamId === id).name : null));
  }
}

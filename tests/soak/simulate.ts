import assert from 'node:assert/strict';
import { say } from '@shared/text/say';
import { DEFAULT_QUIRKS } from '../../tools/practice-steam/world';
import { BACKENDS, World } from '../support/world';
import { assertInvariants, assertNothingLeaked, disagreement } from './invariants';
import { GAMES } from './games';
import { FrameLog } from './frame-log';
import { injectFault, playAlong, type Scene } from './faults';
import { Sleepers } from './sleepers';

const LOOK_MS = 200;
const TROUBLE_MS = 24_000;
/** Longer than any one of the session's own deadlines, with a change of host to follow. */
const HEALING_MS = 90_000;
const STEADY_LOOKS = 5;
/** Processes run at 30 Hz here, which is all that the network needs. */
const GRAIN_MS = 33;

class Simulation {
  readonly story: string[] = [];
  readonly frameLog: FrameLog;
  readonly sleepers = new Sleepers();
  readonly world: World;
  readonly scene: Scene;

  constructor(
    seed: number,
    private readonly game,
  ) {
    this.frameLog = new FrameLog(game);
    const linkSetupMs = [[0, 0], [500, 3000], DEFAULT_QUIRKS.linkSetupMs][seed % 3];
    const quirks = { crashLingerMs: seed % 10 === 1 ? 30_000 : 3000, linkSetupMs };
    const world = (this.world = new World(BACKENDS[seed % BACKENDS.length], { seed, quirks, grainMs: GRAIN_MS }));
    const between = (low, high) => low + world.random() * (high - low);
    this.scene = {
      world,
      codes: [],
      healsAtMs: 0,
      between,
      pick: (items) => items[Math.floor(between(0, items.length))],
    };
  }

  async pass() {
    const { world, scene } = this;
    await world.run(LOOK_MS);
    for (const machine of world.machines.filter(({ process }) => process.alive)) {
      const [status, serial] = [machine.status, machine.state.log.at(-1)?.serial ?? 0];
      const { log, table } = await machine.look();
      for (const line of log.filter((each) => each.serial > serial))
        this.tell(`  ${machine.label}: ${say(line.message)}`);
      if (machine.status !== status) this.tell(`  ${machine.label} is ${machine.status}`);
      if (table && !scene.codes.includes(table.code)) scene.codes.push(table.code);
    }
    assertInvariants(world);
    this.sleepers.assertTheyYield(world);
    await playAlong(scene);
  }

  tell(line) {
    this.story.push(`${(this.world.nowMs / 1000).toFixed(1).padStart(5)} ${line}`);
  }

  async gather() {
    const { world, scene, frameLog } = this;
    const { createApp } = this.game;
    const labels = 'ABCDEF'.slice(0, Math.floor(scene.between(2.6, 7)));
    for (const label of labels) {
      const simulation = frameLog.rulesFor(() => world.machines.find((machine) => machine.label === label));
      const [draws, stranger, flatApi] = [world.random() < 0.3, world.random() < 0.3, world.random() < 0.85];
      await world.add(label, { page: false, dev: true, draws, stranger, flatApi, simulation, createApp });
    }
    const [host, ...others] = world.machines;
    await host.do('host');
    while (host.status !== 'hosting') await this.pass();
    for (const guest of others.slice(0, 3)) await guest.do('join', { code: host.table.code });
    // Most slow tables get the time to gather.
    const gatheredAtMs =
      world.nowMs + (world.backend === 'steam' ? scene.between(0.5, 1.2) * world.steam.quirks.linkSetupMs[1] : 0);
    while (world.nowMs < gatheredAtMs) await this.pass();
    for (let looks = scene.between(0, 8); looks > 0; looks--) await this.pass();
    if (world.random() < 0.7) await host.do('start');
  }

  async trouble() {
    const { world, scene } = this;
    const chance = scene.between(0.08, 0.45);
    for (scene.healsAtMs = world.nowMs + TROUBLE_MS; world.nowMs < scene.healsAtMs;) {
      while (world.random() < chance) this.tell(await injectFault(scene));
      await this.pass();
    }
  }

  async heal() {
    const { world, frameLog } = this;
    this.tell('everything heals');
    world.wires.heal();
    world.wires.distanceMs.clear();
    world.wires.weather = { latencyMs: 20, jitterMs: 5, loss: 0, duplication: 0 };
    const endMs = world.nowMs + HEALING_MS;
    for (let steady = 0; steady < STEADY_LOOKS;) {
      const before = new Map(frameLog.steps);
      await this.pass();
      const asleep = world.machines.some(({ process }) => process.alive && process.frozen);
      const fault = asleep ? 'someone is asleep' : disagreement(world, frameLog, before);
      if (fault && world.nowMs > endMs) assert.fail(fault);
      steady = fault ? 0 : steady + 1;
    }
  }

  async close() {
    const { world } = this;
    for (const machine of world.machines) if (machine.process.alive) void machine.app.close();
    // A place in a lobby that Steam keeps for a player who dropped is Steam's to clear.
    await world.run(world.backend === 'steam' ? world.steam.quirks.crashLingerMs + 1000 : 1000);
    assertNothingLeaked(world);
  }
}

/** Plays one seed: a table gathers, suffers, heals and must agree. Even seeds are on LOCAL, odd ones on Steam. */
export async function simulate(seed: number, game = 'derby') {
  const simulation = new Simulation(seed, GAMES[game]);
  let failure = null;
  try {
    await simulation.gather();
    await simulation.trouble();
    await simulation.heal();
    await simulation.close();
  } catch (error) {
    failure = error instanceof assert.AssertionError ? error.message.split('\n')[0] : error.stack;
  }
  return { failure, story: simulation.story, framesCompared: simulation.frameLog.framesCompared };
}

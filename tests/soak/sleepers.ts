import assert from 'node:assert/strict';
import { SLEEPER_YIELDS_MS } from '../../src-main/session/limits';
import type { Machine } from '../support/machine';
import type { World } from '../support/world';

/** Follows who hosts, and since when, to check that a host who slept never wins the table back from its successor. */
export class Sleepers {
  private readonly hosts = new Map<Machine, { sinceMs: number; session: number; tableId: number }>();

  assertTheyYield(world: World) {
    const before = new Map(this.hosts);
    for (const machine of world.machines) {
      const tenure = before.get(machine);
      const sameSession = machine.process.alive && tenure?.session === machine.sessions;
      if (machine.process.alive && machine.status === 'hosting' && machine.listing) {
        if (!sameSession)
          this.hosts.set(machine, { sinceMs: world.nowMs, session: machine.sessions, tableId: machine.listing.id });
      } else {
        this.hosts.delete(machine);
      }
    }
    for (const [loser, tenure] of before) {
      const yielded = loser.process.alive && tenure.session === loser.sessions && loser.table && !this.hosts.has(loser);
      if (!yielded || world.nowMs - loser.process.disturbedAtMs < SLEEPER_YIELDS_MS + 15_000) continue;
      const rivals = [...this.hosts].filter(([, { tableId }]) => tableId === tenure.tableId);
      if (rivals.length !== 1) continue;
      const [[winner, { sinceMs }]] = rivals;
      const { longSleepAtMs, disturbedAtMs } = winner.process;
      // One who is still asleep has won nothing: the real winner left within the same look.
      if (winner.process.frozen) continue;
      const replacedInSleep =
        sinceMs <= longSleepAtMs && longSleepAtMs < tenure.sinceMs && tenure.sinceMs < disturbedAtMs;
      const stillYields =
        world.nowMs - disturbedAtMs < SLEEPER_YIELDS_MS / 2 && !winner.listing.removed.includes(loser.id);
      assert.ok(
        !replacedInSleep || !stillYields,
        `${loser.label} gave the table back to ${winner.label}, who had slept`,
      );
    }
  }
}

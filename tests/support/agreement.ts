import { expect } from 'vitest';
import type { Machine } from './machine';
import type { World } from './world';

/** Plays on for a while, and expects all of them to advance with the same hash at every check that they share. */
export async function expectInStep(world: World, machines: Machine[], durationMs = 3000) {
  const startFrame = Math.max(...machines.map((machine) => machine.frame));
  const hashes = new Map<number, Map<Machine, string>>();
  for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += 100) {
    await world.run(100);
    for (const machine of machines) {
      const { check } = machine.renderState;
      if (check) hashes.set(check.frame, (hashes.get(check.frame) ?? new Map()).set(machine, check.hash));
    }
  }
  const shared = [...hashes].filter(([frame, seen]) => frame > startFrame && seen.size === machines.length);
  expect(shared.length, world.describe()).toBeGreaterThan(0);
  for (const [frame, seen] of shared) expect(new Set(seen.values()).size, `frame ${frame}`).toBe(1);
}

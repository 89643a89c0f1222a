import assert from 'node:assert/strict';
import { mix } from '@shared/core/hash';
import type { Machine } from '../support/machine';

/** Every frame that any peer confirms, by the host that it was confirmed under. Two that differ end the seed. */
export class FrameLog {
  /** How many steps each machine has confirmed. */
  readonly steps = new Map<Machine, number>();
  /** Each machine's confirmed state. */
  private readonly states = new Map<Machine, unknown>();
  framesCompared = 0;
  private readonly tenures = new Map<string, number[]>();

  constructor(private readonly game) {}

  hasResult(machine: Machine) {
    return this.states.has(machine) && this.game.simulation.isOver(this.states.get(machine));
  }

  /** The rules for one machine, with its confirmed frames written here. */
  rulesFor(machineOf: () => Machine) {
    const { simulation: rules, seedOf } = this.game;
    const digest = (state, inputs) => inputs.reduce((hash, input) => mix(hash, input ?? -1), this.game.digest(state));
    const predictions = new WeakSet();
    const unfiled = [];
    const clone = (state) => {
      const copy = rules.clone(state);
      predictions.add(copy);
      return copy;
    };
    const step = (state, inputs) => {
      const { frame } = state;
      rules.step(state, inputs);
      if (predictions.has(state)) return;
      const machine = machineOf();
      this.states.set(machine, state);
      this.steps.set(machine, (this.steps.get(machine) ?? 0) + 1);
      if (state.frame > frame) unfiled.push([seedOf(state), state.frame, digest(state, inputs)]);
      // The table that these frames belong under is published at the end of the update that stepped them.
      machine.onPoll ??= () => this.file(machine, unfiled.splice(0));
    };
    const restore = (bytes) => {
      const state = rules.restore(bytes);
      this.states.set(machineOf(), state);
      return state;
    };
    return { ...rules, clone, step, restore };
  }

  private file({ listing, label, world }: Machine, frames) {
    const host = listing && world.machines.find((machine) => machine.id === listing.seats[0]);
    for (const [seed, frame, value] of host ? frames : []) {
      // A host who left or crashed has forgotten its epochs, and may reach the same one again on the other side of a split.
      const tenure = `run ${seed} under ${host.label} in epoch ${listing.epoch} of its session ${host.sessions}`;
      if (!this.tenures.has(tenure)) this.tenures.set(tenure, []);
      const known = this.tenures.get(tenure);
      if (known[frame] !== undefined) this.framesCompared++;
      if ((known[frame] ??= value) !== value) assert.fail(`${label} disagrees on frame ${frame} of ${tenure}`);
    }
  }
}

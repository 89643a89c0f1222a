import assert from 'node:assert/strict';
import { mix } from '@shared/core/hash';
import type { GameState } from '@shared/game/state';
import type { Machine } from '../support/machine';
import { shortDerby } from '../support/world';

/** Long enough for a pitch to be hit and a newcomer to be let in, and short enough for several runs in one seed. */
const RUN_FRAMES = 660;

/** Much cheaper than the state's hash, so that it can be taken on every frame. The game compares the rest itself. */
function digest(state, inputs) {
  let hash = state.pitch.touches.length;
  for (const input of inputs) hash = mix(hash, input ?? -1);
  for (const player of state.players) hash = mix(hash, (player.x + player.y) * 4096);
  return hash;
}

/** Every frame that any peer confirms, by the host that it was confirmed under. Two that differ end the seed. */
export class Ledger {
  /** How many steps each machine has confirmed. */
  readonly steps = new Map<Machine, number>();
  /** Each machine's confirmed state. */
  readonly states = new Map<Machine, GameState>();
  framesCompared = 0;
  private readonly reigns = new Map<string, number[]>();

  /** The rules for one machine, with its confirmed frames written here. */
  rulesFor(machineOf: () => Machine) {
    const rules = shortDerby(RUN_FRAMES);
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
      if (state.frame > frame) unfiled.push([state.terms.seed, state.frame, digest(state, inputs)]);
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
      const reign = `run ${seed} under ${host.label} in epoch ${listing.epoch} of its session ${host.sessions}`;
      if (!this.reigns.has(reign)) this.reigns.set(reign, []);
      const known = this.reigns.get(reign);
      if (known[frame] !== undefined) this.framesCompared++;
      if ((known[frame] ??= value) !== value) assert.fail(`${label} disagrees on frame ${frame} of ${reign}`);
    }
  }
}

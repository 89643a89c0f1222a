import type { Machine } from '../support/machine';

export const GOOD_ROUND_TRIP_MS = 40;
const BURST_PACKETS = 3;

type Range = [low: number, high: number];
/** Spoils one machine's link to everyone, until that time. */
export type BadLink = (machine: Machine, untilMs: number) => void;

function setRoundTrip(machine: Machine, roundTripMs: number) {
  machine.world.wires.distanceMs.set(machine, (roundTripMs - GOOD_ROUND_TRIP_MS) / 2);
}

export const far =
  (roundTripMs: number): BadLink =>
  (machine, untilMs) => {
    setRoundTrip(machine, roundTripMs);
    machine.world.scheduler.at(untilMs, () => setRoundTrip(machine, GOOD_ROUND_TRIP_MS));
  };

/** The test is asked for each packet, to or from the machine. */
const losing =
  (loses: (direction: 'up' | 'down') => boolean): BadLink =>
  (machine, untilMs) => {
    const { wires, scheduler } = machine.world;
    wires.losses.set(machine, loses);
    scheduler.at(untilMs, () => wires.losses.get(machine) === loses && wires.losses.delete(machine));
  };

/** The first spell comes within one of the shortest periods. */
const inSpells =
  (spell: BadLink, lastsMs: Range, everyMs: Range): BadLink =>
  (machine, untilMs) => {
    const { world } = machine;
    const between = ([low, high]: Range) => low + world.random() * (high - low);
    for (let atMs = world.nowMs + between([0, everyMs[0]]); atMs < untilMs; atMs += between(everyMs)) {
      const endMs = Math.min(untilMs, atMs + between(lastsMs));
      world.scheduler.at(atMs, () => spell(machine, endMs));
    }
  };

const burstLoss =
  (share: number): BadLink =>
  (machine, untilMs) => {
    const burstChance = share / (BURST_PACKETS - (BURST_PACKETS - 1) * share);
    const left = { up: 0, down: 0 };
    losing((direction) => {
      if (left[direction] === 0 && machine.world.random() < burstChance) left[direction] = BURST_PACKETS;
      return left[direction] > 0 && left[direction]-- > 0;
    })(machine, untilMs);
  };

const hitch: BadLink = ({ process, world }, untilMs) => process.freeze(untilMs - world.nowMs);

export const BAD_LINKS: Record<string, BadLink> = {
  spikes: inSpells(far(600), [4000, 8000], [15_000, 30_000]),
  '400 ms': far(400),
  '700 ms': far(700),
  '1,000 ms': far(1000),
  gaps: inSpells(
    losing(() => true),
    [150, 400],
    [2000, 6000],
  ),
  'burst loss': burstLoss(0.1),
  hitches: inSpells(hitch, [100, 500], [2000, 6000]),
};

import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { hashOf } from '../core/hash';
import { seededRandom } from '../core/random';
import { botInput, SKILLS } from './bots';
import { createRun } from './innings';
import { rosterOf } from './rules';
import { MAX_SNAPSHOT_BYTES, MAX_STATE_BYTES, restoreSnapshot, snapshotOf } from './snapshot';
import { cloneState } from './state';
import { step } from './step';

/** With a draft, a twist and every kind of batter's trait in play. */
function newRun(seed, park = 'mesa') {
  const batters = ['rook', 'gran', 'maestro', 'mascot'];
  return createRun({ seed, park, difficulty: 'pro', innings: 1, batters, perks: rosterOf({}).perks, drill: null });
}
const BOTS = Array(4).fill(null);

test('stepping from a restored snapshot gives the same hash as never stopping, on every frame of a run', () => {
  const [unbroken, random] = [newRun(11), seededRandom(11)];
  let restored = newRun(11);
  let largestBytes = 0;
  while (!unbroken.result) {
    const masher = random() < 0.9 ? botInput(unbroken, 1, SKILLS.novice) : Math.floor(random() * 0x100_0000) & ~0x4000;
    const inputs = [botInput(unbroken, 0, SKILLS.regular), masher, null, null];
    const snapshot = snapshotOf(restored);
    largestBytes = Math.max(largestBytes, snapshot.length);
    restored = restoreSnapshot(snapshot);
    for (const state of [unbroken, restored]) step(state, inputs);
    if (hashOf(restored) !== hashOf(unbroken)) expect(restored).toEqual(unbroken);
  }
  expect([unbroken.frame > 10_000, hashOf(restored), largestBytes <= MAX_STATE_BYTES]).toEqual([
    true,
    hashOf(unbroken),
    true,
  ]);
});

test('stepping a clone never disturbs the original', () => {
  const state = newRun(5, 'harbor');
  while (!state.result) {
    const [before, clone] = [hashOf(state), cloneState(state)];
    for (let frame = 0; frame < 30; frame++) step(clone, BOTS);
    expect(hashOf(state)).toBe(before);
    for (let frame = 0; frame < 29; frame++) step(state, BOTS);
  }
});

test('any 24 bits are a playable input, and leave a state that a snapshot holds', () => {
  const input = fc.option(fc.nat(0xff_ffff));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(input, input, input, input, fc.nat(40)), { minLength: 40, maxLength: 60 }),
      (bursts) => {
        const state = newRun(1);
        for (let frame = 0; frame < bursts[0][4] * 8; frame++) step(state, BOTS);
        for (const burst of bursts) for (let frame = 0; frame <= burst[4]; frame++) step(state, burst.slice(0, 4));
        expect(hashOf(restoreSnapshot(snapshotOf(state)))).toBe(hashOf(state));
      },
    ),
    { numRuns: 100 },
  );
});

test('a damaged snapshot is refused, or can be stepped without throwing', () => {
  const state = newRun(3);
  while (state.pitch.touches.length < 2) step(state, BOTS);
  const good = inflateSync(snapshotOf(state));
  let refused = 0;
  fc.assert(
    fc.property(fc.nat(good.length - 1), fc.nat(255), (index, byte) => {
      const restored = restoreSnapshot(deflateSync(good.with(index, byte)));
      if (!restored) refused++;
      for (let frame = 0; restored && frame < 700; frame++) step(restored, BOTS);
    }),
  );
  expect(refused).toBeGreaterThan(100);
  fc.assert(fc.property(fc.uint8Array(), (bytes) => restoreSnapshot(bytes) === null));
});

test('a small snapshot that unpacks to a huge one is refused', () => {
  const bomb = deflateSync(new Uint8Array(3_000_000));
  expect([bomb.length < MAX_SNAPSHOT_BYTES, restoreSnapshot(bomb)]).toEqual([true, null]);
});

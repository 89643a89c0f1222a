import { afterEach, describe, expect, test, vi } from 'vitest';
import { Timelines } from '../../src-main/session/lockstep/timelines';
import { SleepDetector } from '../../src-main/session/migration/sleep-detector';
import { SplitBrainResolver } from '../../src-main/session/migration/split-brain';
import { Membership } from '../../src-main/transport/steam/membership';
import { simulate } from './simulate';

const SEEDS = 300;
const BATCH = 25;

/** Each of these once found a fault. */
const ONCE_FAILED = [488, 199, 755, 1323, 2581, 5821, 6148, 60_590, 72_929, 91_930];

async function failuresOf(seeds, { game = 'derby', most = Infinity } = {}) {
  const failures = [];
  for (const seed of seeds) {
    const { failure } = await simulate(seed, game);
    const again = `npm run soak -- --seeds 1 --from ${seed} --game ${game} --story`;
    if (failure && failures.push(`${failure}: ${again}`) >= most) break;
  }
  return failures;
}

const seedsFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);

test.each(seedsFrom(0, SEEDS / BATCH).map((batch) => 1 + batch * BATCH))(
  `${BATCH} seeds from %i agree`,
  async (first) => {
    expect(await failuresOf(seedsFrom(first, BATCH))).toEqual([]);
  },
);

test(`the example game agrees for ${BATCH} seeds`, async () => {
  expect(await failuresOf(seedsFrom(1, BATCH), { game: 'tug-of-war' })).toEqual([]);
});

test('seeds that once failed agree', async () => {
  expect(await failuresOf(ONCE_FAILED)).toEqual([]);
});

test.each([2, 3])('seed %i tells the same story every time', async (seed) => {
  const first = await simulate(seed);
  expect([first.story.length > 20, await simulate(seed)]).toEqual([true, first]);
});

describe('the simulator catches a planted bug', () => {
  afterEach(() => vi.restoreAllMocks());
  const firstFailure = async () => (await failuresOf(seedsFrom(1, 100), { most: 1 }))[0];

  test('a split table that never joins up', async () => {
    vi.spyOn(SplitBrainResolver.prototype, 'mustYield').mockReturnValue(false);
    expect(await firstFailure()).toMatch(/both host|metadata/);
  });

  test('a host who does not know that it slept', async () => {
    vi.spyOn(SleepDetector.prototype, 'advance').mockReturnValue(undefined);
    expect(await firstFailure()).toMatch(/who had slept/);
  });

  test('a restored peer that is one tick out', async () => {
    const { restore } = Timelines.prototype;
    vi.spyOn(Timelines.prototype, 'restore').mockImplementation(function (state, tick) {
      restore.call(this, state, tick + 1);
    });
    expect(await firstFailure()).toMatch(/disagrees on frame|out of step/);
  });

  test('a session that ends without leaving its Steam lobby', async () => {
    vi.spyOn(Membership.prototype, 'close').mockReturnValue(undefined);
    expect(await firstFailure()).toMatch(/stayed in a lobby|metadata/);
  });
});

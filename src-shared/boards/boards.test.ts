import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { autoplayers, creditsOf, record, recordRun, TERMS } from '../../tests/support/recorded-run';
import { hashOf } from '../core/hash';
import { packInput } from '../game/input';
import { cloneState } from '../game/state';
import { dailySeed } from '../game/terms';
import { MAX_POINTS } from '../game/tuning';
import { Recording } from '../replays/recording';
import { readReplay } from '../replays/replay-file';
import { boardName, boardOf, MS_PER_DAY, withDailyPool } from './board';
import { assistsIn } from './crew';
import { readEntry, scoreOfKey, sortKeyOf, writeDetails } from './entry';
import { judgeReplay } from './verdict';
import { dailyText } from './words';

const NOON = Date.UTC(2030, 0, 1, 12);
const TODAY = { kind: 'daily', day: '2030-01-01' } as const;
const DAILY = withDailyPool({ ...TERMS, seed: dailySeed(NOON), perks: [], firstRun: true }, NOON);
const CREW = [{ name: 'Åsa ⚾', assists: ['autoRun', 'easierTiming'] }, null, { name: '', assists: [] }, null];
const anyScore = fc.oneof(
  fc.integer({ min: 0, max: MAX_POINTS.total }),
  fc.tuple(fc.integer({ min: 28, max: 52 }), fc.integer({ min: -2, max: 2 })).map(([bits, off]) => 2 ** bits + off),
);

describe('a board', () => {
  test('takes the daily seed on the daily map, with every perk and no gentle start, until a day after', () => {
    expect([DAILY.perks.length, 'firstRun' in DAILY]).toEqual([40, false]);
    expect([0, 1, 2].map((days) => boardOf(DAILY, NOON + days * MS_PER_DAY))).toEqual([TODAY, TODAY, null]);
    expect(boardName(TODAY)).toBe('moonshot-derby-daily-2030-01-01-r2');
  });

  test.each([
    { park: 'moon' },
    { difficulty: 'pro' },
    { innings: 5 },
    { rules: undefined },
    { seed: 7 },
    { drill: 'lesson' },
  ])('leaves out a run with %o, whose terms stay as they are', (change) => {
    const terms = { ...DAILY, ...change };
    expect([boardOf(terms, NOON), withDailyPool(terms, NOON) === terms]).toEqual([null, true]);
  });

  test('leaves out a daily with the host’s own perks, and endless innings in a handmade park', () => {
    const endless = { ...TERMS, innings: 5, difficulty: 'pro', endless: { score: 1, tokens: 0, players: [] } };
    expect(boardName(boardOf(endless, NOON))).toBe('moonshot-derby-endless-sandlot-pro-r2');
    expect(
      [
        { ...endless, park: 'a packed park' },
        { ...DAILY, perks: ['echo'] },
      ].map((each) => boardOf(each, NOON)),
    ).toEqual([null, null]);
  });
});

describe('an entry', () => {
  test('has a 31-bit key that never falls as the score rises, and tells apart scores a millionth apart', () => {
    fc.assert(
      fc.property(anyScore, anyScore, (a, b) => {
        const [low, high] = [Math.min(a, b), Math.max(a, b)];
        expect(sortKeyOf(high) | 0).toBe(sortKeyOf(high));
        expect(sortKeyOf(high)).toBeGreaterThanOrEqual(sortKeyOf(low));
        expect(sortKeyOf(low)).toBeLessThan(sortKeyOf(Math.ceil(low * 1.000_001) + 1));
        expect(sortKeyOf(scoreOfKey(sortKeyOf(low)))).toBe(sortKeyOf(low));
      }),
    );
  });

  test('comes back whole, and the longest names fit Steam’s 256 bytes', () => {
    fc.assert(
      fc.property(anyScore, (score) => {
        const entry = { score, inning: 12, hash: 0xfedc_ba98, crew: CREW };
        expect(readEntry(sortKeyOf(score), writeDetails(entry))).toEqual(entry);
      }),
    );
    const details = writeDetails({
      score: 1,
      inning: 1,
      hash: 1,
      crew: Array(4).fill({ name: '😀'.repeat(32), assists: [] }),
    });
    expect([details.length <= 256, readEntry(1, details).crew[3].name]).toEqual([true, '😀'.repeat(14)]);
  });

  test('keeps its frozen details', () => {
    const details = Buffer.from('01000000012a05f200000cfedcba988a08c385736120e29abe000080000000', 'hex');
    expect(readEntry(1_146_358_756, details)).toEqual({ score: 5e9, inning: 12, hash: 0xfedc_ba98, crew: CREW });
  });

  test('shows the score that Steam ranks by, whatever its details claim', () => {
    expect(readEntry(500, writeDetails({ score: 9e15, inning: 1, hash: 1, crew: CREW })).score).toBe(500);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 2 ** 30 - 1 }), fc.uint8Array({ maxLength: 256 }), (key, details) => {
        expect(readEntry(key, details)).toMatchObject({ score: key, crew: { length: 4 } });
      }),
    );
  });
});

describe('a replay', () => {
  const replayOf = (recording) => readReplay(recording.write(creditsOf('Ada'))).value;
  const honest = recordRun(DAILY);
  const entry = { score: honest.state.score, hash: hashOf(honest.state) };

  function judge(replay, claimed, board = TODAY) {
    const steps = judgeReplay(replay, board, claimed);
    for (let slices = 0; ; slices++) {
      const { done, value } = steps.next();
      if (done) return { verdict: value, slices };
    }
  }

  test('is judged in slices, by where it ends and not by its head', () => {
    const replay = replayOf(honest);
    expect(judge(replay, entry)).toEqual({ verdict: 'verified', slices: Math.floor(honest.steps / 500) });
    const score = entry.score + 1;
    expect(judge({ ...replay, head: { ...replay.head, score } }, { ...entry, score }).verdict).toBe('mismatch');
    expect(judge(replay, { score, hash: 5 }).verdict).toBe('earlier');
    expect(judge(replay, entry, { kind: 'daily', day: '2030-01-02' }).verdict).toBe('mismatch');
  });

  test('proves nothing if it jumps to a state that it did not reach, or stops before the end', () => {
    const jumping = recordRun(DAILY, autoplayers, 600);
    expect(judge(replayOf(jumping), { score: jumping.state.score, hash: 0 }).verdict).toBe('mismatch');
    jumping.resume({ ...cloneState(jumping.state), score: 1e12 });
    record(jumping);
    expect(judge(replayOf(jumping), { score: jumping.state.score, hash: 0 }).verdict).toBe('partial');
  });

  test('shows an assist that was turned off again, and only a timing level below the table’s', () => {
    const still = { x: 0, y: 0 };
    const presses = [
      [packInput(still, 'assist', 3), packInput(still, 'level', 1), packInput(still, 'level', 3), null],
      [packInput(still, 'assist', 0), packInput(still, 'level', 0), 0, null],
    ];
    const recording = recordRun({ difficulty: 'pro' }, ({ frame }) => presses[frame], 2);
    expect(assistsIn(replayOf(recording))).toEqual([['wideWindows', 'autoRun'], ['easierTiming'], [], []]);
    expect(assistsIn(replayOf(record(new Recording(recording.state), autoplayers, 1))).flat()).toEqual([]);
  });
});

test('a daily result is a few lines', () => {
  expect(dailyText({ day: TODAY.day, score: 1_234_567, bestPitch: 400_000, crew: CREW }).split('\n')).toEqual([
    '⚾ Moonshot Derby daily, Jan 1, 2030',
    '1,234,567 points, best pitch 400,000',
    'Åsa ⚾, Player 3 and 2 bots',
    'Assists: Auto-run, Easier timing',
  ]);
});

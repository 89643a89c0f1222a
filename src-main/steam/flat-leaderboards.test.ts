import { describe, expect, test } from 'vitest';
import { wrapLeaderboards } from './flat-leaderboards';
import { Pump } from './pump';

const [USER, FILE] = [76_561_198_000_000_001n, 0x0d00_0000_0000_0007n];

/** Padding is filled with noise, as Steam's may be. A bigint takes 8 bytes, a number 4 and a boolean 1. */
function struct(sizeBytes, fields) {
  const bytes = Buffer.alloc(sizeBytes, 0xaa);
  for (const [offset, value] of Object.entries(fields)) {
    if (typeof value === 'bigint') bytes.writeBigUInt64LE(value, Number(offset));
    else if (typeof value === 'number') bytes.writeInt32LE(value, Number(offset));
    else bytes[offset] = Number(value);
  }
  return bytes;
}

/** The sizes and offsets of Valve's headers, by callback id. */
const STRUCTS = {
  4: {
    1104: struct(12, { 0: 77n, 8: true }),
    1105: struct(20, { 0: 77n, 8: 5n, 16: 1 }),
    1106: struct(28, { 0: true }),
    1111: struct(12, { 0: 1 }),
    1307: struct(272, { 0: 1, 4: FILE }),
    1317: struct(288, { 0: 1, 4: FILE, 16: 3 }),
    1331: struct(4, { 0: 1 }),
    entry: struct(28, { 0: USER, 8: 4, 12: 900, 16: 1, 20: FILE }),
  },
  8: {
    1104: struct(16, { 0: 77n, 8: true }),
    1105: struct(24, { 0: 77n, 8: 5n, 16: 1 }),
    1106: struct(32, { 0: true }),
    1111: struct(16, { 0: 1 }),
    1307: struct(280, { 0: 1, 8: FILE }),
    1317: struct(296, { 0: 1, 8: FILE, 20: 3 }),
    1331: struct(4, { 0: 1 }),
    entry: struct(32, { 0: USER, 8: 4, 12: 900, 16: 1, 24: FILE }),
  },
};

function setUp(packing, changes = {}) {
  const clock = { nowMs: 0, pumped: 0 };
  const pump = new Pump(
    () => clock.pumped++,
    () => clock.nowMs,
  );
  const given = {
    IsAPICallCompleted: () => true,
    GetAPICallResult: (_call, result, size, id) =>
      STRUCTS[packing][id].copy(result) === size && size === STRUCTS[packing][id].length,
    GetDownloadedLeaderboardEntry: (entries, _index, entry, details) => {
      details.set([1, 2, 3, 4, 5]);
      return entries === 5n && STRUCTS[packing].entry.copy(entry) === STRUCTS[packing].entry.length;
    },
    UGCRead: (_file, bytes) => bytes.fill(9).length,
    ...changes,
  };
  const calls = new Proxy(given, { get: (known, name) => known[name] ?? (() => 1) });
  return { boards: wrapLeaderboards(calls, calls, pump, packing), pump, clock };
}

test.each([4, 8])('every result is read under pack %i', (packing) => {
  const { boards } = setUp(packing);
  const { files } = boards;
  const calls = [
    () => boards.find('a', true),
    () => boards.upload('77', 900, Uint8Array.of(1)),
    () => boards.download('77', 'friends', 10),
    () => files.write('a', Uint8Array.of(1)),
    () => files.share('a'),
    () => files.attach('77', '1'),
    () => files.download('1', 100),
    () => files.download('1', 1),
  ];
  const entry = { user: String(USER), rank: 4, score: 900, details: Uint8Array.of(1, 2, 3, 4), file: String(FILE) };
  const values = ['77', undefined, [entry], undefined, String(FILE), undefined, Buffer.of(9, 9, 9), Buffer.of(9, 9)];
  expect(calls.map((call) => call().poll())).toEqual(values.map((value) => ({ ok: true, value })));
});

test.each([
  ['no handle', { UGCDownload: () => 0 }],
  ['a failed call', { GetAPICallResult: (...args) => Boolean((args[4][0] = 1)) }],
  ['a short read', { UGCRead: () => 2 }],
])('%s is a refusal, and frees the pump', (_name, changes) => {
  const { boards, pump } = setUp(4, changes);
  expect([boards.files.download('1', 100).poll(), pump.isFree]).toEqual([{ ok: false, error: 'refused' }, true]);
});

describe('the pump', () => {
  const unanswered = { IsAPICallCompleted: () => false };

  test('is held for one call at a time, and runs as soon as that is given up', () => {
    const { boards, pump, clock } = setUp(4, unanswered);
    const call = boards.find('a', false);
    pump.run();
    expect([call.poll(), boards.find('b', false).poll().error, clock.pumped]).toEqual([null, 'interrupted', 0]);
    call.abandon();
    expect([clock.pumped, boards.isFree()]).toEqual([1, true]);
  });

  test('goes to a lobby call at once, until that is answered or five seconds have passed', async () => {
    const { boards, pump, clock } = setUp(4, unanswered);
    const call = boards.find('a', false);
    const joined = pump.freeFor(Promise.resolve());
    pump.run();
    expect([clock.pumped, call.poll().error, boards.isFree()]).toEqual([1, 'interrupted', false]);
    await joined;
    expect(boards.isFree()).toBe(true);
    void pump.freeFor(new Promise(() => undefined));
    expect([4999, 5000].map((nowMs) => ((clock.nowMs = nowMs), boards.isFree()))).toEqual([false, true]);
  });
});

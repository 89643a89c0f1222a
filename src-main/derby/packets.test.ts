import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_NAME_UNITS } from '@shared/bridge/names';
import { DEFAULT_SETTINGS } from '@shared/bridge/settings';
import { PERK_IDS } from '@shared/game/content/perks';
import { RULES } from '@shared/game/rules';
import { MAX_SNAPSHOT_BYTES } from '@shared/game/snapshot';
import { packPark } from '@shared/parks/packed';
import { fullestPark } from '../../tests/support/parks';
import { MAX_AWAY, MAX_REMOVED, MAX_TICK, PROTOCOL } from '../session/limits';
import { applyEvent } from '../session/roster/events';
import { MAX_FRAMES_PER_PACKET, STREAM_TAGS } from '../session/wire/stream-codec';
import { MAX_DATAGRAM_BYTES, MAX_MESSAGE_BYTES } from '../transport/transport';
import { DERBY, DERBY_CODEC } from './definition';
import { MAX_CROWN_HOLDERS, NEW_TABLE } from './table';

const encodePacket = (packet) => DERBY_CODEC.encode(packet);
const decodePacket = (bytes) => DERBY_CODEC.decode(bytes);

const nonce = fc.nat(0xffff_ffff);
const tag = fc.nat(STREAM_TAGS - 1);
const tick = fc.oneof(fc.nat(40_000), fc.nat(MAX_TICK));
const ahead = fc.oneof(fc.nat(30), fc.nat(3600));
const input = fc.oneof(fc.constantFrom(0, 1, 31, 62, 0xfc2), fc.nat(0xfff), fc.nat(0xff_ffff));

const inputsPacket = fc
  .record({ tag, ack: tick, skip: fc.nat(30), inputs: fc.array(fc.tuple(input), { maxLength: 30 }) })
  .map(({ tag, skip, ...rest }) => ({ kind: 'inputs', tag, stream: { ...rest, first: rest.ack + 1 + skip } }));

const peerInputsPacket = inputsPacket.map((packet) => ({ ...packet, kind: 'peerInputs' }));

const closedFrame = fc.record({
  inputs: fc.array(fc.option(input), { minLength: 4, maxLength: 4 }),
  hash: fc.option(nonce, { freq: 2 }),
});
const framesPacket = fc
  .record({
    tag,
    first: tick,
    leads: fc.tuple(ahead, ahead),
    own: fc.option(fc.nat(3)),
    frames: fc.array(closedFrame, { maxLength: 64 }),
  })
  .map(({ tag, first, leads, own, frames }) => {
    const [ack, clock] = leads.map((lead) => first + frames.length - 1 + lead);
    const told = frames.map(({ inputs, hash }) => ({ inputs: own === null ? inputs : inputs.toSpliced(own, 1), hash }));
    return { kind: 'frames', tag, stream: { ack, clock, first, omitted: own === null ? 0 : 1, frames: told } };
  });

/** As large as the limits allow. */
function largestHello() {
  const contact = (index) => ({ id: String(index).padStart(20, 'f'), address: '192.168.100.100:65535' });
  const player = {
    name: `あ${'\u20d0'.repeat(MAX_NAME_UNITS - 1)}`,
    batter: 'rook',
    cosmetics: Array(8).fill('c'.repeat(32)),
  };
  const many = (count) => Array.from({ length: count }, (_, index) => contact(index + 8));
  const park = packPark(fullestPark());
  const terms = {
    difficulty: 'rookie',
    innings: 5,
    batters: Array(4).fill('rook'),
    park,
    seed: 4,
    perks: PERK_IDS,
    drill: null,
  };
  const admissions = Array.from({ length: 8 }, (_, index) => ({
    type: 'admitted',
    ...contact(index),
    player,
    localPlayers: 1,
    watch: index >= 4,
  }));
  const table = [...admissions, { type: 'runDealt', id: 3, terms }].reduce(
    (next, event) => applyEvent(next, event, DERBY),
    {
      ...{ id: 1, secret: 2, epoch: 1, revision: 1, code: '192.168.100.100:65535', settings: DEFAULT_SETTINGS },
      ...{ seats: [], watchers: [], applicants: [], run: null, data: { ...NEW_TABLE, title: player.name } },
      away: many(MAX_AWAY),
      removed: many(MAX_REMOVED).map(({ id }) => id),
    },
  );
  table.data.series.crowns = many(MAX_CROWN_HOLDERS).map(({ id }) => ({ id, count: 1 }));
  const snapshot = { run: 3, tick: 5, state: new Uint8Array(MAX_SNAPSHOT_BYTES) };
  const handover = { table, snapshot, document: { serial: 1, text: park } };
  const hello = { player, localPlayers: 1, watch: false, tableId: 1, secret: 2, epoch: 1, handover };
  return { kind: 'hello', nonce: 9, build: { protocol: PROTOCOL, version: '1.0.0', rules: RULES }, hello };
}

const HELLO = largestHello();
const messagePacket = fc.constantFrom(
  HELLO,
  { kind: 'mismatch', nonce: 1, build: { protocol: 7, version: '2.0.0-beta.1' } },
  {
    kind: 'peerHeartbeat',
    heartbeat: {
      secret: 2,
      incarnation: 3,
      serial: 400,
      epoch: 1,
      silentMs: 9,
      hostTag: 7,
      canHost: true,
      hearsYou: false,
    },
  },
  {
    kind: 'toHost',
    nonce: 1,
    message: { type: 'heartbeat', sent: 5, echo: 2, revision: 3, deaf: true, pings: [], document: 4 },
  },
  { kind: 'toHost', nonce: 1, message: { type: 'player', player: HELLO.hello.player, localPlayers: 2, absent: false } },
  { kind: 'toGuest', nonce: 1, message: { type: 'table', table: HELLO.hello.handover.table } },
  {
    kind: 'toGuest',
    nonce: 1,
    message: { type: 'heartbeat', sent: 5, echo: null, revision: 3, deaf: false, pings: [null, 40] },
  },
);
const anyPacket = fc.oneof(inputsPacket, peerInputsPacket, framesPacket, messagePacket);

test('every packet reads back as it was sent', () => {
  fc.assert(fc.property(anyPacket, (packet) => void expect(decodePacket(encodePacket(packet))).toEqual(packet)));
});

test('random bytes of every kind are refused or decoded, and never throw', () => {
  let refused = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(0, 1, 2, 3, 4, 5, 6, 7, 0x80, 0xc0),
      fc.uint8Array({ maxLength: 60 }),
      (kind, bytes) => {
        refused += Number(decodePacket(Uint8Array.of(kind, ...bytes)) === null);
      },
    ),
    { numRuns: 3000 },
  );
  expect(refused).toBeGreaterThan(2900);
});

test('a packet that is damaged or cut is refused, or is a valid packet in its own right', () => {
  fc.assert(
    fc.property(anyPacket, fc.nat(), fc.nat(255), fc.boolean(), (packet, position, byte, cut) => {
      const bytes = encodePacket(packet);
      const index = position % bytes.length;
      const decoded = decodePacket(cut ? bytes.subarray(0, index) : bytes.with(index, byte));
      if (decoded) expect(decodePacket(encodePacket(decoded))).toEqual(decoded);
    }),
    { numRuns: 1000 },
  );
});

test('well-formed data of the wrong shape is refused', () => {
  fc.assert(
    fc.property(fc.constantFrom(3, 4, 5), fc.jsonValue(), (kind, value) => {
      const header = kind === 5 ? [kind] : [kind, 0, 0, 0, 1];
      return decodePacket(Uint8Array.of(...header, ...encode(value))) === null;
    }),
  );
});

test('a table with one player in two seats is refused', () => {
  const { table } = HELLO.hello.handover;
  const twice = { ...table, seats: table.seats.with(2, table.seats[1]) };
  expect(
    decodePacket(encodePacket({ kind: 'toGuest', nonce: 1, message: { type: 'table', table: twice } })),
  ).toBeNull();
});

test('the largest packets fit their transports, and a larger one is refused', () => {
  const frames = Array.from({ length: MAX_FRAMES_PER_PACKET }, (_, index) => ({
    inputs: Array(4).fill(0xff_0000 + index),
    hash: index % 20 === 0 ? 1 : null,
  }));
  const stream = { ack: MAX_TICK, clock: MAX_TICK, first: 0x400_0000, omitted: 0, frames };
  expect(encodePacket({ kind: 'frames', tag: 1, stream }).length).toBeLessThanOrEqual(MAX_DATAGRAM_BYTES);
  expect(encodePacket(HELLO).length).toBeLessThanOrEqual(MAX_MESSAGE_BYTES);
  const message = { type: 'desync', load: 1, frame: 1, state: new Uint8Array(MAX_MESSAGE_BYTES) };
  expect(decodePacket(encodePacket({ kind: 'toHost', nonce: 1, message }))).toBeNull();
});

test('the start of a Hello and of its refusal never changes', () => {
  const rest = [0, 0, 1, 2, 0x03, 0xe7, 3, ...Buffer.from('9.9')];
  const build = { protocol: 999, version: '9.9' };
  expect(decodePacket(Uint8Array.of(1, ...rest, 0xc1, 0xc1))).toEqual({
    kind: 'hello',
    nonce: 258,
    build,
    hello: null,
  });
  expect([...encodePacket({ kind: 'mismatch', nonce: 258, build })]).toEqual([2, ...rest]);
});

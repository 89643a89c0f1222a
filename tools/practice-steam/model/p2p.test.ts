import { expect, test } from 'vitest';
import { SendType, type Carrier, type Quirks } from '../world';
import { MAX_UNREAD_PACKETS } from './p2p';
import { TestTable } from './test-table';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Ada sends one-byte packets to Bo. */
function pair(quirks: Partial<Quirks> = {}, carrier?: Carrier) {
  const table = new TestTable(quirks, 1, carrier);
  const { world, ada, bo } = table;
  const send = (type: number, byte: number) => world.networking.sendP2PPacket(ada, bo, type, Uint8Array.of(byte));
  return { table, world, ada, bo, send, accept: () => world.networking.acceptP2PSession(bo, ada) };
}

test('packets are held and the request repeats, until sending back accepts them', () => {
  const { table, world, ada, bo, send } = pair();
  send(SendType.Reliable, 1);
  send(SendType.UnreliableNoDelay, 2);
  table.wait(2000);
  send(SendType.Unreliable, 3);
  table.wait(0);
  expect(table.heard(bo, 'P2PSessionRequest')).toHaveLength(2);
  expect(table.readAll(bo)).toEqual([]);
  world.networking.sendP2PPacket(bo, ada, SendType.Unreliable, Uint8Array.of(0));
  expect(table.readAll(bo)).toEqual([1, 3]);
});

test('an ignored request times out and its packets are discarded', () => {
  const { table, ada, bo, send, accept } = pair();
  send(SendType.Reliable, 1);
  table.wait(20_000);
  accept();
  expect(table.heard(ada, 'P2PSessionConnectFail')).toHaveLength(1);
  expect(table.readAll(bo)).toEqual([]);
});

test('unreliable packets are lost and reordered', () => {
  const { table, bo, send, accept } = pair({ lossChance: 0.2, reorderChance: 0.2 });
  accept();
  for (const byte of upTo(100)) send(SendType.Unreliable, byte);
  table.wait(100);
  const arrived = table.readAll(bo);
  expect(arrived.length).toBeGreaterThan(60);
  expect(arrived.length).toBeLessThan(100);
  expect(arrived).not.toEqual(arrived.toSorted((a, b) => a - b));
});

test('reliable packets arrive once and in order, whatever the carrier does', () => {
  const fates = [[90], [], [5, 6], 'unreachable', [0]] as const;
  let attempts = 0;
  const { table, bo, send, accept } = pair({}, () => fates[attempts++ % fates.length]);
  accept();
  for (const byte of upTo(50)) send(byte % 7 ? SendType.Reliable : SendType.ReliableWithBuffering, byte);
  table.wait(10_000);
  expect(table.readAll(bo)).toEqual(upTo(50));
});

test('a carrier can duplicate and delay an unreliable packet', () => {
  const { table, bo, send, accept } = pair({}, () => [10, 500]);
  accept();
  send(SendType.Unreliable, 7);
  table.wait(499);
  expect(table.readAll(bo)).toEqual([7]);
  table.wait(1);
  expect(table.readAll(bo)).toEqual([7]);
});

test('a short cut only delays; a long one discards, and is reported only the first time', () => {
  const { table, world, ada, bo, send, accept } = pair({ connectFailOnlyOnce: true });
  accept();
  const sendDuringCut = (type: number, durationMs: number) => {
    world.setReachable(ada, bo, false);
    send(type, 1);
    table.wait(durationMs);
    world.setReachable(ada, bo, true);
    table.wait(30_000);
    return { arrived: table.readAll(bo).length, failures: table.heard(ada, 'P2PSessionConnectFail').length };
  };
  expect(sendDuringCut(SendType.Unreliable, 19_000)).toEqual({ arrived: 0, failures: 0 });
  expect(sendDuringCut(SendType.Reliable, 19_000)).toEqual({ arrived: 1, failures: 0 });
  expect(sendDuringCut(SendType.Reliable, 21_000)).toEqual({ arrived: 0, failures: 1 });
  expect(sendDuringCut(SendType.Reliable, 21_000)).toEqual({ arrived: 0, failures: 0 });
  expect(world.nextDueMs).toBe(Infinity);
});

test('send refuses an oversized packet, an invalid id and a full queue', () => {
  const { world, ada, bo, send } = pair({ maxQueuedReliablePackets: 2 });
  expect(world.networking.sendP2PPacket(ada, bo, SendType.Unreliable, new Uint8Array(1201))).toBe(false);
  expect(world.networking.sendP2PPacket(ada, bo, SendType.Reliable, new Uint8Array(1024 * 1024 + 1))).toBe(false);
  expect(world.networking.sendP2PPacket(ada, '7', SendType.Reliable, new Uint8Array(1))).toBe(false);
  expect(upTo(3).map((byte) => send(SendType.Reliable, byte))).toEqual([true, true, false]);
});

test('an empty packet is delivered, a short read truncates, and the sender may reuse its buffer', () => {
  const { table, world, ada, bo, accept } = pair();
  accept();
  const buffer = Uint8Array.of(1, 2, 3);
  world.networking.sendP2PPacket(ada, bo, SendType.Reliable, new Uint8Array());
  world.networking.sendP2PPacket(ada, bo, SendType.Reliable, buffer);
  buffer.fill(0);
  table.wait(0);
  expect(world.networking.isP2PPacketAvailable(bo)).toBe(0);
  world.networking.readP2PPacket(bo);
  expect(world.networking.readP2PPacket(bo, 2)).toEqual({ from: ada, data: Uint8Array.of(1, 2) });
  expect(world.networking.isP2PPacketAvailable(bo)).toBeNull();
});

test('a game that stops reading loses unreliable packets but no reliable one', () => {
  const { table, bo, send, accept } = pair();
  accept();
  for (let count = 0; count < MAX_UNREAD_PACKETS + 10; count++) {
    send(SendType.Unreliable, 0);
    table.wait(0);
  }
  send(SendType.Reliable, 9);
  expect(table.readAll(bo)).toHaveLength(MAX_UNREAD_PACKETS);
  table.wait(1000);
  expect(table.readAll(bo)).toEqual([9]);
});

test('a restarted game gets nothing that was sent to its last run, and is asked again', () => {
  const { table, world, bo, send, accept } = pair({ packetDelayMs: [50, 50] });
  accept();
  send(SendType.Reliable, 1);
  world.client.init(bo);
  send(SendType.Reliable, 2);
  table.wait(50);
  expect(table.heard(bo, 'P2PSessionRequest')).toHaveLength(1);
  accept();
  expect(table.readAll(bo)).toEqual([2]);
});

test('a link is set up only once both accept, and what waited then arrives in a burst', () => {
  const { table, world, ada, bo, send, accept } = pair({ linkSetupMs: [5000, 5000] });
  send(SendType.Unreliable, 1);
  send(SendType.UnreliableNoDelay, 2);
  send(SendType.Reliable, 3);
  table.wait(3000);
  expect([table.heard(bo, 'P2PSessionRequest').length, world.hasAccepted(bo, ada)]).toEqual([2, false]);
  accept();
  table.wait(4900);
  expect(table.readAll(bo)).toEqual([]);
  table.wait(400);
  expect(table.readAll(bo)).toEqual([1, 3]);

  world.client.init(bo);
  accept();
  send(SendType.Reliable, 4);
  table.wait(4900);
  expect(table.readAll(bo), 'a restart needs a new link').toEqual([]);
});

test('what waits for a link is discarded after 20 s, and none is set up while Steam is offline', () => {
  const { table, world, ada, bo, send, accept } = pair({ linkSetupMs: [500, 500] });
  accept();
  world.setOnline(bo, false);
  send(SendType.Reliable, 1);
  table.wait(20_200);
  expect(table.heard(ada, 'P2PSessionConnectFail')).toHaveLength(1);
  world.setOnline(bo, true);
  send(SendType.Reliable, 2);
  table.wait(700);
  expect(table.readAll(bo)).toEqual([2]);
});

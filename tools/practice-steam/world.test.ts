import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scheduler } from './model/scheduler';
import { TestTable } from './model/test-table';
import { DEFAULT_QUIRKS, EnterResponse, Result, SendType } from './world';

test('the scheduler runs tasks by due time, and equal times in the order given', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20), { maxLength: 100, size: 'max' }), (times) => {
      const scheduler = new Scheduler(0);
      const tasks = times.map((dueMs, index) => ({ dueMs, index }));
      const ran: typeof tasks = [];
      for (const { dueMs, index } of tasks) scheduler.at(dueMs, () => ran.push({ dueMs: scheduler.nowMs, index }));
      scheduler.advance(20);
      expect(ran).toEqual(tasks.toSorted((a, b) => a.dueMs - b.dueMs));
    }),
  );
});

test('history depends on the seed, and not on how time is sliced', () => {
  const history = (seed: number, stepMs: number) => {
    const table = new TestTable(DEFAULT_QUIRKS, seed);
    const { world, ada, bo } = table;
    const lobby = table.gather();
    world.networking.acceptP2PSession(bo, ada);
    for (let byte = 0; byte < 50; byte++)
      world.networking.sendP2PPacket(ada, bo, SendType.Unreliable, Uint8Array.of(byte));
    world.client.exit(ada);
    for (let elapsedMs = 0; elapsedMs < 40_000; elapsedMs += stepMs) table.wait(stepMs);
    return [world.lobby(lobby), world.client.takeCallbacks(bo), table.readAll(bo)];
  };
  expect(history(5, 10)).toEqual(history(5, 40_000));
  expect(history(5, 10)).not.toEqual(history(6, 10));
});

test('by default every game is soon told that it was disconnected with code OK', () => {
  const table = new TestTable(DEFAULT_QUIRKS);
  table.wait(1000);
  expect(table.world.client.takeCallbacks(table.ada)).toEqual([
    { type: 'SteamServersDisconnected', result: Result.Ok },
    { type: 'SteamServersConnected' },
  ]);
});

test('a call can go unanswered for ever, and the next one works', () => {
  const table = new TestTable();
  const lobby = table.host(table.ada);
  table.world.spoilNextCall(table.bo, 'unanswered');
  expect(table.join(table.bo, lobby)).toBeUndefined();
  expect(table.world.nextDueMs).toBe(Infinity);
  expect(table.join(table.bo, lobby)).toBe(EnterResponse.Ok);
});

test('a game that dies while creating a lobby leaves none, and calling for it is a bug', () => {
  const table = new TestTable();
  table.world.matchmaking.createLobby(table.ada, 1, 4);
  table.world.client.exit(table.ada);
  table.wait(1000);
  expect(table.world.lobbies()).toEqual([]);
  expect(() => table.world.client.takeCallbacks(table.ada)).toThrow('Ada called Steam without a running game');
});

test('the invite dialog reaches outsiders in turn, once delivery is on', () => {
  const table = new TestTable();
  const { world, ada, bo, cy } = table;
  const lobby = table.host(ada);
  const invite = () => {
    world.invites.openInviteDialog(ada, lobby);
    return [ada, bo, cy].filter((id) => table.heard(id, 'GameLobbyJoinRequested').length > 0);
  };
  expect(invite()).toEqual([]);
  world.setDeliverInvites(true);
  expect([invite(), invite(), invite()]).toEqual([[bo], [cy], [bo]]);
});

test('rich presence keeps to its limits and ends with the game', () => {
  const { world, ada } = new TestTable();
  expect(world.client.setRichPresence(ada, 'status', 'x'.repeat(257))).toBe(false);
  for (let index = 0; index < 25; index++) world.client.setRichPresence(ada, `key${index}`, 'x');
  expect(Object.keys(world.richPresence(ada))).toHaveLength(20);
  world.client.exit(ada);
  expect(world.richPresence(ada)).toEqual({});
});

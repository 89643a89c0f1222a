import { describe, expect, test } from 'vitest';
import { DEFAULT_QUIRKS, EnterResponse, LOBBY_ID_BASE, NOBODY } from '../world';
import { outcomes, TestTable } from './test-table';

describe('membership', () => {
  test('a lobby has a realistic id, and refuses when missing, full or closed', () => {
    const table = new TestTable();
    const { world, ada, bo, cy } = table;
    const lobby = table.host(ada, 2);
    expect(BigInt(lobby) >> 32n).toBe(LOBBY_ID_BASE >> 32n);
    expect(table.join(bo, '123')).toBe(EnterResponse.Missing);
    expect(table.join(bo, lobby)).toBe(EnterResponse.Ok);
    expect(table.join(cy, lobby)).toBe(EnterResponse.Full);
    expect([
      world.matchmaking.setLobbyJoinable(bo, lobby, false),
      world.matchmaking.setLobbyJoinable(ada, lobby, false),
    ]).toEqual([false, true]);
    expect(table.join(cy, lobby)).toBe(EnterResponse.Denied);
    expect(world.matchmaking.getLobbyOwner(cy, lobby)).toBe(NOBODY);
  });

  test('entering a second lobby leaves the first, which is destroyed once empty', () => {
    const table = new TestTable();
    table.host(table.ada);
    const second = table.host(table.bo);
    table.join(table.ada, second);
    expect(table.world.lobbies()).toMatchObject([{ id: second, members: [table.bo, table.ada] }]);
  });

  test('members hear of a joiner late', () => {
    const table = new TestTable({ memberNewsDelayMs: [300, 300] });
    const lobby = table.host(table.ada);
    table.join(table.bo, lobby);
    expect(table.world.matchmaking.getLobbyMembers(table.bo, lobby)).toHaveLength(2);
    expect(table.world.matchmaking.getLobbyMembers(table.ada, lobby)).toHaveLength(1);
    table.wait(300);
    expect(table.world.matchmaking.getLobbyMembers(table.ada, lobby)).toHaveLength(2);
  });

  test('two members can list the same people in different orders', () => {
    const agreement = outcomes((seed) => {
      const table = new TestTable({ shuffleMembers: true }, seed);
      const lobby = table.gather();
      const [first, second] = [table.ada, table.bo].map((id) => table.world.matchmaking.getLobbyMembers(id, lobby));
      expect(first.toSorted()).toEqual(second.toSorted());
      return first.join() === second.join() ? 'same' : 'different';
    });
    expect(agreement).toEqual(['different', 'same']);
  });

  test('a crashed owner lingers for 30 s, leaves with combined flags, and is followed by anyone', () => {
    const newOwners = outcomes((seed) => {
      const table = new TestTable(DEFAULT_QUIRKS, seed);
      const { world, ada, bo } = table;
      const lobby = table.gather();
      world.client.exit(ada);
      table.wait(29_999);
      expect(world.matchmaking.getLobbyOwner(bo, lobby)).toBe(ada);
      table.wait(1000);
      expect(table.heard(bo, 'LobbyChatUpdate').at(-1)).toMatchObject({ user: ada, flags: 6 });
      return world.client.getPersonaName(world.matchmaking.getLobbyOwner(bo, lobby));
    });
    expect(newOwners).toEqual(['Bo', 'Cy']);
  });

  test('a restarted game is outside its lobby until it joins, and then stays', () => {
    const table = new TestTable({ crashLingerMs: 1000 });
    const { world, bo } = table;
    const lobby = table.gather();
    world.client.init(bo);
    expect(world.matchmaking.getLobbyMembers(bo, lobby)).toEqual([]);
    table.join(bo, lobby);
    table.wait(5000);
    expect(world.matchmaking.getLobbyMembers(bo, lobby)).toEqual([table.ada, bo, table.cy]);
  });

  test('joining as the last member leaves can fail, succeed hollowly, or make the joiner owner', () => {
    const endings = outcomes((seed) => {
      const table = new TestTable(DEFAULT_QUIRKS, seed);
      const lobby = table.host(table.ada);
      table.world.matchmaking.joinLobby(table.bo, lobby);
      table.world.matchmaking.leaveLobby(table.ada, lobby);
      if (table.enterResponse(table.bo) !== EnterResponse.Ok) return 'failed';
      return table.world.matchmaking.getLobbyOwner(table.bo, lobby) === table.bo ? 'owner' : 'hollow';
    });
    expect(endings).toEqual(['failed', 'hollow', 'owner']);
  });

  test('a dropped account cannot rejoin until Steam is back', () => {
    const table = new TestTable();
    const { world, bo } = table;
    const lobby = table.gather();
    world.dropFromLobbies(bo, 1000);
    expect(table.join(bo, lobby)).toBe(EnterResponse.Error);
    expect(world.lobby(lobby)?.members).not.toContain(bo);
    table.wait(1000);
    expect(table.heard(bo, 'SteamServersConnected')).toHaveLength(1);
    expect(table.join(bo, lobby)).toBe(EnterResponse.Ok);
  });

  test('a lobby can change owner, and be destroyed under its members and a joiner', () => {
    const table = new TestTable({ joinerOwnsChance: 1 });
    const { world, ada, bo } = table;
    const di = table.signIn('Di');
    const lobby = table.gather();
    expect([world.moveLobbyOwner(lobby, di), world.moveLobbyOwner(lobby, bo)]).toEqual([false, true]);
    table.wait(0);
    expect(world.matchmaking.getLobbyOwner(ada, lobby)).toBe(bo);
    world.matchmaking.joinLobby(di, lobby);
    world.destroyLobby(lobby);
    expect(table.enterResponse(di)).toBe(EnterResponse.Missing);
    expect([world.matchmaking.getLobbyMembers(ada, lobby), world.lobby(lobby)]).toEqual([[], null]);
  });
});

describe('data', () => {
  test('a batch lands late, lower-cased, and one key at a time in any order', () => {
    const firstToLand = outcomes((seed) => {
      const table = new TestTable({ ...DEFAULT_QUIRKS, writeSpreadMs: [10, 10] }, seed);
      const { world, ada } = table;
      const lobby = table.host(ada);
      world.matchmaking.setLobbyData(ada, lobby, 'P0', 'a');
      world.matchmaking.setLobbyData(ada, lobby, 'P1', 'b');
      while (Object.keys(world.matchmaking.getFullLobbyData(ada, lobby)).length === 0) table.wait(1);
      return Object.keys(world.matchmaking.getFullLobbyData(ada, lobby)).join();
    });
    expect(firstToLand).toEqual(['p0', 'p1']);
  });

  test('the last write to a key wins, however the batches fall', () => {
    const values = outcomes((seed) => {
      const table = new TestTable({ writeDelayMs: [0, 20], writeSpreadMs: [0, 100] }, seed);
      const lobby = table.gather();
      for (let count = 1; count <= 20; count++) {
        table.world.matchmaking.setLobbyData(table.ada, lobby, count % 2 ? 'Count' : 'COUNT', String(count));
        table.wait(10);
      }
      table.wait(5000);
      return table.world.matchmaking.getLobbyData(table.bo, lobby, 'count');
    });
    expect(values).toEqual(['20']);
  });

  test("a non-owner's write returns true and does nothing, and a leaver's unsent write is lost", () => {
    const table = new TestTable({ nonOwnerWriteReturnsTrue: true, writeDelayMs: [50, 50] });
    const { world, ada, bo } = table;
    const lobby = table.gather();
    expect(world.matchmaking.setLobbyData(bo, lobby, 'guest', 'x')).toBe(true);
    world.matchmaking.setLobbyData(ada, lobby, 'leaver', 'x');
    expect(world.matchmaking.getLobbyData(ada, lobby, 'leaver')).toBe('x');
    world.matchmaking.leaveLobby(ada, lobby);
    table.wait(1000);
    expect(world.lobby(lobby)?.data).toEqual({});
  });

  test('data looks empty just after joining, and an unchanged value is not announced', () => {
    const table = new TestTable({ emptyDataAfterJoinMs: [200, 200] });
    const { world, ada, bo } = table;
    const lobby = table.host(ada);
    world.forceLobbyData(lobby, 'P0', 'a');
    table.join(bo, lobby);
    expect(world.matchmaking.getFullLobbyData(bo, lobby)).toEqual({});
    world.matchmaking.setLobbyData(ada, lobby, 'P0', 'a');
    table.wait(200);
    expect(world.matchmaking.getFullLobbyData(bo, lobby)).toEqual({ P0: 'a' });
    expect(table.heard(bo, 'LobbyDataUpdate')).toHaveLength(1);
  });

  test('limits count bytes', () => {
    const table = new TestTable();
    const lobby = table.host(table.ada);
    const write = (key: string, value: string) => table.world.matchmaking.setLobbyData(table.ada, lobby, key, value);
    expect(write('k'.repeat(255), 'é'.repeat(4096))).toBe(true);
    expect([write('k'.repeat(256), 'v'), write('k', 'é'.repeat(4097))]).toEqual([false, false]);
  });
});

import { expect, test } from 'vitest';
import { DEFAULT_QUIRKS, EnterResponse, LobbyType, Relationship, Result, SteamWorld } from '../world';
import { TestTable } from './test-table';

test('by default the overlay is off, and a first link takes half a second to twenty', () => {
  const world = new SteamWorld();
  const ada = world.addAccount('Ada');
  world.client.init(ada);
  world.advance(60_000);
  expect([world.client.isOverlayEnabled(ada), DEFAULT_QUIRKS.linkSetupMs]).toEqual([false, [500, 20_000]]);
});

test('friendship is mutual, a block is not, and offline there is no list', () => {
  const { world, ada, bo, cy } = new TestTable();
  world.persona(ada, { friends: [bo, cy], blocked: [cy] });
  expect([world.friends.listOf(ada), world.friends.listOf(cy)]).toEqual([[bo], [ada]]);
  expect([world.friends.relationship(ada, cy), world.friends.relationship(bo, cy)]).toEqual([
    Relationship.IgnoredFriend,
    Relationship.None,
  ]);
  world.setOnline(ada, false);
  expect([world.friends.listOf(ada), world.friends.gamePlayed(bo, ada)]).toEqual([null, null]);
});

test('a stranger’s name and anyone’s avatar come only when asked for, and late', () => {
  const table = new TestTable({ personaDelayMs: [700, 700] });
  const { world, ada, bo } = table;
  const known = () => [world.friends.nameOf(ada, bo), world.friends.avatarHandle(ada, bo)];
  table.wait(5000);
  expect([world.friends.request(ada, bo, 'avatar'), known()]).toEqual([true, ['[unknown]', 0]]);
  table.wait(700);
  expect([world.friends.request(ada, bo, 'avatar'), known()]).toEqual([false, ['Bo', 1]]);
});

test('too many joins are refused, and too many creations get result 112', () => {
  const table = new TestTable({ maxJoinsPerMinute: 2, maxCreatesPerMinute: 1 });
  const { world, ada, bo } = table;
  const lobby = table.host(ada);
  expect([1, 2, 3].map(() => table.join(bo, lobby))).toEqual([1, 1, EnterResponse.RateLimited]);
  world.matchmaking.createLobby(ada, LobbyType.FriendsOnly, 4);
  table.wait(60_000);
  expect([table.heard(ada, 'LobbyCreated')[0].result, table.join(bo, lobby)]).toEqual([Result.LimitedUserAccount, 1]);
});

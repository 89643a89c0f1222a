import { expect, test, vi } from 'vitest';
import { BLUEPRINTS } from '@shared/game/content/parks';
import { presenceTokens } from '@shared/progress/presence';
import { ENGLISH } from '@shared/text/say';
import { BACKENDS, shortDerby, World } from '../support/world';

const PRESENCE_TOKENS = presenceTokens(ENGLISH);

const keysOf = (machine) => machine.world.steam.richPresence(machine.steamId);

/** What a friend reads, put together as Steam does it. */
function shown(machine) {
  const keys = keysOf(machine);
  return PRESENCE_TOKENS[keys.steam_display]
    .replace(/%(\w+)%/g, (_, key) => keys[key])
    .replace(/\{(#\w+)\}/g, (_, token) => PRESENCE_TOKENS[token]);
}

test.each(BACKENDS)('on %s friends see the lobby, the run and the results, and the party as one', async (backend) => {
  const world = new World(backend, { simulation: shortDerby(600) });
  const steam = { steamRunning: true };
  const [host, a] = await world.lobby('HA', { H: steam, A: steam });
  const [watcher, stranger] = [await world.add('W', steam), await world.add('S', steam)];
  await world.host(stranger);
  await world.run(3000);
  const group = keysOf(host).steam_player_group;
  const inLobby = {
    steam_display: '#status_lobby',
    players: '2',
    steam_player_group: group,
    steam_player_group_size: '2',
  };
  expect([host, a].map(keysOf)).toEqual([inLobby, inLobby]);
  expect([shown(a), keysOf(stranger).steam_player_group === group]).toEqual(['In the lobby, 2 of 4', false]);

  await host.do('start', { innings: 5 });
  await world.until(() => a.frame > 0);
  await watcher.do('join', { code: host.table.code, watch: true });
  expect(shown(watcher)).toBe('On the way to a game');
  await world.until(() => watcher.frame > 60);
  await world.run(500);
  expect(keysOf(watcher)).toMatchObject({ steam_player_group: group, steam_player_group_size: '3' });
  expect([shown(a), shown(watcher)]).toEqual(['Inning 1 at Sandlot Commons', 'Watching a game at Sandlot Commons']);
  const writes = vi.spyOn(world.steam.client, 'setRichPresence');
  await world.run(3000);
  expect(writes).not.toHaveBeenCalled();

  await world.until(() => a.confirmed.result && watcher.confirmed.result);
  expect([shown(a), watcher.state.player.career.wins]).toEqual(['Won at Sandlot Commons', []]);
  await host.do('leave');
  await world.run(5000);
  expect(keysOf(a)).toMatchObject({ steam_player_group: group, steam_player_group_size: '2' });
  expect(keysOf(host)).toEqual({ steam_display: '#status_menus' });
});

test('alone, friends see the cage, the editor, a replay and each inning, and never a handmade park’s name', async () => {
  const derby = shortDerby(120);
  const step = (state, inputs) => {
    derby.step(state, inputs);
    if (state.frame === 30 && state.terms.innings === 5) state.inning.number = 3;
  };
  const world = new World('steam', { simulation: { ...derby, step } });
  const a = await world.add('A', { dev: true });
  const seen = [shown(a)];
  const look = async (request, payload = {}, ms = 1000) => {
    await a.do(request, payload);
    await world.run(ms);
    seen.push(shown(a));
    expect(JSON.stringify(keysOf(a))).not.toMatch(/Secret|connect/);
  };
  await look('playDrill', { drill: 'lesson' });
  await a.do('leave');
  await look('playSolo', { park: 'harbor', innings: 5 });
  expect(keysOf(a)).not.toHaveProperty('steam_player_group');
  await world.until(() => a.confirmed.result);
  await a.do('leave');
  await a.do('playSolo', { innings: 1 });
  await world.run(1000);
  await a.do('leave');
  const { file } = (await a.do('listReplays')).find(({ head }) => head.result === null);
  await look('playReplay', { file }, 0);
  await a.do('closeReplay');
  const park = { ...BLUEPRINTS.mesa, name: 'Secret' };
  await look('openEditor', { park });
  await a.do('closeEditor');
  await world.host(a);
  await look('openEditor', { park });
  await a.do('closeEditor');
  await look('start', { innings: 1 });
  expect(seen).toEqual([
    'In the clubhouse',
    'In the batting cage',
    'Inning 3 at Harbor Yard',
    'Watching a replay',
    'Building a park',
    'Building a park',
    'A Quick run at a handmade park',
  ]);
  expect(world.steam.storage(a.steamId).held).toEqual({ achievements: [], stats: {} });
});

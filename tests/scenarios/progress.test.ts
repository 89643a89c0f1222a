import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import { PLAIN_OUTFIT } from '@shared/game/content/cosmetics';
import { expectInStep } from '../support/agreement';
import { BACKENDS, shortDerby, World } from '../support/world';

async function restart(machine) {
  machine.crash();
  return machine.start();
}

/** A player with two wins, 88 tickets and the candy bat. */
async function veteran(world, label, options = {}) {
  const machine = await world.add(label, options);
  machine.disk.files.set('save.json', readFileSync(new URL('../fixtures/save-v1.json', import.meta.url)));
  return restart(machine);
}

const perksOf = (machine) => machine.confirmed.players.map((player) => player.perks.map(({ id }) => id));

test('a Full co-op win is in every player’s save after a restart, a rejoiner’s included, and pays once', async () => {
  const world = new World('local', { grainMs: 50 });
  const table = await world.playing('HAB', { innings: 5 });
  const [host, a, b] = table;
  await world.until(() => host.confirmed.inning.number === 2 && host.confirmed.phase === 'flight', 600_000);
  const perks = perksOf(host);
  a.crash();
  await world.run(5000);
  await (await a.start()).do('rejoin');
  await a.do('autoplay', { on: true });
  await world.until(() => a.bots?.[1] === false);
  expect([perksOf(a), perks[1].length]).toEqual([perks, 2]);

  await world.until(() => table.every((machine) => machine.confirmed.result), 1_800_000);
  expect([host.confirmed.result, b.state.player.rewards.tickets]).toEqual(['won', 54]);
  await (await restart(b)).do('rejoin');
  await world.until(() => b.confirmed?.result);
  for (const machine of table) {
    const { difficulties, tickets, frontier } = (await restart(machine)).state.player;
    expect([difficulties.sandlot, difficulties.harbor, tickets]).toEqual([['rookie', 'pro'], ['rookie'], 54]);
    expect(frontier).toEqual({ park: 'harbor', difficulty: 'rookie' });
  }
}, 240_000);

describe.each(BACKENDS)('the whole game on %s', (backend) => {
  test('the map is the host’s to pick from what they have open, and a win there unlocks for a new player', async () => {
    const world = new World(backend, { simulation: shortDerby(300) });
    const [host, a] = [await veteran(world, 'H', { draws: true }), await world.add('A')];
    await world.host(host);
    await world.join(a, host);
    expect(a.table.settings).toMatchObject({ park: 'mesa', difficulty: 'rookie' });
    expect(await host.try('setSettings', { park: 'neon' })).toMatch(/park is locked/);
    expect(await a.try('setBatter', { batter: 'gran' })).toBe('That batter is locked');

    await a.do('stick', { x: 1, y: 0 });
    await host.do('start', { innings: 5 });
    await host.do('parkReady', { runId: host.table.run.id });
    await world.until(() => a.confirmed?.result);
    expect([a.confirmed.terms.perks, a.confirmed.terms.batters[0]]).toEqual([host.state.player.perks, 'gran']);
    expect(a.state.player.difficulties).toMatchObject({ harbor: [], mesa: ['rookie', 'pro'], neon: ['rookie'] });
    expect(a.confirmed.terms.perks).toContain('echo');
  });

  test('friends see what a player has bought and put on', async () => {
    const world = new World(backend);
    const [host] = await world.lobby('H');
    const a = await veteran(world, 'A');
    await a.do('wear', { id: 'cap.party' });
    expect([await a.try('wear', { id: 'trail.comet' }), a.state.player.tickets]).toEqual([
      'You need more tickets for that',
      28,
    ]);
    await world.join(await restart(a), host);
    expect(host.table.seats.map((seat) => seat.outfit)).toEqual([
      PLAIN_OUTFIT,
      { ...PLAIN_OUTFIT, bat: 'bat.candy', cap: 'cap.party' },
    ]);
  });

  test('a draft, with its picks and assists, carries on through a change of host', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.lobby('HAB');
    await b.do('setPreferences', { assists: { ...DEFAULT_PREFERENCES.assists, noDraftTimer: true } });
    await host.do('start');
    await world.until(() => a.frame > 30);
    await a.do('pick', { card: 2 });
    await world.run(500);
    const { cards } = a.confirmed.players[1].hand;
    host.crash();
    await world.run(30_000);
    expect([b.confirmed.phase, perksOf(b).map((perks) => perks.length), perksOf(b)[1]]).toEqual([
      'draft',
      [1, 1, 0, 1],
      [cards[2]],
    ]);

    await b.do('pick', { card: 0 });
    await world.until(() => a.confirmed.phase === 'intro', 500);
    await expectInStep(world, [a, b]);
  });
});

test('two tables on the daily seed play the same run', async () => {
  const world = new World('local');
  const hosts = [await world.add('G'), await world.add('H')];
  for (const host of hosts) await host.do('playSolo', { daily: true });
  expect(hosts[0].table.run.terms).toEqual(hosts[1].table.run.terms);
});

test('the latency offset is taken off each swing, and the timing drill measures what is left', async () => {
  const world = new World('local');
  const a = await world.add('A');
  await a.do('setPreferences', { latencyMs: 40 });
  await (await restart(a)).do('playDrill', { drill: 'timing' });
  await world.until(() => a.confirmed?.phase === 'pitch');
  const lateAt = a.confirmed.pitch.leg.arrival + 3;
  await world.until(() => a.renderState.moment >= lateAt);
  await a.do('press', { action: 'swing', moment: lateAt });
  await world.until(() => a.confirmed.drillErrorsMs.length > 0);
  expect(a.confirmed.drillErrorsMs[0]).toBeCloseTo(10, 0);
});

test('a player in the cage is busy for invites, and its medal is saved', async () => {
  const world = new World('steam', { grainMs: 16 });
  const [host] = await world.lobby('H');
  const a = await world.add('A');
  await a.do('autoplay', { on: true });
  const perksAtFirst = a.state.player.perks.length;
  await a.do('playDrill', { drill: 'medal' });
  await host.do('invite');
  await world.until(() => a.confirmed?.result, 150_000);
  expect([a.state.joinRequest.offered, host.seats]).toEqual([true, ['H']]);
  const { perks } = a.state.player.rewards;
  expect(perks).toContain('tapeMeasure');
  expect((await restart(a)).state.player.perks).toHaveLength(perksAtFirst + perks.length);
});

test('--dev opens everything and saves none of it', async () => {
  const world = new World('local', { simulation: shortDerby(60) });
  const a = await world.add('A', { dev: true });
  await a.do('setBatter', { batter: 'mascot' });
  await a.do('wear', { id: 'bat.golden' });
  await a.do('playSolo', { park: 'moon', difficulty: 'legend', innings: 5 });
  await world.until(() => a.confirmed?.result);
  a.options.dev = false;
  expect((await restart(a)).state.player).toMatchObject({
    batter: 'rook',
    outfit: PLAIN_OUTFIT,
    tickets: 0,
    frontier: { park: 'sandlot' },
  });
});

test('two games on one profile each keep what the other has saved', async () => {
  const world = new World('local', { simulation: shortDerby(60) });
  const [first, second] = [await world.add('A'), await world.add('B')];
  await restart(Object.assign(second, { disk: first.disk, label: first.label }));
  await first.do('setBatter', { batter: 'tank' });
  await second.do('setName', { name: 'Sam' });
  for (const game of [first, second]) {
    await game.do('stick', { x: 1, y: 0 });
    await game.do('playSolo');
    await world.until(() => game.state.player.rewards);
  }
  const earned = first.state.player.rewards.tickets + second.state.player.rewards.tickets;
  await restart(first);
  expect(first.state.player).toMatchObject({ batter: 'tank', tickets: earned });
  expect(JSON.parse(first.disk.text('save.json')).choices.name).toBe('Sam');
});

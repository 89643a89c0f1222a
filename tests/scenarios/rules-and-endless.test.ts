import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { countOf } from '@shared/progress/career';
import { DERBY_SIMULATION } from '../../src-main/derby/simulation';
import { readEntry } from '../../src-main/profile/run-journal';
import { World } from '../support/world';

/** The real rules, but a run is won in its last inning after 400 frames, and endless innings are lost in the eighth after 900. */
const SHORT = {
  ...DERBY_SIMULATION,
  step(state, inputs) {
    DERBY_SIMULATION.step(state, inputs);
    const { endless, innings } = state.terms;
    if (state.frame < (endless ? 900 : 400)) return;
    state.inning.number = endless ? 8 : innings;
    Object.assign(state, { result: endless ? 'lost' : 'won', phase: 'over', pause: null });
  },
};

const finish = (world, table) =>
  world.until(() => table.every((each) => each.table.run.over && each.confirmed?.result));
const order = ({ table }) => table.run.places.map((place) => place?.name ?? null);

async function goOn(world, table) {
  await table[0].do('goOn');
  await world.until(() => table.every((each) => each.confirmed?.terms.endless && each.frame > 60));
}

describe('the rules setting', () => {
  test('reaches guests, and only a first run of Routes goes gently', async () => {
    const world = new World('local', { simulation: SHORT });
    const table = await world.playing('HA', { rules: 'classic' });
    const [host, a] = table;
    expect([a.table.settings.rules, a.confirmed.routes, a.confirmed.terms.perks.length]).toEqual([
      'classic',
      undefined,
      10,
    ]);
    expect(Object.keys(a.confirmed.terms).sort().join()).toBe('batters,difficulty,drill,innings,park,perks,seed');
    for (const firstRun of [true, undefined]) {
      await finish(world, table);
      await host.do('start', { rules: 'routes' });
      await world.until(() => a.confirmed?.routes && !a.confirmed.result);
      expect([a.confirmed.terms.firstRun, a.confirmed.terms.bosses]).toEqual([firstRun, host.state.player.bosses]);
    }
  });

  test.each([1, 2])('is Classic in the frozen journal of format %i', (version) => {
    const lines = readFileSync(`tests/fixtures/v${version}.run`, 'utf8').trim().split('\n');
    expect(readEntry(lines.at(-1)).checkpoint.table.settings.rules).toBe('classic');
  });
});

test('a timing level of one’s own reaches every peer, and a card that is handed over counts', async () => {
  const world = new World('local', { simulation: SHORT });
  const table = await world.lobby('HA');
  const [host, a] = table;
  await a.do('setPreferences', { level: 'legend' });
  await host.do('start', { innings: 5 });
  await world.until(() => host.confirmed?.routes.players[1].level === 'legend');
  await a.do('setPreferences', { level: 'table' });
  await world.until(() => host.confirmed.routes.players[1].level === null);
  await a.do('pick', { card: 0, to: 0 });
  await finish(world, table);
  expect(table.map(({ state }) => countOf(state.player.career, 'gifts'))).toEqual([0, 1]);
  expect(host.state.player.tickets).toBe(0);
});

describe('endless innings', () => {
  test.each([[{ innings: 1 }], [{ innings: 5, rules: 'classic' }]])('do not follow a win with %j', async (settings) => {
    const world = new World('local', { simulation: SHORT });
    const table = await world.playing('HA', settings);
    expect(await table[0].try('goOn')).toBe('Not during a run');
    await finish(world, table);
    expect(await table[0].try('goOn')).toContain('only a Full run that was won under Routes');
  });

  test('keep places and perks after a change of host, take a player back, and leave the win and the series alone', async () => {
    const world = new World('local', { simulation: SHORT });
    const [first, a, b] = await world.playing('HAB', { innings: 5, series: 3 });
    await first.do('makeHost', { id: b.id });
    const table = [b, first, a];
    await finish(world, table);
    const standing = () => [a.table.series, a.table.seats.map(({ name, crowns }) => [name, crowns]).sort()];
    const [before, { players }] = [standing(), a.confirmed];
    expect(await a.try('goOn')).toContain('host');
    await goOn(world, table);
    expect([a.seats[0], order(a), a.confirmed.inning.number]).toEqual(['B', ['H', 'A', 'B', null], 6]);
    expect(a.confirmed.terms.endless.players.map(({ perks }) => perks)).toEqual(players.map(({ perks }) => perks));
    a.crash();
    await a.start();
    await a.do('autoplay', { on: true });
    await a.do('rejoin');
    await world.until(() => a.frame > 0);
    await finish(world, table);
    expect([order(a), standing(), a.state.desyncs]).toEqual([['H', 'A', 'B', null], before, 0]);
    expect(a.state.player).toMatchObject({ tickets: 54 + 12, career: { wins: ['sandlot/rookie'] } });
  });

  test('are saved, continued and replayed like any run', async () => {
    const world = new World('local', { simulation: SHORT });
    const me = await world.add('Me');
    await me.do('autoplay', { on: true });
    await me.do('playSolo', { innings: 5 });
    await world.until(() => me.confirmed?.result && me.table.run.over);
    await goOn(world, [me]);
    await me.do('saveAndLeave');
    await world.run(500);
    me.crash();
    await me.start();
    expect(me.state.savedRun).toMatchObject({ rules: 'routes', endless: true, inning: 6 });
    const { file } = (await me.do('listReplays')).find(({ head }) => head.endless === 6);
    await me.do('playReplay', { file });
    expect(me.state.playback.terms.endless).toBeDefined();
    await me.do('continueRun');
    await world.until(() => me.frame > 60);
    await me.do('resume');
    await world.until(() => me.confirmed.result, 40_000);
    await world.run(100);
    expect(me.state.player.career.bests['routes/endlessInning/sandlot/rookie/5']).toBe(8);
  });
});

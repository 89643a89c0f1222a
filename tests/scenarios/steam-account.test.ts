import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { ACHIEVEMENT_GAP_MS, STATS_GAP_MS } from '../../src-main/app/steam/awards';
import { MAX_CLOUD_BYTES } from '../../src-main/app/steam/cloud-save';
import { CLOUD_RETRY_MS } from '../../src-main/app/steam/services';
import { shortDerby, World } from '../support/world';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
/** Two wins, 88 tickets to spend, and three achievements. */
const VETERAN = fixture('save-v1');
const VETERAN_AWARDS = ['LESSON', 'WIN_SANDLOT', 'WIN_HARBOR'];
const OWN_FILE = 'moonshot-derby-save-desk-1.json';
/** A Full run on Rookie that is won in its first inning. Pro pays half as much again. */
const WIN_TICKETS = 30;

/** A computer whose game is closed, and an account. */
async function setUp(save = null) {
  const world = new World('local', { simulation: shortDerby(120), grainMs: 50 });
  const desk = await world.add('desk');
  desk.crash();
  if (save) desk.disk.write('save.json', save);
  return { world, desk, account: desk.steamId, storage: world.steam.storage(desk.steamId) };
}

/** Starts the game again, with that account signed in to Steam, or with no Steam. */
async function launch(machine, account) {
  if (machine.process.alive) await machine.app.close();
  machine.crash();
  machine.steamId = account ?? machine.steamId;
  machine.world.steam.setSteamRunning(machine.steamId, account !== null);
  return (await machine.start()).state.player;
}

async function stop(machine) {
  await machine.app.close();
  machine.crash();
}

async function win(machine, settings = {}) {
  await machine.do('stick', { x: 1, y: 0 });
  await machine.do('playSolo', { innings: 5, ...settings });
  await machine.world.until(() => machine.confirmed?.result);
  await machine.do('leave');
}

describe('Steam Cloud', () => {
  test('S2: two machines unlock different parks offline, one with its clock 8 h behind, and both end with all', async () => {
    const { world, desk, account, storage } = await setUp(VETERAN);
    await launch(desk, null);
    await win(desk);
    const deck = await world.add('deck');
    await stop(deck);
    for (const [name, bytes] of desk.disk.files) deck.disk.files.set(name, bytes);
    await launch(deck, null);
    deck.process.clock.dateMs = () => desk.process.clock.dateMs() - 8 * 3_600_000;
    await win(desk, { park: 'mesa' });
    await win(deck, { park: 'harbor', difficulty: 'pro' });

    const players = [];
    for (const machine of [deck, desk, deck, desk]) {
      players.push(await launch(machine, account));
      await stop(machine);
    }
    for (const { difficulties, tickets } of players.slice(1)) {
      expect([difficulties.neon, difficulties.harbor.at(-1), tickets]).toEqual([
        ['rookie'],
        'legend',
        88 + 3.5 * WIN_TICKETS,
      ]);
    }
    expect(Object.keys(storage.files).sort()).toEqual(['moonshot-derby-save-deck-1.json', OWN_FILE]);
    expect((await launch(deck, null)).tickets).toBe(88 + 3.5 * WIN_TICKETS);
  });

  test.each([
    ['empty', '', 'it is empty'],
    ['cut short', VETERAN.slice(0, 200), 'line 10'],
    ['not text', Uint8Array.of(0xff, 0xfe, 0xfd), 'it cannot be read'],
    ['not a save', '{"version":1,"choices":7}', 'choices: '],
    ['oversized', VETERAN.padEnd(MAX_CLOUD_BYTES + 1), 'it is larger than 128 kB'],
    ['from a newer version', VETERAN.replace('"version": 1', '"version": 99'), 'it is in format 99'],
  ])('S3: a cloud copy that is %s harms no save and is left as it is', async (_, contents, problem) => {
    const { world, desk, account, storage } = await setUp(VETERAN);
    storage.files[OWN_FILE] = contents;
    expect((await launch(desk, account)).tickets).toBe(88);
    await win(desk);
    await stop(desk);
    expect([storage.files[OWN_FILE], desk.logged(`your save is unharmed: ${problem}`)]).toEqual([contents, 1]);
    expect((await launch(await world.add('deck'), account)).tickets).toBe(88 + WIN_TICKETS);
  });

  test('a copy that is read short is not taken for the save, or written over', async () => {
    const { desk, account, storage } = await setUp();
    Object.assign(storage, { shortReads: true, files: { [OWN_FILE]: VETERAN } });
    await launch(desk, account);
    await win(desk);
    await stop(desk);
    storage.shortReads = false;
    expect([storage.files[OWN_FILE], (await launch(desk, account)).tickets]).toEqual([VETERAN, 88 + WIN_TICKETS]);
  });

  test('copies that each fit are not merged into a save too large to keep', async () => {
    const { desk, account, storage } = await setUp(VETERAN);
    for (const letter of 'abcdefghijkl') {
      const save = JSON.parse(VETERAN);
      save.career.met = Array.from({ length: 900 }, (_, index) => String(index).padEnd(60, letter));
      storage.files[`moonshot-derby-save-${letter}-1.json`] = JSON.stringify(save);
    }
    await launch(desk, account);
    expect([(await launch(desk, null)).tickets, desk.log]).toEqual([88, []]);
  });

  test('a save here from a newer version is neither merged into nor sent', async () => {
    const { desk, account, storage } = await setUp('{"version":99}');
    await launch(desk, account);
    await win(desk);
    await stop(desk);
    expect([desk.disk.text('save.json'), storage.files]).toEqual(['{"version":99}', {}]);
  });

  test.each([
    ['losesWrites', true, 1],
    ['cloudForAccount', false, 0],
    ['cloudForApp', false, 0],
  ])('while %s is %s nothing is kept, and afterwards the save gets there', async (setting, value, warnings) => {
    const { world, desk, account, storage } = await setUp(VETERAN);
    storage[setting] = value;
    await launch(desk, account);
    await world.run(2 * CLOUD_RETRY_MS);
    expect([storage.files, desk.logged('did not take the save')]).toEqual([{}, warnings]);
    storage[setting] = !value;
    await world.run(CLOUD_RETRY_MS + 1000);
    expect(JSON.parse(Buffer.from(storage.files[OWN_FILE]).toString())).toEqual(JSON.parse(fixture('save-v3')));
  });

  test('nothing is read during a run, and what changed is sent after it', async () => {
    const { world, desk, account, storage } = await setUp(VETERAN);
    desk.options.simulation = shortDerby(1200);
    await launch(desk, account);
    await desk.do('setName', { name: 'Sam' });
    await desk.do('playSolo');
    const { reads } = storage;
    await world.until(() => desk.frame > 1100, 30_000);
    expect(storage.reads).toBe(reads);
    await world.run(3000);
    expect(Buffer.from(storage.files[OWN_FILE]).toString()).toContain('"Sam"');
  });
});

test('no cloud call holds up a table, and no request or step of a run makes a stats call', async () => {
  const world = new World('steam', { simulation: shortDerby(120), grainMs: 50 });
  const [hal, ann] = await world.lobby('ha');
  const storage = world.steam.client.storageOf(hal.steamId);
  const spies = ['listFiles', 'readFile', 'writeFile'].map((call) => vi.spyOn(storage, call));
  const stats = vi.spyOn(storage, 'getStat');
  await world.run(ACHIEVEMENT_GAP_MS);
  await hal.do('stick', { x: 1, y: 0 });
  await hal.do('start', { innings: 5 });
  stats.mockImplementation(() => {
    expect(new Error().stack).not.toContain('Game.refresh');
    return 0;
  });
  await world.until(() => hal.confirmed?.result && ann.confirmed?.result);
  await world.run(CLOUD_RETRY_MS);
  expect(storage.state.uploaded.achievements).toContain('WIN_SANDLOT');
  await hal.do('leave');
  expect(spies.flatMap(({ mock }) => mock.calls)).toEqual([]);
  await world.run(2000);
  expect(Object.keys(storage.state.files)).toEqual(['moonshot-derby-save-h-1.json']);
});

describe('accounts', () => {
  test('the first takes what was played without Steam, a second starts afresh, and offline play goes to the last', async () => {
    const { world, desk, account: ada } = await setUp(VETERAN);
    const bob = world.steam.addAccount('Bob');
    const tickets = [];
    for (const account of [null, ada, bob, null, ada, bob]) {
      tickets.push((await launch(desk, account)).tickets);
      if (account === null) await win(desk);
    }
    expect(tickets).toEqual([88, 88 + WIN_TICKETS, 0, 0, 88 + WIN_TICKETS, WIN_TICKETS]);
    expect(world.steam.storage(bob).uploaded.achievements).not.toContain('WIN_HARBOR');

    for (const name of ['accounts.json', 'accounts.last-good.json']) desk.disk.remove(name);
    expect([(await launch(desk, bob)).tickets, (await launch(desk, ada)).tickets]).toEqual([
      WIN_TICKETS,
      88 + WIN_TICKETS,
    ]);
  });

  test('another account that signs in while the game is open gets its own save', async () => {
    const { world, desk, account: ada } = await setUp(VETERAN);
    await launch(desk, ada);
    await stop(desk);
    desk.steamId = world.steam.addAccount('Bob');
    expect((await launch(desk, null)).tickets).toBe(88);
    world.steam.setSteamRunning(desk.steamId, true);
    await desk.do('useBackend', { backend: 'steam' });
    expect(desk.state.player).toMatchObject({ tickets: 0, batter: 'rook', difficulties: { harbor: [] } });
    expect(world.steam.storage(desk.steamId)).toMatchObject({ uploads: 0, reads: 0 });
    expect((await launch(desk, ada)).tickets).toBe(88);
  });
});

describe('achievements and stats', () => {
  test('those earned without Steam are granted once its stats arrive, spread out, and only once', async () => {
    const { world, desk, account, storage } = await setUp(VETERAN);
    Object.assign(storage, { statsArrived: false, held: { achievements: [], stats: { circuits: 500, runs: 1 } } });
    await launch(desk, account);
    storage.statsArrived = true;
    await world.run(ACHIEVEMENT_GAP_MS + 1000);
    expect(storage.uploads).toBe(1);
    await world.run(2 * STATS_GAP_MS);
    await launch(desk, account);
    await stop(desk);
    expect([storage.uploads, storage.uploaded]).toEqual([
      3,
      {
        achievements: VETERAN_AWARDS,
        stats: { circuits: 500, runs: 3, rescues: 21, best_pitch: 61_200, longest_ft: 447 },
      },
    ]);
  });

  test('a refused upload is tried again, and an unpublished name holds nothing back', async () => {
    const { world, desk, account, storage } = await setUp(VETERAN);
    Object.assign(storage, { refusesUploads: true, published: ['WIN_HARBOR'] });
    await launch(desk, account);
    await world.run(STATS_GAP_MS - 1000);
    storage.refusesUploads = false;
    await world.run(10 * STATS_GAP_MS);
    expect([storage.uploads, storage.uploaded.achievements]).toEqual([2, ['WIN_HARBOR']]);
  });

  test('a run on autoplay pays and unlocks, and earns nothing on Steam here, later or on another machine', async () => {
    const { world, desk, account, storage } = await setUp();
    await launch(desk, account);
    await desk.do('autoplay', { on: true });
    await win(desk);
    await stop(desk);
    const deck = await world.add('deck');
    for (const machine of [desk, deck]) {
      expect(await launch(machine, account)).toMatchObject({
        tickets: WIN_TICKETS,
        difficulties: { harbor: ['rookie'] },
      });
      await stop(machine);
    }
    expect([storage.uploads, storage.held]).toEqual([0, { achievements: [], stats: {} }]);

    await launch(deck, account);
    await win(deck, { park: 'harbor' });
    await stop(deck);
    expect(storage.uploaded).toEqual({ achievements: ['WIN_HARBOR', 'NO_EXTRAS'], stats: { runs: 1 } });
  });

  test('a player who quits on the results has them all', async () => {
    const { desk, account, storage } = await setUp();
    await launch(desk, account);
    await win(desk);
    await stop(desk);
    expect(storage.uploaded).toEqual({ achievements: ['WIN_SANDLOT', 'NO_EXTRAS'], stats: { runs: 1 } });
    expect(desk.log.slice(1)).toEqual(['Achievement earned: Talk of the Block', 'Achievement earned: Home by Supper']);
  });
});

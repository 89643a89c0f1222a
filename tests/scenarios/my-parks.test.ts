import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_DELETED_PARKS } from '@shared/bridge/parks';
import { DEFAULT_SETTINGS } from '@shared/bridge/settings';
import { BLUEPRINTS } from '@shared/game/content/parks';
import { groundOf } from '@shared/parks/blueprint';
import { stamped } from '@shared/parks/identity';
import { writeParkFile } from '@shared/parks/park-file';
import { ParkLibrary } from '../../src-main/app/park-library';
import { ParkStore } from '../../src-main/profile/park-store';
import { RETRY_MS } from '../../src-main/profile/write-retries';
import { MemoryDisk, systemError } from '../support/memory-disk';
import { World } from '../support/world';

const YARD = { ...BLUEPRINTS.mesa, name: 'Yard' };
const version = (year, changes = {}) =>
  stamped({ ...YARD, ...changes }, { id: 'yard', edited: `${year}-01-01T00:00:00Z` });
const rows = async (player, list = 'listParks') =>
  (await player.do(list)).map(({ file, park }) => (park ? `${park.name} ${park.palette}` : file));
const change = (player, changes) =>
  player.do('editPark', { edits: [{ type: 'ground', ground: { ...groundOf(player.state.draft.park), ...changes } }] });
const editFile = async (player, file) => player.do('openEditor', { file, park: await player.do('readPark', { file }) });

async function alone(options = {}) {
  const world = new World('local');
  return { world, player: await world.add('P', options) };
}

describe('a park from elsewhere', () => {
  test('replaces an older version, which can be brought back beside it', async () => {
    const { player } = await alone();
    const { file } = await player.do('keepPark', { park: version(2001) });
    const newer = version(2002, { name: 'Back Yard', palette: 'moon' });
    expect(await player.do('keepPark', { park: newer })).toEqual({ file, name: 'Back Yard', match: 'newer' });
    expect([await rows(player), await rows(player, 'listDeletedParks')]).toEqual([['Back Yard moon'], ['Yard mesa']]);
    await player.do('restorePark', { file: (await player.do('listDeletedParks'))[0].file });
    expect(await rows(player)).toEqual(['Back Yard moon', 'Yard mesa']);
    expect(new Set((await player.do('listParks')).map(({ park }) => park.id)).size).toBe(2);
  });

  test('is added once, under a name of its own, if it is older or is another park', async () => {
    const { player } = await alone();
    const parks = [version(2002), version(2001, { palette: 'moon' }), { ...YARD, palette: 'neon' }];
    const matches = [];
    for (const park of [...parks, ...parks]) matches.push((await player.do('keepPark', { park })).match);
    expect(matches).toEqual(['new', 'older', 'new', 'same', 'same', 'same']);
    expect((await rows(player)).sort()).toEqual(['Yard 2 moon', 'Yard 3 neon', 'Yard mesa']);
  });

  test('leaves the earlier version as it was if the disk is full', async () => {
    const { player } = await alone();
    await player.do('keepPark', { park: version(2001) });
    player.disk.full = true;
    expect(await player.try('keepPark', { park: version(2002, { palette: 'moon' }) })).toContain('no space left');
    expect(await rows(player)).toEqual(['Yard mesa']);
  });

  test('is updated at each keeping as its host goes on editing, even one that had no id', async () => {
    const world = new World('local');
    const [host, guest] = await world.lobby('HA');
    host.disk.write('parks/old.json', writeParkFile(YARD));
    await host.do('setSettings', { handmade: YARD });
    await world.until(() => guest.table.handmade);
    await guest.do('keepPark', { park: guest.table.handmade });
    await world.run(100);
    await editFile(host, 'old.json');
    await change(host, { palette: 'moon' });
    await host.do('closeEditor');
    await world.until(() => guest.table.handmade.edited);
    await host.do('leave');
    await world.until(() => guest.status === 'hosting');
    expect(await guest.do('keepPark', { park: guest.table.handmade })).toMatchObject({ match: 'newer' });
    expect(await rows(guest)).toEqual(['Yard moon']);
  });
});

test('the last edited comes first, going by the file where a park has no date, and the broken come last', async () => {
  const { player } = await alone();
  const undated = ['Park 10', 'Park 9'].map((name) => ({ ...YARD, name }));
  player.disk.write('parks/0.json', '{');
  for (const [index, park] of [...undated, version(2001), version(2002, { name: 'Zoo' })].entries())
    player.disk.write(`parks/park-${index}.json`, writeParkFile(park));
  const dateMs = Date.UTC(2001, 6);
  for (const index of [0, 1, 2]) player.disk.modifiedTimes.set(`parks/park-${index}.json`, dateMs);
  expect(await rows(player)).toEqual(['Zoo mesa', 'Park 9 mesa', 'Park 10 mesa', 'Yard mesa', '0.json']);
  expect((await player.do('listParks'))[1].dateMs).toBe(dateMs);
});

test('of two equal files, edits go to the one that was opened, even after a run on it', async () => {
  const { player } = await alone();
  const text = writeParkFile(version(2001));
  for (const file of ['a', 'b']) player.disk.write(`parks/${file}.json`, text);
  await editFile(player, 'b.json');
  const { park } = player.state.draft;
  await player.do('closeEditor');
  await player.do('openEditor', { park });
  await change(player, { palette: 'moon' });
  expect(player.disk.text('parks/a.json')).toBe(text);
  expect(await player.do('readPark', { file: 'b.json' })).toMatchObject({
    palette: 'moon',
    id: expect.stringMatching(/^\w{16}$/),
  });
});

test('finding one park parses only the files that mention it', () => {
  const store = new ParkStore(new MemoryDisk());
  for (let number = 10; number < 30; number++) store.add({ ...YARD, id: `id-${number}`, name: `Park ${number}` });
  const [parsed, open] = [[], store.open.bind(store)];
  store.open = (file) => (parsed.push(file), open(file));
  const found = new ParkLibrary(store, {}).find({ ...YARD, id: 'id-12', name: 'Park 12' });
  expect([found, parsed]).toEqual(['park-3.park.json', ['park-3.park.json']]);
});

describe('a deleted park', () => {
  test('comes back byte for byte after a restart, and so does a broken one', async () => {
    const { player } = await alone();
    const texts = [`// mine\n${readFileSync(new URL('../fixtures/v1.park.json', import.meta.url), 'utf8')}`, '{'];
    texts.forEach((text, index) => player.disk.write(`parks/${index}.json`, text));
    player.disk.full = true;
    for (const file of ['1.json', '0.json']) await player.do('deletePark', { file });
    player.disk.full = false;
    player.crash();
    await player.start();
    expect(await rows(player)).toEqual([]);
    const back = [];
    for (const { file } of await player.do('listDeletedParks')) back.push(await player.do('restorePark', { file }));
    expect(back.map(({ file }) => player.disk.text(`parks/${file}`))).toEqual(texts);
  });

  test('is kept until the limit pushes it out', async () => {
    const { player } = await alone();
    for (let number = 0; number <= MAX_DELETED_PARKS; number++) {
      player.disk.write('parks/a.json', writeParkFile({ ...YARD, name: `${number}` }));
      await player.do('deletePark', { file: 'a.json' });
    }
    const kept = await rows(player, 'listDeletedParks');
    expect([kept.length, kept[0], kept.at(-1)]).toEqual([MAX_DELETED_PARKS, `${MAX_DELETED_PARKS} mesa`, '1 mesa']);
  });

  test('is no longer picked or on the table, where a newer version takes its place', async () => {
    const world = new World('local');
    const [host] = await world.lobby('H');
    const { file } = await host.do('keepPark', { park: version(2001) });
    const pick = { park: 'handmade', file, difficulty: 'legend' };
    await host.do('rememberPicks', { solo: pick, table: pick });
    await host.do('setSettings', { handmade: version(2001), difficulty: 'legend' });
    await host.do('keepPark', { park: version(2002, { palette: 'moon' }) });
    expect([host.table.handmade.palette, host.state.player.picks.solo]).toMatchObject(['moon', pick]);
    await host.do('deletePark', { file });
    const { solo, table } = host.state.player.picks;
    for (const map of [solo, table, host.table.settings])
      expect(map).toMatchObject({ park: 'sandlot', difficulty: 'rookie' });
  });
});

describe('edits that cannot be saved', () => {
  test('are told of once, stand in for the file, and are written when the disk allows', async () => {
    const { world, player } = await alone();
    const { file } = await player.do('addPark', { park: YARD });
    await editFile(player, file);
    player.disk.full = true;
    for (const palette of ['neon', 'moon']) await change(player, { palette });
    await player.do('closeEditor');
    await world.run(2 * RETRY_MS);
    await editFile(player, file);
    expect([await rows(player), player.state.draft.unsaved, player.logged('no space')]).toEqual([
      ['Yard moon'],
      true,
      1,
    ]);
    player.disk.full = false;
    await world.run(RETRY_MS);
    expect([JSON.parse(player.disk.text(`parks/${file}`)).palette, player.state.draft.unsaved]).toEqual([
      'moon',
      false,
    ]);
  });

  test('are written later even if the folder itself could not be read', async () => {
    const { world, player } = await alone();
    const { list, write } = player.disk;
    const broken = () => {
      throw systemError('ENOTDIR');
    };
    Object.assign(player.disk, { list: broken, write: broken });
    await player.do('openEditor', { park: YARD });
    await change(player, { palette: 'moon' });
    Object.assign(player.disk, { list, write });
    await world.run(RETRY_MS);
    player.crash();
    await player.start();
    expect(await rows(player)).toEqual(['Yard moon']);
  });
});

describe('picks', () => {
  const TABLE = { innings: 5, daily: true, series: 3, onHostLeave: 'end' };

  test.each([
    ['a window’s table opens on them', true, TABLE],
    ['a script’s table keeps its defaults', false, {}],
  ])('outlast a restart, and %s', async (_, draws, changed) => {
    const { world, player } = await alone({ draws });
    const picks = { mode: 'coop', solo: { park: 'handmade', file: 'a.json', innings: 5 }, table: TABLE };
    await player.do('rememberPicks', picks);
    await player.do('setName', { name: 'Pat' });
    player.crash();
    await player.start();
    await player.do('host');
    await world.until(() => player.table);
    expect(player.state.player.picks).toMatchObject(picks);
    expect(player.table.settings).toEqual({ ...DEFAULT_SETTINGS, ...changed });
  });

  test('give way to the furthest map when it moves on or theirs is locked, and keep the rest', async () => {
    const { player } = await alone();
    await player.do('rememberPicks', { solo: { innings: 5 }, table: { park: 'moon', daily: true } });
    expect(player.state.player.picks.table).toMatchObject({ park: 'sandlot', daily: true });
    player.crash();
    const save = JSON.parse(player.disk.text('save.json'));
    player.disk.write('save.json', JSON.stringify({ ...save, career: { ...save.career, wins: ['sandlot/rookie'] } }));
    await player.start();
    expect(player.state.player.picks.solo).toMatchObject({ park: 'harbor', innings: 5 });
    await player.do('rememberPicks', { solo: { park: 'sandlot' } });
    expect(player.state.player.picks.solo.park).toBe('sandlot');
  });
});

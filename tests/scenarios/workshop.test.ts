import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { editsBetween } from '@shared/parks/edits';
import { readParkFile } from '@shared/parks/park-file';
import { say } from '@shared/text/say';
import { DEFAULT_QUIRKS } from '../../tools/practice-steam/world';
import { World } from '../support/world';

const FILE = readFileSync('examples/regatta.park.json', 'utf8');
const PARK = readParkFile('regatta', Buffer.from(FILE)).value;
const JPEG = Buffer.concat([Buffer.of(0xff, 0xd8, 0xff)], 70_000);
const LISTING = { description: 'Mind the\nbarges', visibility: 'everyone' };
const NEWEST = { list: 'newest', page: 1, search: '' };

/** A request that waits for Steam. Gives its answer, or the words of its refusal. */
async function ask(world, machine, name, payload = {}) {
  let reply;
  void machine.app.handle(name, payload).then((answer) => (reply = answer));
  await world.until(() => reply, 130_000);
  return reply.ok ? reply.value : say(reply.error);
}

async function sendPreview(machine, bytes = JPEG) {
  for (let offset = 0; offset < bytes.length; offset += 30_000) {
    const refusal = await machine.try('sendPreview', {
      offset,
      base64: bytes.toString('base64', offset, offset + 30_000),
    });
    if (refusal) return refusal;
  }
}

async function author(world, options = {}) {
  const machine = await world.add('Ada', options);
  await machine.do('openEditor', { park: PARK });
  await sendPreview(machine);
  return machine;
}

const rename = (machine, name) =>
  machine.do('editPark', { edits: editsBetween(machine.state.draft.park, { ...machine.state.draft.park, name }) });

async function installed(world, machine) {
  for (;;) {
    const { subscriptions } = await machine.do('getWorkshop');
    if (subscriptions.every(({ park, problem }) => park ?? problem)) return subscriptions;
    if (world.nowMs > 120_000) throw new Error('It was never installed');
    await world.run(500);
  }
}

test('a park is published, found, played with a guest who has not subscribed, and updated', async () => {
  const world = new World('steam', { quirks: { ...DEFAULT_QUIRKS, linkSetupMs: [0, 0] } });
  const ada = await author(world, { stranger: true });
  expect(await ada.do('getPublication')).toBeNull();
  const { id } = await ask(world, ada, 'publishPark', LISTING);
  expect(world.steam.workshopItems()).toMatchObject([
    { id, title: PARK.name, description: 'Mind the barges', preview: JPEG },
  ]);

  const [host, guest] = await world.lobby('HG');
  expect(await ask(world, host, 'browseWorkshop', NEWEST)).toMatchObject({
    total: 1,
    items: [{ id, author: { name: null } }],
  });
  expect(await host.try('pickWorkshopPark', { id })).toBe('You are not subscribed to that park');
  expect((await ask(world, host, 'setSubscribed', { id, subscribed: true })).subscriptions).toEqual([{ id }]);
  expect(await host.try('pickWorkshopPark', { id })).toBe('That park is still being downloaded');
  await installed(world, host);
  await host.do('pickWorkshopPark', { id });
  await host.do('start');
  await world.until(() => guest.frame > 30);
  expect([guest.table.handmade, world.steam.serverCallsOf(guest.steamId), host.disk.list('parks')]).toEqual([
    ada.state.draft.park,
    [],
    [],
  ]);

  await rename(ada, '水'.repeat(60));
  ada.crash();
  await ada.start();
  const [{ park, file }] = await ada.do('listParks');
  await ada.do('openEditor', { park, file });
  await sendPreview(ada);
  expect(await ada.do('getPublication')).toEqual({ id, description: 'Mind the barges', visibility: 'everyone' });
  expect(await ask(world, ada, 'publishPark', LISTING)).toEqual({ id, needsAgreement: false });
  expect(world.steam.workshopItems()).toMatchObject([{ title: '水'.repeat(42) }]);
  await installed(world, host);
  expect((await host.do('readPark', { file: `workshop:${id}` })).name).toBe('水'.repeat(60));
  expect((await host.do('getWorkshop')).items[0].author.name).toBe('Ada');
  await ask(world, host, 'setSubscribed', { id, subscribed: false });
  expect(await host.try('readPark', { file: `workshop:${id}` })).toContain('not subscribed');
});

test('a broken park says why, cannot be picked, and leaves the others and the profile alone', async () => {
  const world = new World('steam');
  const [me] = await world.lobby('M');
  const json = JSON.parse(FILE);
  const items = [
    [{ 'other.txt': FILE }, 'there is no such file'],
    [{ 'park.json': '{\n"name" 3' }, 'line 2'],
    [{ 'park.json': FILE.padEnd(600_000) }, 'larger than 512 kB'],
    [{ 'park.json': JSON.stringify({ ...json, version: 99 }) }, 'newer version'],
    [{ 'park.json': JSON.stringify({ ...json, air: { ...json.air, gravity: 50 } }) }, 'air.gravity'],
    [{ 'park.json': FILE }, null],
  ];
  const ids = items.map(([files]) => world.steam.addWorkshopItem({ owner: me.steamId, files }));
  const filesBefore = [...me.disk.files.keys()];
  for (const id of ids) await ask(world, me, 'setSubscribed', { id, subscribed: true });
  const listed = (await installed(world, me)).reverse();
  const reasons = items.map(([, words]) => words && expect.stringContaining(words));
  expect(listed.map(({ problem }) => (problem ? say(problem) : null))).toEqual(reasons);
  expect(await Promise.all(ids.map((id) => me.try('pickWorkshopPark', { id })))).toEqual(reasons);
  expect([me.table.handmade.name, [...me.disk.files.keys()]]).toEqual([PARK.name, filesBefore]);

  world.steam.setOnline(me.steamId, false);
  world.steam.changeWorkshopItem(ids[0], { files: {} });
  await world.run(11_000);
  const [good, ...others] = await installed(world, me);
  expect([good.park.name, say(others.at(-1).problem)]).toEqual([PARK.name, expect.stringContaining('cannot download')]);
});

test('browsing pages, orders and searches, tidies strangers’ text, and leaves out what is banned or no park', async () => {
  const world = new World('steam');
  const [me, friend] = [await world.add('Me'), await world.add('Pal')];
  const owner = world.steam.addAccount('Sam');
  world.steam.persona(me.steamId, { filteredWords: ['darn'] });
  world.steam.addWorkshopItem({
    owner: friend.steamId,
    title: 'Darn\u202e <b>Yard',
    description: 'x'.repeat(7000),
    votesUp: 9,
  });
  for (let number = 1; number <= 55; number++) world.steam.addWorkshopItem({ owner, title: `Lot ${number}` });
  world.steam.addWorkshopItem({ owner, title: 'Banned', banned: true });
  world.steam.addWorkshopItem({ owner, title: 'A spaceship', tags: [] });
  const titles = async (query) =>
    (await ask(world, me, 'browseWorkshop', { ...NEWEST, ...query })).items.map(({ title }) => title);
  expect([(await titles({}))[0], (await titles({ page: 2 })).length]).toEqual(['Lot 55', 7]);
  expect([(await titles({ list: 'popular' }))[0], await titles({ search: 'lot 17' })]).toEqual([
    '♥♥♥♥ <b>Yard',
    ['Lot 17'],
  ]);
  expect([await titles({ list: 'friends' }), (await me.do('getWorkshop')).items[0].description.length]).toEqual([
    ['♥♥♥♥ <b>Yard'],
    301,
  ]);

  world.steam.spoilServerCall(me.steamId, 'queryItems', 'unanswered');
  expect(await ask(world, me, 'browseWorkshop', NEWEST)).toBe('Steam did not answer in 15 s. Try again');
  expect(await ask(world, me, 'setSubscribed', { id: '5', subscribed: true })).toContain('Steam refused');
});

describe('publishing', () => {
  test.each([
    ['local', {}, 'The Workshop needs Steam. Steam is not running'],
    ['steam', { readOnly: 'testApp' }, 'only with --steam-writes'],
  ])('says why not on %s with %o', async (backend, options, words) => {
    const world = new World(backend);
    const ada = await author(world, options);
    expect([await ada.try('getPublication'), await ada.try('publishPark', LISTING)]).toEqual(
      Array(2).fill(expect.stringContaining(words)),
    );
    expect([world.steam.serverCallsOf(ada.steamId), ada.disk.list('workshop')]).toEqual([[], []]);
  });

  test('takes only a whole JPEG under a megabyte, a disk with room, and one upload at a time', async () => {
    const world = new World('steam');
    const ada = await author(world);
    expect(await ada.try('sendPreview', { offset: 30_000, base64: '' })).toContain('interrupted');
    expect(await sendPreview(ada, Buffer.concat([JPEG], 1_000_000))).toBe(
      'The preview must be a JPEG of under 1,000 kB',
    );
    await sendPreview(ada, Buffer.from('<svg onload="">'));
    expect(await ada.try('publishPark', LISTING)).toContain('must be a JPEG');
    await sendPreview(ada);
    ada.disk.full = true;
    expect(await ada.try('publishPark', LISTING)).toContain('no space left');
    ada.disk.full = false;
    const first = ask(world, ada, 'publishPark', LISTING);
    expect(await ada.try('publishPark', LISTING)).toBe('A park is still being uploaded');
    expect([(await first).needsAgreement, world.steam.workshopItems().length]).toEqual([false, 1]);
  });

  test('goes on with the same item after a failed upload, and makes a new one if that was deleted', async () => {
    const world = new World('steam');
    const ada = await author(world);
    world.steam.spoilServerCall(ada.steamId, 'updateItem', 'refused');
    expect(await ask(world, ada, 'publishPark', LISTING)).toContain('Steam refused');
    const { id } = await ask(world, ada, 'publishPark', { ...LISTING, visibility: 'friends' });
    expect(world.steam.workshopItems()).toMatchObject([{ id, visibility: 1 }]);
    world.steam.changeWorkshopItem(id, null);
    const again = await ask(world, ada, 'publishPark', LISTING);
    expect([again.id === id, world.steam.workshopItems()]).toMatchObject([false, [{ id: again.id, visibility: 0 }]]);
  });

  test('opens the item’s page while the terms have yet to be accepted, and the park stays hidden', async () => {
    const world = new World('steam');
    const [ada, other] = [await author(world), await world.add('Bob')];
    world.steam.storage(ada.steamId, { acceptedWorkshopTerms: false });
    const { id, needsAgreement } = await ask(world, ada, 'publishPark', LISTING);
    const { total } = await ask(world, other, 'browseWorkshop', NEWEST);
    expect([needsAgreement, world.steam.devices(ada.steamId).openedPages, total]).toEqual([true, [id], 0]);
  });
});

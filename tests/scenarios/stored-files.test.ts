import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import { RULES } from '@shared/game/rules';
import { readEntry, writeEntry } from '../../src-main/profile/run-journal';
import { RETRY_MS } from '../../src-main/profile/write-retries';
import { RELEASE_1 } from '../support/release-1';
import { shortDerby, World } from '../support/world';

const releasedJson = (path) => JSON.parse(readFileSync(`${RELEASE_1}/${path}`, 'utf8'));

/** A player whose profile is one that the first release wrote, and `prepare` has then changed. */
async function released(profile, prepare = (disk) => void disk) {
  // With the default seed, the first run would have the frozen journal's id.
  const world = new World('local', { seed: 2, simulation: shortDerby(200) });
  const me = await world.add('Me');
  me.crash();
  for (const name of readdirSync(`${RELEASE_1}/${profile}`, { recursive: true }))
    if (name.includes('.')) me.disk.write(name.replaceAll('\\', '/'), readFileSync(`${RELEASE_1}/${profile}/${name}`));
  prepare(me.disk);
  return { world, me: await me.start() };
}

async function playRun(world, me) {
  await me.do('playSolo');
  await world.until(() => me.frame > 10);
  await me.do('press', { action: 'swing', moment: me.frame });
  await world.until(() => me.confirmed?.result);
  await world.run(100);
}

describe('a profile of the first release', () => {
  test.each([
    ['veteran', 280, 6],
    ['late-joiner', 54, 1],
  ])('%s opens whole, with %i tickets', async (profile, tickets, replays) => {
    const { me } = await released(profile);
    const { career } = releasedJson(`${profile}/save.json`);
    const { wins, met, drills, bests, counts } = career;
    const added = { opened: expect.any(Array), byHand: { wins, met, drills, bests, counts } };
    expect(me.state.player.career).toEqual({ ...career, bought: {}, ...added });
    expect([me.state.player.tickets, me.log]).toEqual([tickets, []]);
    expect((await me.do('listReplays')).map(({ problem }) => problem)).toEqual(Array(replays).fill(null));
  });

  test('keeps its settings and its parks', async () => {
    const { me } = await released('veteran');
    expect({ ...me.state.preferences, version: 1 }).toMatchObject(releasedJson('veteran/settings.json'));
    const files = (await me.do('listParks')).map(({ file }) => file);
    expect(files.toSorted()).toEqual(['pinball-canyon.park.json', 'regatta.park.json']);
    for (const file of files) {
      const stored = releasedJson(`veteran/parks/${file}`);
      const { $schema, format, version } = stored;
      expect({ ...(await me.do('readPark', { file })), $schema, format, version }).toMatchObject(stored);
    }
  });
});

describe('settings', () => {
  const edited = (edit) =>
    released('veteran', (disk) => {
      const settings = releasedJson('veteran/settings.json');
      edit(settings);
      disk.write('settings.json', JSON.stringify(settings));
    });

  test('a field that is missing or wrong costs that field alone, at any depth', async () => {
    const { me } = await edited((settings) => {
      delete settings.version;
      delete settings.rumble;
      delete settings.keys.up;
      Object.assign(settings, { quality: 'ultra', buttons: null });
      settings.volumes.crowd = 7;
      settings.keys.jump = 'KeyM';
    });
    const stored = releasedJson('veteran/settings.json');
    expect({ ...me.state.preferences, version: 1 }).toEqual({
      ...DEFAULT_PREFERENCES,
      ...stored,
      rumble: true,
      quality: 'auto',
      buttons: DEFAULT_PREFERENCES.buttons,
      keys: { ...stored.keys, up: 'KeyW', call: 'KeyQ' },
      volumes: { ...stored.volumes, crowd: 1, music: DEFAULT_PREFERENCES.volumes.music },
    });
    expect(me.log).toEqual([expect.stringMatching(/settings.json.*: buttons, volumes.crowd, quality$/)]);
  });

  test('that cannot be read at launch are joined with what was changed meanwhile', async () => {
    const { world, me } = await released('veteran', (disk) => disk.locked.add('settings.json'));
    await me.do('setPreferences', { latencyMs: 5 });
    me.disk.locked.clear();
    await world.run(RETRY_MS + 100);
    expect(JSON.parse(me.disk.text('settings.json'))).toMatchObject({ latencyMs: 5, textSize: 'large' });
  });
});

test.each([
  ['at launch', true],
  ['later', false],
])('a save that cannot be read %s is not written over, and takes the changes once it can be', async (_, atLaunch) => {
  const { world, me } = await released('veteran', (disk) => atLaunch && disk.locked.add('save.json'));
  me.disk.locked.add('save.json');
  const before = me.disk.text('save.json');
  await me.do('setName', { name: 'Vera' });
  await world.run(RETRY_MS * 3);
  expect([me.disk.text('save.json'), me.logged('Could not open /profile/save.json')]).toEqual([before, 1]);
  me.disk.locked.clear();
  await world.run(RETRY_MS);
  expect(me.state.player).toMatchObject({ tickets: 280, difficulties: { moon: ['rookie', 'pro'] } });
  expect(JSON.parse(me.disk.text('save.json'))).toMatchObject({
    choices: { name: 'Vera' },
    career: { wins: { length: 5 } },
  });
});

describe('on a full disk', () => {
  test.each(['there is room again', 'the game is closed'])('the work is kept, and saved when %s', async (when) => {
    const { world, me } = await released('late-joiner');
    me.disk.full = true;
    for (const latencyMs of [10, 20]) await me.do('setPreferences', { latencyMs });
    await playRun(world, me);
    await world.run(RETRY_MS * 2);
    const { tickets } = me.state.player;
    expect(tickets).toBeGreaterThan(54);
    expect(['settings.json', 'no space left', 'ENOSPC'].map((words) => me.logged(words))).toEqual([1, 1, 0]);
    me.disk.full = false;
    if (when === 'the game is closed') me.quit();
    await world.run(when === 'the game is closed' ? 500 : RETRY_MS);
    me.crash();
    await me.start();
    expect([me.state.player.tickets, me.state.preferences.latencyMs]).toEqual([tickets, 20]);
    expect(await me.do('listReplays')).toHaveLength(2);
  });

  test('a run stays on disk until the save that it paid into is', async () => {
    const { world, me } = await released('late-joiner');
    me.disk.locked.add('save.json');
    await playRun(world, me);
    expect(me.disk.list('runs')).toHaveLength(1);
    me.disk.locked.clear();
    await world.run(RETRY_MS);
    expect(me.disk.list('runs')).toEqual([]);
  });

  test('a run that is left is saved at exit', async () => {
    const { world, me } = await released('late-joiner');
    me.disk.full = true;
    await me.do('playSolo');
    await world.until(() => me.frame > 10);
    await me.do('saveAndLeave');
    await world.run(100);
    me.disk.full = false;
    await me.app.close();
    expect(me.disk.list('runs')).toHaveLength(1);
  });

  test('the rejoin ticket is written later, unless the player has left', async () => {
    const world = new World('local');
    const [host] = await world.lobby('H');
    const guests = [await world.add('A'), await world.add('B')];
    for (const guest of guests) {
      guest.disk.full = true;
      await world.join(guest, host);
    }
    await guests[1].do('leave');
    for (const guest of guests) guest.disk.full = false;
    await world.run(RETRY_MS);
    expect(guests.map(({ disk }) => disk.has('rejoin.json'))).toEqual([true, false]);
    expect(guests[0].logged('rejoin.json')).toBe(1);
  });
});

describe('rules that this version lacks', () => {
  test('a saved run is left alone', async () => {
    const [line] = readFileSync('tests/fixtures/v1.run', 'utf8').trim().split('\n');
    const entry = readEntry(line);
    entry.checkpoint.state.terms.rules = RULES + 1;
    const journal = writeEntry(entry);
    const { world, me } = await released('late-joiner', (disk) => disk.write('runs/6b0fddb9.run', journal));
    expect([me.state.savedRun, me.logged('from a newer version')]).toEqual([null, 1]);
    await playRun(world, me);
    expect(me.disk.text('runs/6b0fddb9.run')).toBe(journal);
  });

  test.each([
    ['guest', 'hello', `host ${RULES}, you ${RULES + 1}`],
    ['host', 'mismatch', `host ${RULES + 1}, you ${RULES}`],
  ])('a %s who has them is told so in words', async (who, kind, words) => {
    const world = new World('local');
    const [host] = await world.lobby('H');
    const guest = await world.add('A');
    const newer = (packet) => ({ ...packet, build: { ...packet.build, rules: RULES + 1 } });
    // The real game has only these rules, so each direction is forged, and read at the other end.
    guest.onSend = (packet) => packet.kind !== 'hello' || (guest.forge(host, newer(packet)), false);
    if (kind === 'mismatch')
      host.onSend = (packet) => packet.kind !== kind || (host.forge(guest, newer(packet)), false);
    await guest.do('join', { code: host.table.code });
    await world.until(() => guest.notice);
    expect(who === 'guest' ? host.log.at(-1) : guest.notice).toContain(`different game rules (${words})`);
    expect(host.seats).toEqual(['H']);
  });
});

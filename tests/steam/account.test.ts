import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { countOf } from '@shared/progress/career';
import { type PracticeSteam, QUICK_QUIRKS } from '../../tools/practice-steam/index';
import { practiceSteam } from '../support/practice-steam';
import { startHeadless, stopAll, temporaryFolder } from '../support/processes';

const POLL = { timeout: 60_000, interval: 25 };
const VETERAN = readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8');

let steam: PracticeSteam;

beforeEach(async (context) => {
  steam = await practiceSteam(context, { quirks: QUICK_QUIRKS });
});
afterEach(stopAll);

/** The veteran's profile, after one more win without Steam on that machine. */
function profileWith(machine: string, win: string) {
  const [profile, save] = [temporaryFolder(), JSON.parse(VETERAN)];
  save.career.wins.push(win);
  save.career.counts[machine] = { tickets: 54 };
  writeFileSync(join(profile, 'save.json'), JSON.stringify(save));
  return profile;
}

const careerIn = (profile: string) => JSON.parse(readFileSync(join(profile, 'save.json'), 'utf8')).career;

async function openAndQuit(name: string, profile: string, args = ['--steam-writes']) {
  const player = await startHeadless({ profile, args, env: steam.account(name).env });
  expect(await player.quit()).toEqual({ code: 0, signal: null });
  return player;
}

it('S2: two machines’ unlocks meet in the cloud, earn their achievements, and stay out of another account', async () => {
  const [desk, deck] = [profileWith('desk', 'mesa/rookie'), profileWith('deck', 'harbor/pro')];
  for (const profile of [desk, deck, desk]) await openAndQuit('Ada', profile);
  for (const career of [desk, deck].map(careerIn)) {
    expect(career.wins).toEqual(['harbor/pro', 'harbor/rookie', 'mesa/rookie', 'sandlot/rookie']);
    expect(countOf(career, 'tickets')).toBe(118 + 2 * 54);
  }
  const { files, uploaded, uploads } = steam.storage(steam.account('Ada').id);
  expect([Object.keys(files).length, uploads, uploaded]).toEqual([
    2,
    5,
    {
      achievements: ['LESSON', 'WIN_SANDLOT', 'WIN_HARBOR', 'WIN_MESA', 'WIN_PRO'],
      stats: { runs: 3, circuits: 88, rescues: 21, best_pitch: 61_200, longest_ft: 447 },
    },
  ]);

  await openAndQuit('Bob', desk);
  expect(steam.storage(steam.account('Bob').id)).toMatchObject({ uploads: 0, reads: 0 });
});

it('S3: unreadable and newer copies are left as they are, and a lost write is noticed', async () => {
  const { id } = steam.account('Ada');
  const profile = profileWith('desk', 'mesa/rookie');
  await openAndQuit('Ada', profile);
  const [own] = Object.keys(steam.storage(id).files);
  const bad = {
    [own]: VETERAN.replace('"version": 1', '"version": 99').replace('harbor/', 'moon/'),
    [own.replace('-1.json', '-2.json')]: Uint8Array.of(0xff, 0xfe, 0xfd),
  };
  steam.storage(id, { files: bad });
  const { state } = await openAndQuit('Ada', profile);
  expect(state.log.join('\n')).toMatch(/in format 99.*\n.*cannot be read/);
  const { [own.replace('-1.json', '-3.json')]: third, ...others } = steam.storage(id).files;
  expect([others, JSON.parse(Buffer.from(third).toString()).career.wins]).toEqual([bad, careerIn(profile).wins]);
  expect(careerIn(profile).wins).not.toContain('moon/rookie');

  const copy = temporaryFolder();
  cpSync(profile, copy, { recursive: true });
  steam.storage(id, { losesWrites: true });
  expect((await openAndQuit('Ada', copy)).state.log.at(-1)).toContain('did not take the save');
});

it('without --steam-writes, app 480 reads the cloud, writes nothing and says so once', async () => {
  const files = { 'moonshot-derby-save-deck-1.json': VETERAN.replace('harbor/', 'moon/') };
  const { id } = steam.account('Ada');
  steam.storage(id, { files });
  const profile = profileWith('desk', 'mesa/rookie');
  const { state } = await openAndQuit('Ada', profile, []);
  expect(careerIn(profile).wins).toContain('moon/rookie');
  expect(state.log).toEqual([expect.stringMatching(/test app, so no cloud file.*--steam-writes/)]);
  const storage = steam.storage(id);
  expect([storage.files, storage.held, storage.uploads]).toEqual([files, { achievements: [], stats: {} }, 0]);
});

it('friends see a party in its lobby, and one who leaves is out of the group', async () => {
  const [hal, ann] = await Promise.all(['Hal', 'Ann'].map((name) => startHeadless({ env: steam.account(name).env })));
  const presenceOf = (name: string) => () => steam.richPresence(steam.account(name).id);
  hal.send('use steam', 'host');
  const { code } = await hal.waitFor((state) => state.status === 'hosting');
  ann.send('use steam', `join ${code}`);
  await expect.poll(presenceOf('Hal'), POLL).toEqual({
    steam_display: '#status_lobby',
    players: '2',
    steam_player_group: expect.stringMatching(/^\w{8}$/),
    steam_player_group_size: '2',
  });
  await expect.poll(presenceOf('Ann'), POLL).toEqual(presenceOf('Hal')());
  ann.send('leave');
  await expect.poll(presenceOf('Ann'), POLL).toEqual({ steam_display: '#status_menus' });
});

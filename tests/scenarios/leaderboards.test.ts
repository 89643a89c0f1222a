import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAILY_MAP } from '@shared/boards/board';
import { say } from '@shared/text/say';
import { DERBY_SIMULATION } from '../../src-main/derby/simulation';
import { DEFAULT_QUIRKS } from '../../tools/practice-steam/world';
import { dailyEntry, onSteam } from '../support/ranked-runs';
import { World } from '../support/world';

const DAILY = { ...DAILY_MAP, daily: true };
const { name: TODAY, run: RUN, entry: ENTRY } = dailyEntry(Date.UTC(2030, 0), 'Bob', 'Kit');
const ENDLESS = 'moonshot-derby-endless-sandlot-rookie-r2';

/** A world whose runs are won after a second, with the score in `next`. Their replays are therefore false. */
function shortWorld(backend = 'steam', quirks = {}) {
  const next = { score: 1000 };
  const step = (state, inputs) => {
    DERBY_SIMULATION.step(state, inputs);
    const result = state.terms.endless ? 'lost' : 'won';
    if (state.frame >= 60) Object.assign(state, { result, phase: 'over', pause: null, score: next.score });
  };
  return Object.assign(new World(backend, { quirks, grainMs: 16, simulation: { ...DERBY_SIMULATION, step } }), {
    next,
  });
}

const finish = (world, table, timeoutMs?) =>
  world.until(() => table.every((each) => each.table.run?.over && each.confirmed?.result), timeoutMs);

/** Plays alone by hand, and stays on the results. */
async function play(world, me, score, settings = DAILY) {
  world.next.score = score;
  await me.do('stick', { x: 0.5, y: 0 });
  await me.do(me.table ? 'start' : 'playSolo', settings);
  await finish(world, [me]);
  await world.run(300);
}

const posting = (machine) => machine.state.boards.lastRun?.posting;
const shown = (machine) => machine.state.boards.shown;
const scores = (world, name = TODAY) => world.steam.leaderboards()[name]?.map(({ score }) => score) ?? [];
const callsOf = (world, machine, kind) =>
  world.steam.serverCallsOf(machine.steamId).filter((call) => call === kind).length;

async function show(world, machine, scope = 'friends', board = 'daily') {
  await machine.do('showBoard', { board, scope });
  await world.until(() => shown(machine).rows?.every(({ replay }) => replay !== 'unchecked'), 60_000);
  return shown(machine).rows;
}

async function watch(world, machine, id) {
  let refusal;
  void machine.try('watchEntry', { id }).then((reply) => (refusal = reply));
  await world.until(() => refusal !== undefined);
  return refusal;
}

test('a table’s daily goes up from its results on a slow Steam, with its crew and their assists', async () => {
  const world = shortWorld('steam', { ...DEFAULT_QUIRKS, linkSetupMs: [0, 0] });
  const table = await world.lobby('HA', { A: { packing: 8 } });
  const [host, a] = table;
  await a.do('setPreferences', { assists: { wideWindows: true, autoRun: false, noDraftTimer: false } });
  for (const each of table) await each.do('stick', { x: 0.2, y: 0 });
  await host.do('start', DAILY);
  await host.do('showBoard', { board: 'daily' });
  await world.until(() => world.steam.leaderboards()[TODAY]?.filter(({ file }) => file).length === 2);
  await world.until(() => shown(host).rows?.filter(({ replay }) => replay === 'unchecked').length === 2);
  const crew = [{ name: 'H', assists: [] }, { name: 'A', assists: ['wideWindows'] }, null, null];
  expect(shown(host).rows).toMatchObject([1, 2].map((rank) => ({ rank, score: 1000, crew })));
  expect([table.map(posting), host.logged('link'), callsOf(world, host, 'downloadFile')]).toEqual([
    ['sent', 'sent'],
    0,
    0,
  ]);
  expect(await watch(world, host, a.steamId)).toBe('Leave the table to watch a replay');
});

test('a whole daily is checked and watched by a friend on Windows, and by its player from the results', async () => {
  const world = new World('steam', { grainMs: 100 });
  const me = await world.add('Me');
  await me.do('stick', { x: 0.2, y: 0 });
  await me.do('playSolo', DAILY);
  expect(await watch(world, me, 'any')).toBe('Not during a run');
  await finish(world, [me], 400_000);
  await world.until(() => world.steam.leaderboards()[TODAY]?.[0]?.file);
  const [{ score }, friend] = [me.confirmed, await world.add('F', { packing: 8 })];
  expect([score > 0, await show(world, friend)]).toMatchObject([true, [{ score, own: false, replay: 'verified' }]]);
  expect([await watch(world, friend, me.steamId), friend.state.playback.head.score]).toEqual([null, score]);
  const [{ id }] = await show(world, me, 'local');
  expect([await watch(world, me, id), me.status, me.state.playback.head.score]).toEqual([null, 'offline', score]);
});

describe('a board', () => {
  test('marks each entry by what its replay gives, and plays what it can', async () => {
    const world = shortWorld();
    const me = await world.add('Me');
    const newer = Buffer.from(Buffer.from(ENTRY.file).toString('latin1').replace('"format":2', '"format":9'), 'latin1');
    const entries = {
      honest: ENTRY,
      raised: { ...ENTRY, score: ENTRY.score + 5 },
      replaced: { ...ENTRY, ...onSteam({ ...RUN, score: RUN.score + 4, hash: 1 }) },
      garbled: { score: 9, details: Uint8Array.of(7, 7, 7, 7), file: Uint8Array.of(1, 2, 3) },
      huge: { score: 8, file: new Uint8Array(2_000_001) },
      newer: { score: 7, file: newer },
      lost: { score: 6, file: null },
      bare: { score: 5 },
    };
    const ids = world.steam.addFriends(me.steamId, Object.keys(entries));
    Object.values(entries).forEach((entry, index) => world.steam.setLeaderboardEntry(TODAY, ids[index], entry));
    world.steam.spoilServerCall(me.steamId, 'downloadFile', 'unanswered');
    const rows = await show(world, me);
    expect(rows.map(({ user, replay }) => `${user.name} ${replay}`).join(', ')).toBe(
      'raised mismatch, replaced earlier, honest verified, garbled mismatch, huge mismatch, newer newer, lost missing, bare missing',
    );
    const refusals = [];
    for (const id of [...ids.slice(3), '1']) refusals.push(await watch(world, me, id));
    expect(refusals).toEqual(
      [
        'does not begin as a replay',
        'larger than 2,000 kB',
        'newer version',
        'no replay',
        'no replay',
        'no longer on',
      ].map((words) => expect.stringContaining(words)),
    );
    world.steam.spoilServerCall(me.steamId, 'downloadFile', 'refused');
    expect([await watch(world, me, ids[0]), await watch(world, me, ids[1])]).toEqual([
      expect.stringContaining('Try again'),
      null,
    ]);
  });

  test('ranks scores beyond 32 bits, friends apart from everyone, and always lists the player', async () => {
    const world = shortWorld('steam', { personaDelayMs: [900, 900] });
    const me = await world.add('Me');
    const big = [2 ** 31, 9e15, 2 ** 40, 2 ** 40 + 1, 2 ** 32 + 7];
    const friends = world.steam.addFriends(me.steamId, big.map(String));
    big.forEach((score, index) => world.steam.setLeaderboardEntry(TODAY, friends[index], onSteam({ ...RUN, score })));
    for (let index = 0; index < 30; index++)
      world.steam.setLeaderboardEntry(TODAY, world.steam.addAccount('Stranger'), { score: 5000 + index });
    await play(world, me, 1000);
    expect((await show(world, me)).map(({ score }) => score)).toEqual([...big.toSorted((a, b) => b - a), 1000]);
    const everyone = await show(world, me, 'world');
    expect([everyone.length, everyone.at(-2).user.name, everyone.at(-1)]).toMatchObject([
      26,
      null,
      { own: true, rank: 36 },
    ]);
    await world.until(() => shown(me).rows.at(-2).user.name === 'Stranger');
  });

  test('gives way to this computer’s while Steam does not answer, and comes back', async () => {
    const world = shortWorld();
    const me = await world.add('Me');
    world.steam.spoilServerCall(me.steamId, 'findBoard', 'unanswered');
    await show(world, me);
    expect([shown(me).scope, say(shown(me).note)]).toEqual(['local', expect.stringContaining('Steam did not answer')]);
    await world.until(() => shown(me).scope === 'friends');
    expect([shown(me).rows, shown(me).note, world.steam.leaderboards()]).toEqual([[], null, {}]);
  });

  test.each([
    ['local', {}, 'Steam is not running'],
    ['steam', { flatApi: false }, 'koffi'],
  ])('is this computer’s on %s with %o, and outlasts a restart', async (backend, options, why) => {
    const world = shortWorld(backend);
    const me = await world.add('Me', options);
    for (const score of [500, 900, 700]) await play(world, me, score);
    expect(me.state.boards.lastRun).toMatchObject({ posting: 'notBest', daily: { day: '2030-01-01', score: 700 } });
    me.crash();
    await me.start();
    expect((await show(world, me)).map(({ score, replay }) => [score, replay])).toEqual(
      [900, 700, 500].map((score) => [score, 'local']),
    );
    expect([say(shown(me).note), shown(me).ownDaily.score]).toEqual([expect.stringContaining(why), 900]);
  });
});

describe('a result', () => {
  test('that was made offline is shown, and sent after a restart with its replay', async () => {
    const world = shortWorld();
    const me = await world.add('Me');
    await show(world, me);
    world.steam.setOnline(me.steamId, false);
    await world.run(600);
    for (const score of [500, 900]) await play(world, me, score);
    expect([posting(me), shown(me).rows, scores(world)]).toMatchObject([
      'waiting',
      [{ score: 900, replay: 'unsent' }],
      [],
    ]);
    me.crash();
    world.steam.setOnline(me.steamId, true);
    await me.start();
    await world.until(() => world.steam.leaderboards()[TODAY]?.[0]?.file);
    expect([scores(world), callsOf(world, me, 'uploadScore')]).toEqual([[900], 1]);
  });

  test('past the upload limit waits for it, even if a restart has lost the count', async () => {
    const world = shortWorld();
    const me = await world.add('Me');
    for (let score = 1; score <= 12; score++) {
      await play(world, me, score);
      await world.run(600);
    }
    expect([scores(world), callsOf(world, me, 'uploadScore'), posting(me)]).toEqual([[10], 10, 'waiting']);
    me.crash();
    await me.start();
    me.process.grainMs = 250;
    expect(await world.until(() => scores(world)[0] === 12, 1_000_000)).toBeGreaterThan(500_000);
  });

  const faults = ['findBoard', 'uploadScore', 'downloadScores', 'writeFile', 'shareFile', 'attachFile'].flatMap(
    (call) => ['unanswered', 'refused', 'noHandle'].map((fault) => [call, fault]),
  );
  test.each(faults)('gets its replay though %s is once %s', async (call, fault) => {
    const world = shortWorld();
    const me = await world.add('Me');
    world.steam.spoilServerCall(me.steamId, call, fault);
    await play(world, me, 900);
    await me.do('leave');
    await world.run(28_000);
    const [{ unsent }] = JSON.parse(me.disk.text('boards.json')).entries;
    const replay = Uint8Array.from(me.disk.read(`boards/${me.disk.list('boards')[0]}`));
    expect([unsent, world.steam.leaderboards()[TODAY]]).toMatchObject([null, [{ score: 900, file: replay }]]);
  });

  test('leaves a better run from another computer its replay', async () => {
    const world = shortWorld();
    const me = await world.add('Me');
    world.steam.setLeaderboardEntry(TODAY, me.steamId, ENTRY);
    await play(world, me, 900);
    await world.run(2000);
    expect([await show(world, me), callsOf(world, me, 'attachFile')]).toMatchObject([
      [{ score: RUN.score, replay: 'verified' }],
      0,
    ]);
  });

  test('in a frozen file is sent, with no replay if that has gone', async () => {
    const world = shortWorld();
    const me = await world.add('Me');
    me.crash();
    me.disk.write('boards.json', readFileSync('tests/fixtures/boards-v1.json'));
    await me.start();
    await world.until(() => me.disk.text('boards.json').includes('"unsent": null'));
    const rows = await show(world, me, 'friends', { kind: 'endless', park: 'sandlot', difficulty: 'pro' });
    expect(rows).toMatchObject([{ score: 5e9, inning: 12, replay: 'missing' }]);
  });

  test.each([
    ['autoplay', {}, (me) => me.do('autoplay', { on: true }), 0],
    ['dev', { dev: true }, () => undefined, 0],
    ['idle', {}, (me) => me.do('stick', { x: 0, y: 0 }), 0],
    ['kept', { readOnly: 'testApp' }, () => undefined, 1],
  ])('is not posted: %s', async (reason, options, prepare, kept) => {
    const world = shortWorld();
    const me = await world.add('Me', options);
    await prepare(me);
    if (reason !== 'idle') await me.do('stick', { x: 1, y: 0 });
    await me.do('playSolo', DAILY);
    await finish(world, [me]);
    await world.run(2000);
    expect([posting(me), world.steam.serverCallsOf(me.steamId), me.disk.list('boards').length]).toEqual([
      reason,
      [],
      kept,
    ]);
  });

  test('on another map is not ranked, and says so only with the daily seed', async () => {
    const world = shortWorld();
    const me = await world.add('Me');
    await play(world, me, 900, { daily: true, rules: 'classic' });
    expect(posting(me)).toBe('otherMap');
    await play(world, me, 900, { ...DAILY, daily: false });
    expect([me.state.boards.lastRun, world.steam.leaderboards()]).toEqual([null, {}]);
  });

  test.each([false, true])('of endless innings inherits the win’s assists, and its autoplay: %s', async (autoplay) => {
    const world = shortWorld();
    const me = await world.add('Me');
    const assists = { wideWindows: false, autoRun: false, noDraftTimer: false };
    await me.do('setPreferences', { assists: { ...assists, autoRun: true } });
    await me.do('autoplay', { on: autoplay });
    await play(world, me, 2 ** 33, { innings: 5 });
    await me.do('setPreferences', { assists });
    await me.do('autoplay', { on: false });
    world.next.score = 2 ** 34;
    await me.do('goOn');
    await world.until(() => me.confirmed?.terms.endless && me.table.run.over);
    await world.run(2000);
    const rows = await show(world, me, 'friends', me.state.boards.lastRun.board);
    const ranked = [{ score: 2 ** 34, inning: 6, crew: [{ name: 'Me', assists: ['autoRun'] }, null, null, null] }];
    expect([posting(me), scores(world, ENDLESS).length, rows]).toMatchObject(
      autoplay ? ['autoplay', 0, []] : ['sent', 1, ranked],
    );
  });
});

describe('a call that Steam never answers', () => {
  async function stuck(world, machine) {
    world.steam.spoilServerCall(machine.steamId, 'findBoard', 'unanswered');
    await machine.do('showBoard', { board: 'daily' });
    await world.until(() => callsOf(world, machine, 'findBoard') === 1);
  }

  test('delays neither hosting, nor joining, nor a newcomer at the table', async () => {
    const world = shortWorld();
    const [host, a] = [await world.add('H'), await world.add('A')];
    await stuck(world, host);
    await world.host(host);
    world.steam.spoilServerCall(host.steamId, 'findBoard', 'unanswered');
    await world.until(() => callsOf(world, host, 'findBoard') === 2);
    await stuck(world, a);
    await world.join(a, host);
    expect([shown(host).rows, world.nowMs < 2500]).toEqual([null, true]);
  });

  test('holds an invite for four seconds at most, and loses none', async () => {
    const world = shortWorld();
    const [[host], a] = [await world.lobby('H'), await world.add('A')];
    await stuck(world, a);
    await host.do('invite', { id: a.steamId });
    const waitedMs = await world.until(() => a.status !== 'offline');
    expect([waitedMs > 3500, waitedMs < 4200]).toEqual([true, true]);
  });

  test('is given up when a run starts, and none is made during it', async () => {
    const world = new World('steam');
    const [host, a] = await world.lobby('HA');
    await stuck(world, a);
    await host.do('start');
    await world.until(() => a.frame > 0);
    world.steam.sendJoinRequest(a.steamId, '109775241000000001');
    expect(await world.until(() => a.state.joinRequest)).toBeLessThan(100);
    await world.run(15_000);
    expect(world.steam.serverCallsOf(a.steamId)).toEqual(['findBoard']);
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { hashOf } from '@shared/core/hash';
import { BLUEPRINTS } from '@shared/game/content/parks';
import { isStopped } from '@shared/game/state';
import { countOf } from '@shared/progress/career';
import { checkReplay } from '@shared/replays/cursor';
import { readReplay } from '@shared/replays/replay-file';
import { message } from '@shared/text/message';
import { DERBY_SIMULATION } from '../../src-main/derby/simulation';
import { MAX_SAVED_RUNS } from '../../src-main/app/runs/run-keeper';
import { expectInStep } from '../support/agreement';
import { BACKENDS, World } from '../support/world';

const RUN_MS = 600_000;

/** The real rules, but every inning is won after two pitches. */
const SHORT_INNINGS = {
  ...DERBY_SIMULATION,
  step: (state, inputs) => {
    DERBY_SIMULATION.step(state, inputs);
    Object.assign(state.inning, {
      target: 0,
      left: Math.min(state.inning.left, state.inning.thrown < 1 ? 2 : 1),
      outs: 9,
    });
  },
};

const journalsOf = ({ disk }) => disk.list('runs');
const replayOf = ({ disk, state }) => readReplay(disk.read(state.replayPath.replace('/profile/', ''))).value;
const tickets = (machine) => machine.state.player.tickets;

async function restart(machine) {
  machine.crash();
  await machine.start();
  await machine.do('autoplay', { on: true });
  return machine;
}

async function solo(settings = {}, worldOptions = {}) {
  const world = new World('local', { grainMs: 50, ...worldOptions });
  const me = await world.add('Me');
  await me.do('autoplay', { on: true });
  await me.do('playSolo', { seed: 7, ...settings });
  return { world, me };
}

const untilPitch = (world, machine, serial) =>
  world.until(() => machine.confirmed?.pitch.serial === serial && machine.confirmed.phase === 'windup', RUN_MS);
const untilInning = (world, machine, number) => world.until(() => machine.confirmed?.inning.number === number, RUN_MS);

async function continued(world, machine) {
  await machine.do('continueRun');
  await world.until(() => machine.status === 'hosting' && machine.confirmed && isStopped(machine.confirmed), 40_000);
}

describe('a solo run', () => {
  test.each([
    ['a built-in park', {}],
    ['a handmade park', { handmade: BLUEPRINTS.mesa }],
  ])('in %s goes on from the last pitch after two crashes, with a whole replay and one payment', async (_, park) => {
    const { world, me } = await solo(park);
    for (const serial of [2, 5]) {
      await untilPitch(world, me, serial);
      const { score } = me.confirmed;
      await restart(me);
      expect([me.state.savedRun, me.state.canRejoin]).toMatchObject([{ score, inning: 1, backend: null }, false]);
      await continued(world, me);
      await world.run(2000);
      expect([me.confirmed.pitch.serial, me.confirmed.score, me.state.solo]).toEqual([serial, score, true]);
      await me.do('resume');
    }
    await world.until(() => me.state.replayPath, RUN_MS);
    const replay = replayOf(me);
    expect([checkReplay(replay).matches, replay.segments.length, replay.segments[0].from]).toEqual([true, 1, null]);
    expect([journalsOf(me), me.disk.list('replays').length]).toEqual([[], 1]);
    await restart(me);
    expect([me.state.savedRun, countOf(me.state.player.career, 'runs')]).toEqual([null, 1]);
  });

  test('SAVE AND QUIT keeps the very frame, pays nothing yet, and ends with one replay', async () => {
    const { world, me } = await solo();
    await world.until(() => me.confirmed?.phase === 'flight', RUN_MS);
    await me.do('pause');
    await world.run(500);
    const hash = hashOf(me.confirmed);
    await me.do('saveAndLeave');
    await continued(world, me);
    expect([hashOf(me.confirmed), tickets(me)]).toEqual([hash, 0]);
    await me.do('resume');
    await world.until(() => me.state.replayPath, RUN_MS);
    expect([checkReplay(replayOf(me)).matches, me.disk.list('replays').length]).toEqual([true, 1]);
  });

  test.each(['in the run', 'on the title'])('given up %s, it pays for the innings won, once', async (where) => {
    const { world, me } = await solo({ innings: 5 }, { simulation: SHORT_INNINGS });
    await untilInning(world, me, 3);
    await world.run(500);
    const [name] = journalsOf(me);
    const journal = me.disk.read(`runs/${name}`);
    if (where === 'on the title') await restart(me);
    expect(me.state.giveUpTickets).toBe(12);
    await me.do(where === 'on the title' ? 'giveUpSavedRun' : 'leave');
    expect([tickets(me), me.state.savedRun, journalsOf(me), me.disk.list('replays').length]).toEqual([12, null, [], 1]);

    // As if the game had died before the file was removed.
    me.disk.files.set(`runs/${name}`, journal);
    await continued(world, await restart(me));
    await me.do('resume');
    await world.until(() => me.confirmed.result, RUN_MS);
    expect([me.confirmed.result, tickets(me)]).toEqual(['won', 54]);
  });

  test('is saved in the background, and a full disk is told once and caught up with', async () => {
    const { world, me } = await solo();
    await untilPitch(world, me, 1);
    const blocking = vi.spyOn(me.disk, 'write');
    const later = vi.spyOn(me.disk, 'appendLater').mockRejectedValue(new Error('ENOSPC'));
    await untilPitch(world, me, 4);
    expect([me.logged('cannot be saved'), blocking.mock.calls.filter(([name]) => !name.startsWith('logs/'))]).toEqual([
      1,
      [],
    ]);
    later.mockRestore();
    await untilPitch(world, me, 5);
    await restart(me);
    await me.do('giveUpSavedRun');
    const replay = readReplay(me.disk.read(`replays/${me.disk.list('replays')[0]}`)).value;
    expect([checkReplay(replay).matches, replay.segments.length]).toEqual([true, 1]);
  });

  test('a journal that is cut short or damaged loses only those lines', async () => {
    const { world, me } = await solo();
    await untilPitch(world, me, 4);
    const name = `runs/${journalsOf(me)[0]}`;
    const lines = me.disk.text(name).split('\n');
    lines[4] = lines[4].replace(/.{40}$/, 'A'.repeat(40));
    me.disk.files.set(name, Buffer.from(lines.join('\r\n').slice(0, -30)));
    await continued(world, await restart(me));
    expect(me.confirmed.pitch.serial).toBe(3);
    await me.do('resume');
    await world.until(() => me.state.replayPath, RUN_MS);
    expect([checkReplay(replayOf(me)).matches, replayOf(me).segments.length]).toEqual([true, 2]);
  });

  test('one that cannot be read is named, left alone, and stops nothing', async () => {
    const { me } = await solo();
    me.disk.files.clear();
    me.disk.files.set('runs/00000001.run', Buffer.from('\n2 from-a-later-version'));
    await restart(me);
    expect([me.state.savedRun, me.logged('runs/00000001.run'), journalsOf(me)]).toEqual([null, 1, ['00000001.run']]);
    expect(await me.try('continueRun')).toBe('There is no run to continue');
  });

  test('starting others keeps it, until there are too many', async () => {
    const { world, me } = await solo();
    for (let seed = 1; seed <= MAX_SAVED_RUNS + 1; seed++) {
      await world.run(500);
      await me.do('saveAndLeave');
      await me.do('playSolo', { seed });
    }
    await world.run(500);
    expect([journalsOf(me).length, me.disk.list('replays').length]).toEqual([MAX_SAVED_RUNS, MAX_SAVED_RUNS + 1]);
  });

  test('given up before any inning is won, it says that it paid nothing', async () => {
    const { world, me } = await solo();
    await untilPitch(world, me, 1);
    await me.do('leave');
    expect(me.state.log.at(-1)).toMatchObject({ announce: true, message: message('log.gaveUp', { tickets: 0 }) });
  });

  test.each([
    ['crashed with nothing won', 1, restart, false],
    ['crashed with an inning won', 2, restart, true],
    ['left by SAVE AND QUIT', 1, (me) => me.do('saveAndLeave'), true],
  ])('an editor’s trial that is %s', async (_, inning, end, kept) => {
    const trial = { handmade: BLUEPRINTS.mesa, innings: 5, trial: true };
    const { world, me } = await solo(trial, { simulation: SHORT_INNINGS });
    await untilInning(world, me, inning);
    await world.run(500);
    await end(me);
    expect(me.state.savedRun !== null).toBe(kept);
  });

  test('the frozen journal of format 1 continues to its end', async () => {
    const world = new World('local', { grainMs: 50 });
    const me = await world.add('Me');
    me.disk.files.set('runs/6b0fddb9.run', readFileSync(new URL('../fixtures/v1.run', import.meta.url)));
    await continued(world, await restart(me));
    expect(me.confirmed.pitch.serial).toBe(3);
    await me.do('resume');
    await world.until(() => me.state.replayPath, RUN_MS);
    expect([checkReplay(replayOf(me)).matches, replayOf(me).segments.length, tickets(me) > 0]).toEqual([true, 1, true]);
  });

  test('pauses when its page goes, and the cage is never saved', async () => {
    const { world, me } = await solo();
    const detach = me.app.attachPage();
    await untilPitch(world, me, 1);
    detach();
    await world.run(60_000);
    expect([isStopped(me.confirmed), me.confirmed.pitch.serial]).toEqual([true, 1]);
    me.app.attachPage();
    await me.do('leave');
    await me.do('playDrill', { drill: 'medal' });
    await untilPitch(world, me, 2);
    expect(journalsOf(me)).toEqual([]);
  });
});

describe.each(BACKENDS)('a co-op run on %s', (backend) => {
  const playing = async (labels, settings = {}, options = {}) => {
    const world = new World(backend, { grainMs: 50, ...options });
    return { world, table: await world.playing(labels, settings) };
  };

  test.each(['crash', 'quit'])(
    'outlives all four who %s: one continues, and the rest get their own places',
    async (how) => {
      const { world, table } = await playing('HABC');
      const [h, a, b, c] = table;
      await untilPitch(world, h, 2);
      for (const machine of table) {
        machine[how]();
        await world.run(how === 'quit' ? 700 : 0);
      }
      for (const machine of table) await restart(machine);
      expect(table.map(({ state }) => state.savedRun.teammates.join(''))).toEqual(['ABC', 'HBC', 'HAC', 'HAB']);
      await continued(world, b);
      expect([b.confirmed.pitch.serial, b.renderState.place, b.bots]).toEqual([2, 2, [true, true, false, true]]);
      for (const machine of [c, h]) await world.join(machine, b);
      await world.until(() => b.bots.join() === 'false,true,false,false');
      expect([c.renderState.place, h.renderState.place, isStopped(c.confirmed)]).toEqual([3, 0, true]);

      await b.do('resume');
      await world.until(() => [h, b, c].every(({ state }) => state.replayPath), RUN_MS);
      for (const machine of [h, b, c]) {
        const replay = replayOf(machine);
        expect([checkReplay(replay).matches, replay.segments[0].from, replay.head.players.join('')]).toEqual([
          true,
          null,
          'HABC',
        ]);
        expect([countOf(machine.state.player.career, 'runs'), journalsOf(machine)]).toEqual([1, []]);
      }
      expect(a.state.savedRun).not.toBe(null);
    },
  );

  test('CONTINUE rejoins a table that is still alive, under whichever host', async () => {
    const { world, table } = await playing('HAB');
    const [h, a] = table;
    h.crash();
    await world.run(5000);
    await (await restart(h)).do('continueRun');
    await world.until(() => h.renderState?.place === 0 && !a.bots[0], 5000);
    expect([h.states.some(({ status }) => status === 'hosting'), h.table.host]).toEqual([false, a.id]);
    await expectInStep(world, table);
  });

  test('two who both press CONTINUE end up at one table', async () => {
    const { world, table } = await playing('HA', {}, { quirks: { crashLingerMs: 1000 } });
    for (const machine of table) machine.crash();
    await world.run(2000);
    for (const machine of table) await restart(machine);
    for (const machine of table) await machine.do('continueRun');
    await world.until(() =>
      table.every((machine) => machine.seats.length === 2 && machine.bots?.join() === 'false,false,true,true'),
    );
    expect(table.map((machine) => machine.renderState.place)).toEqual([0, 1]);
  });

  test.each(['the lobby', 'a full table'])(
    'a guest who crashed in inning 3 of a win is paid on reaching %s',
    async (where) => {
      const { world, table } = await playing('HA', { innings: 5 }, { simulation: SHORT_INNINGS });
      const [h, a] = table;
      await untilInning(world, a, 3);
      a.crash();
      await world.until(() => h.confirmed.result === 'won', RUN_MS);
      await h.do('toLobby');
      if (where === 'a full table') for (const label of 'BCD') await world.join(await world.add(label), h);
      await (await restart(a)).do('rejoin');
      await world.until(() => a.logged('won the run while you were away. You earned 54 tickets'));
      expect([tickets(a), a.state.player.difficulties.harbor, journalsOf(a)]).toEqual([54, ['rookie'], []]);
      expect(a.disk.list('replays')).toHaveLength(1);
    },
  );

  test('one who joins in the last inning has the win, and only their own part', async () => {
    const summarize = (state) => ({ ...SHORT_INNINGS.summarize(state), ranking: [2, 0, 1, 3] });
    const { world, table } = await playing('HA', { innings: 5 }, { simulation: { ...SHORT_INNINGS, summarize } });
    const [h] = table;
    await untilInning(world, h, 5);
    const late = await world.add('L');
    await late.do('autoplay', { on: true });
    const before = structuredClone(h.confirmed.players[2]);
    await world.join(late, h);
    await world.until(() => late.confirmed?.result, RUN_MS);
    const [{ career }, after] = [late.state.player, h.confirmed.players[2]];
    expect([career.wins, tickets(late), before.relays > 0]).toEqual([['sandlot/rookie'], 4 + 6 + 20, true]);
    expect(countOf(career, 'relays')).toBe(after.relays - before.relays);
    expect([countOf(career, 'homers'), career.met.length]).toEqual([after.homers - before.homers, 1]);
    expect(countOf(h.state.player.career, 'relays')).toBe(h.confirmed.players[0].relays);
    expect([h.table.run.mvp, h.table.run.lateJoiners]).toEqual([h.id, [late.id]]);
  });

  test('a player whose page has gone gets a bot, and the last one left pauses', async () => {
    const { world, table } = await playing('HA');
    const [h, a] = table;
    const [hostPage, guestPage] = table.map(({ app }) => app.attachPage());
    hostPage();
    await world.until(() => a.bots[0], 1000);
    await expectInStep(world, table, 1500);
    guestPage();
    await world.run(20_000);
    expect([isStopped(a.confirmed), a.bots.slice(0, 2)]).toEqual([true, [true, false]]);
    h.app.attachPage();
    await world.until(() => !a.bots[0], 1000);
  });

  test('two whose pages go at once leave the run paused', async () => {
    const { world, table } = await playing('HA');
    for (const detach of table.map(({ app }) => app.attachPage())) detach();
    await world.run(5000);
    const { frame } = table[0];
    await world.run(20_000);
    expect([table[0].frame, table[0].logged('A bot is') < 4]).toEqual([frame, true]);
  });
});

test('a run won with no input at all pays nothing', async () => {
  const { world, me } = await solo({}, { simulation: SHORT_INNINGS });
  await me.do('autoplay', { on: false });
  await world.until(() => me.confirmed?.result, RUN_MS);
  expect([me.confirmed.result, tickets(me), me.logged('pressed nothing')]).toEqual(['won', 0, 1]);
});

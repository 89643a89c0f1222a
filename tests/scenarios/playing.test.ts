import { describe, expect, test, vi } from 'vitest';
import { MS_PER_FRAME } from '@shared/game/tuning';
import { checkReplay } from '@shared/replays/cursor';
import { readReplay } from '@shared/replays/replay-file';
import { DERBY_SIMULATION } from '../../src-main/derby/simulation';
import { expectInStep } from '../support/agreement';
import { BACKENDS, shortDerby, World } from '../support/world';

const NO_BOTS_BUT_THE_LAST = [false, false, false, true];
const isOver = (machine) => Boolean(machine.confirmed?.result);

describe.each(BACKENDS)('a run on %s', (backend) => {
  test('a Quick run ends with equal hashes and scores, then goes back to the same lobby', async () => {
    const world = new World(backend, { grainMs: 16 });
    world.wires.weather = { latencyMs: 30, jitterMs: 20, loss: 0.05, duplication: 0.02 };
    const table = await world.playing('HA');
    await world.until(() => table.every(isOver), 600_000);
    const [host, a] = table;
    expect(a.renderState.check).toEqual({ ...host.renderState.check, frame: host.frame });
    expect([a.confirmed.score, a.state.desyncs]).toEqual([host.confirmed.score, 0]);
    expect(a.confirmed.players.every((player) => player.points > 0)).toBe(true);

    await host.do('toLobby');
    await world.until(() => a.table.run === null);
    expect(a.seats).toEqual(['H', 'A']);
  });

  test('a player who leaves is replaced by a bot on one frame everywhere', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HAB');
    await a.do('leave');
    expect(await world.until(() => host.bots[1] && b.bots[1])).toBeLessThan(200);
    await expectInStep(world, [host, b]);
    expect(b.table.run.places.map((place) => place?.name ?? null)).toEqual(['H', null, 'B', null]);
  });

  test('the run starts when all have loaded, and shows who has not', async () => {
    const world = new World(backend);
    const [host, a] = await world.lobby('HA', { A: { draws: true } });
    await host.do('start');
    await world.run(5000);
    expect([host.table.run.started, a.table.run.load]).toEqual([false, 'building']);
    expect(host.table.seats.map((seat) => seat.loading)).toEqual([false, true]);
    await a.do('parkReady', { runId: a.table.run.id });
    await world.until(() => a.frame > 0, 500);
    expect([a.bots, host.logged('bot')]).toEqual([[false, false, true, true], 0]);
  });

  test.each(['H', 'A'])(
    'after 15 s the run starts with a bot for a slow %s, who drops in when ready',
    async (label) => {
      const world = new World(backend);
      const table = await world.lobby('HA', { [label]: { draws: true } });
      const [slow, quick] = label === 'H' ? table : table.toReversed();
      await table[0].do('start');
      expect(await world.until(() => quick.frame > 0)).toBeCloseTo(15_000, -3);
      expect([quick.bots[table.indexOf(slow)], quick.logged(`A bot is playing for ${label}`)]).toEqual([true, 1]);
      await slow.do('parkReady', { runId: slow.table.run.id });
      await world.until(() => !quick.bots[table.indexOf(slow)], 1000);
      await expectInStep(world, table);
      expect([slow.logged('A bot is playing for you'), slow.logged('You are in the game')]).toEqual([1, 1]);
    },
  );

  test('P1: an old Hello, swing and Leave are dropped after a rejoin', async () => {
    const world = new World(backend);
    const [host] = await world.playing('HB');
    const a = await world.add('A');
    const old = [];
    a.onSend = (packet, to) => void (to === host.id && packet.kind !== 'gossip' && old.push(packet));
    await world.join(a, host);
    await world.until(() => !host.bots[2]);
    await a.do('press', { action: 'swing', moment: a.renderState.moment });
    await world.run(200);
    await a.do('leave');
    a.onSend = null;
    await world.join(a, host);
    await world.until(() => a.bots && !host.bots[2] && !a.bots[2]);

    const { dropped } = await host.look();
    const swing = old.findLast((packet) => packet.stream?.inputs.some((input) => input > 0xfff));
    const timely = { ...swing.stream, ack: host.frame, first: host.frame + 5 };
    const stale = [old[0], { ...swing, stream: timely }, old.at(-1)];
    expect(stale.map((packet) => packet.message?.type ?? packet.kind)).toEqual(['hello', 'inputs', 'leave']);
    for (const packet of stale) a.forge(host, packet);
    await world.run(1000);
    expect([host.seats, host.bots, host.state.dropped]).toEqual([['H', 'B', 'A'], NO_BOTS_BUT_THE_LAST, dropped + 3]);
  });

  test('P5: a page that stops for 90 s, a guest’s and then the host’s, keeps nobody waiting', async () => {
    const world = new World(backend, { grainMs: 16 });
    const table = await world.playing('HA', { innings: 5 });
    for (const [sleeper, other] of [table.toReversed(), table]) {
      sleeper.closePage();
      const [frame, seen] = [other.frame, other.states.length];
      await world.run(90_000);
      expect(other.frame - frame).toBeCloseTo(90 * 60, -1);
      expect(other.states.slice(seen).filter((state) => state.table.run.waitingOn)).toEqual([]);
      await sleeper.openPage();
      await world.run(100);
    }
    expect(table[0].logged('bot')).toBe(0);
  });

  test('P8: two pauses at once are one, on one frame, and a late copy does not bring it back', async () => {
    const world = new World(backend);
    world.wires.weather.latencyMs = 80;
    const table = await world.playing('HAB');
    const [host, a, b] = table;
    const copies = [];
    a.onSend = (packet) => void (packet.kind === 'inputs' && copies.push(packet));
    for (const machine of [a, b]) await machine.do('pause');
    const latest = table.map(() => 0);
    for (let elapsedMs = 0; elapsedMs < 2000; elapsedMs += 10) {
      await world.run(10);
      table.forEach((machine, index) => (latest[index] = Math.max(latest[index], machine.renderState.predicted.frame)));
    }
    const { pause } = host.confirmed;
    expect([1, 2]).toContain(pause.by);
    expect(table.map((machine) => [machine.frame, machine.confirmed.pause])).toEqual(
      Array(3).fill([pause.stopFrame, pause]),
    );
    expect(latest, 'no render state had to rewind').toEqual(Array(3).fill(pause.stopFrame));

    await host.do('resume');
    expect(await world.until(() => table.every((machine) => machine.frame > pause.stopFrame))).toBeGreaterThan(3000);
    for (const packet of copies.splice(0)) a.forge(host, packet, 'datagram');
    await expectInStep(world, table);
    expect(host.confirmed.pause).toBeNull();
  });

  test('P10: a slow player is waited for and named without flicker, and keeps the seat', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HAB');
    for (let extraMs = 0; extraMs <= 700; extraMs += 20) {
      world.wires.distanceMs.set(a, extraMs);
      await world.run(100);
    }
    await world.until(() => b.table.run.waitingOn === a.id, 3000);
    const [frame, seen] = [host.frame, b.states.length];
    await world.run(10_000);
    expect(new Set(b.states.slice(seen).map((state) => state.table.run.waitingOn))).toEqual(new Set([a.id]));
    expect([host.frame > frame + 200, host.bots]).toEqual([true, NO_BOTS_BUT_THE_LAST]);

    world.wires.distanceMs.clear();
    await world.until(() => b.table.run.waitingOn === null, 2000);
    await expectInStep(world, [host, a, b]);
  });

  test('P10: a burst of loss shows at 0.6 s, holds nobody up for a second, then names the player, and costs no seat', async () => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HAB');
    world.wires.cut([a], [host, b]);
    const lostMs = await world.until(() => b.table.seats[1].linkLost);
    expect([lostMs >= 550, lostMs < 720]).toEqual([true, true]);
    const stalledMs = lostMs + (await world.until(() => b.renderState.framesPerSecond === 0));
    const namedMs = stalledMs + (await world.until(() => b.table.run.waitingOn === a.id));
    expect([stalledMs > 1000, namedMs - stalledMs < 100]).toEqual([true, true]);
    await world.run(1350 - namedMs);
    world.wires.heal();
    await expectInStep(world, [host, a, b]);
    expect([host.logged('bot'), b.table.run.waitingOn, a.status]).toEqual([0, null, 'joined']);
  });

  test('P11: a copy of the last run’s start is ignored on the results and in the next run', async () => {
    const world = new World(backend, { simulation: shortDerby(300) });
    const [host, a] = await world.lobby('HA');
    const start = [];
    host.onSend = (packet) => void (['table', 'load', 'snapshot'].includes(packet.message?.type) && start.push(packet));
    await host.do('start', { seed: 1 });
    await world.until(() => a.frame > 0);
    host.onSend = null;
    const replay = async () => {
      for (const packet of start) host.forge(a, packet);
      await world.run(300);
    };
    await world.until(() => isOver(a));
    await replay();
    expect([a.frame, a.table.run.mvp]).toEqual([300, host.table.run.mvp]);

    await host.do('start', { seed: 2 });
    await world.until(() => a.confirmed?.terms.seed === 2 && a.frame > 60);
    await replay();
    expect([a.table.run.terms.seed, a.frame > 70, a.state.desyncs]).toEqual([2, true, 0]);
  });

  test('P12: crowns follow the person when someone leaves between runs, and a newcomer sees the standings', async () => {
    const rules = shortDerby(200);
    const summarize = (state) => ({ ...rules.summarize(state), ranking: [3, 2, 1, 0] });
    const world = new World(backend, { simulation: { ...rules, summarize } });
    const [host, a, b] = await world.playing('HAB', { series: 2 });
    await world.until(() => b.table.run.mvp);
    expect([b.table.run.mvp, b.table.series]).toEqual([b.id, { run: 1, champion: null }]);
    await a.do('leave');
    const c = await world.add('C');
    await world.join(c, host);
    expect([c.table.seats.map((seat) => seat.crowns), c.table.series.run]).toEqual([[0, 1, 0], 1]);
    await c.do('leave');
    await world.until(() => host.seats.length === 2);

    await host.do('start');
    await world.until(() => b.table.series.run === 2 && b.frame > 0, 500);
    expect([b.renderState.place, b.confirmed.terms.seed === 7]).toEqual([1, false]);
    await world.until(() => b.table.series.champion);
    expect([b.table.series.champion, b.table.seats[1].crowns]).toEqual([b.id, 2]);
    await host.do('start');
    expect([host.table.series, host.table.seats[1].crowns]).toEqual([{ run: 1, champion: null }, 0]);
  });

  test('P14: one changed bit is named at the first check that differs, reported with both states, and repaired', async () => {
    let flipped = false;
    const predicted = new WeakSet();
    const clone = (state) => {
      const copy = DERBY_SIMULATION.clone(state);
      predicted.add(copy);
      return copy;
    };
    const step = (state, inputs) => {
      DERBY_SIMULATION.step(state, inputs);
      if (state.frame === 200 && !flipped && !predicted.has(state)) [state.score, flipped] = [state.score ^ 1, true];
    };
    const world = new World(backend);
    const table = await world.playing('HAB', {}, { A: { simulation: { ...DERBY_SIMULATION, clone, step } } });
    const [host, a, b] = table;
    await world.until(() => a.state.desyncs > 0);
    await expectInStep(world, table);
    expect(table.map((machine) => machine.state.desyncs)).toEqual([1, 1, 0]);
    for (const machine of [host, a]) {
      expect(machine.logged('A’s game went out of step at frame 210')).toBe(1);
      const report = JSON.parse(
        machine.disk.text([...machine.disk.files.keys()].find((name) => name.includes('desync'))),
      );
      expect([report.frame, report.hostState.score, report.guestState.score]).toEqual([210, 0, 1]);
      const replay = readReplay(Buffer.from(report.replay, 'base64')).value;
      expect(replay.head.frames).toBeGreaterThanOrEqual(210);
      // The rules themselves never change that bit, so a replay tells which side went astray.
      expect(checkReplay(replay).score).toBe(0);
    }
    expect(b.logged('bot')).toBe(0);
  });
});

describe('a swing ignores ping', () => {
  const ERRORS_MS = [0, -30, 34, -36, 69, -72, 105, -140, 158, 170];

  /** Plays as a person would: looks only at this player's own render state, and presses at set moments on it. */
  async function gradesAt(backend, roundTripMs) {
    // Bots' swings are compared too. Under some losses a stall starts a bot's run one frame later, and moves its miss.
    const world = new World(backend, { grainMs: 16, seed: 3 });
    const table = await world.lobby('HAB');
    const [first, second] = table;
    world.wires.weather = { latencyMs: roundTripMs / 2, jitterMs: 0, loss: 0.1, duplication: 0 };
    await first.do('start', { seed: 3 });
    const pressed = new Set();
    const swings = new Map();
    await world.until(() => table.every((machine) => machine.frame > 0));
    for (const machine of table) await machine.do('pick', { card: 0 });
    while (second.confirmed.pitch.serial < 6) {
      await world.run(16);
      for (const machine of table) {
        const { predicted, moment, place } = machine.renderState;
        const { leg, serial, touches } = predicted.pitch;
        const key = `${serial} ${touches.length}`;
        const dueAt = leg && leg.arrival + ERRORS_MS[(serial + 6 * touches.length) % ERRORS_MS.length] / MS_PER_FRAME;
        if (leg?.hitter !== place || moment < dueAt || pressed.has(key)) continue;
        pressed.add(key);
        await machine.do('press', { action: 'swing', moment: dueAt });
      }
      const { serial, touches, leg, tally } = second.confirmed.pitch;
      if (tally)
        swings.set(
          serial,
          [...touches, leg.attempt ?? {}].map(({ place, grade, errorMs }) => [place, grade, Math.round(errorMs)]),
        );
    }
    return [...swings.values()];
  }

  test.each(BACKENDS)(
    'the same presses earn the same grades at 0, 100, 250 and 700 ms with one packet in ten lost, on %s',
    async (backend) => {
      const near = await gradesAt(backend, 0);
      expect(near.map(([[place, grade]]) => `${place} ${grade}`)).toEqual([
        '0 perfect',
        '0 perfect',
        '1 perfect',
        '1 great',
        '2 great',
        '2 good',
      ]);
      expect(await gradesAt(backend, 100)).toEqual(near);
      expect(await gradesAt(backend, 250)).toEqual(near);
      expect(await gradesAt(backend, 700)).toEqual(near);
    },
  );
});

test('SOLO is a session of one with three bots, and opens no socket or lobby', async () => {
  const world = new World('steam');
  const a = await world.add('A');
  await a.do('playSolo', { seed: 5 });
  await world.run(1000);
  expect([a.bots, a.network.openCount, world.steam.lobbies()]).toEqual([[false, true, true, true], 0, []]);
  await a.do('leave');
  expect([a.status, a.notice, a.state.canRejoin]).toEqual(['offline', null, false]);
});

test('no folder is listed and no file is read while a run is played, whoever comes and goes', async () => {
  const world = new World('steam');
  const [host, a, b] = await world.playing('HAB');
  const touched = [];
  for (const { disk } of [a, b]) {
    for (const call of ['list', 'read']) vi.spyOn(disk, call).mockImplementation((name) => void touched.push(name));
    // The log's own size is all that an append needs to know.
    disk.append = () => 0;
  }
  await world.join(await world.add('C'), host);
  host.crash();
  await world.until(() => a.confirmed.inning.thrown >= 3, 90_000);
  expect([a.status, touched]).toEqual(['hosting', []]);
});

import { describe, expect, test } from 'vitest';
import { KEPT_REPLAYS } from '@shared/bridge/replays';
import { hashOf, hashToText } from '@shared/core/hash';
import { BLUEPRINTS } from '@shared/game/content/parks';
import { checkReplay } from '@shared/replays/reel';
import { readReplay } from '@shared/replays/replay-file';
import type { Machine } from '../support/machine';
import { creditsOf, recordRun } from '../support/recorded-run';
import { shortDerby, World } from '../support/world';

const RUN_MS = 600_000;

const replayOf = ({ disk, state }: Machine) => readReplay(disk.read(state.replayPath.replace('/profile/', ''))).value;
const filesOf = async (machine: Machine) => (await machine.do('listReplays')).map(({ file }) => file);

describe('recording', () => {
  test.each([
    ['a built-in park', {}],
    ['a handmade park', { handmade: BLUEPRINTS.mesa }],
  ])('on %s, four replays with a rejoin and a change of host reach one hash', async (_, park) => {
    const world = new World('local', { grainMs: 16 });
    const table = await world.playing('HABC', { onHostLeave: 'auto', ...park });
    const [host, a, b, c] = table;
    const restart = async (machine: Machine) => {
      await machine.start();
      await machine.do('autoplay', { on: true });
      await machine.do('rejoin');
      await world.until(() => machine.status === 'joined' && machine.frame > 0);
    };
    await world.run(8000);
    b.crash();
    await world.run(5000);
    await restart(b);
    await world.run(5000);
    host.crash();
    await world.until(() => a.status === 'hosting');
    await restart(host);
    await c.do('leave');
    await world.run(1000);
    await world.join(c, a);
    await world.until(() => table.every((machine) => machine.confirmed?.result), RUN_MS);

    const { frame: frames, hash } = a.picture.check;
    for (const machine of table) {
      const replay = replayOf(machine);
      expect(checkReplay(replay), machine.label).toEqual({ frames, score: a.confirmed.score, hash, matches: true });
      expect(replay.head.players).toEqual(['H', 'A', 'B', 'C']);
      expect(replay.segments[0].from === null, machine.label).toBe(machine !== c);
    }
    expect((await c.do('listReplays')).map(({ head }) => head.result)).toEqual([a.confirmed.result, null]);
  });

  test('a run that is quit is saved as unfinished, a watcher’s too, and a drill is not', async () => {
    const world = new World('local');
    const [host] = await world.playing('HA');
    const wes = await world.add('W');
    await world.join(wes, host, true);
    await world.run(2000);
    wes.quit();
    const replay = readReplay(wes.disk.read(`replays/${wes.disk.list('replays')[0]}`)).value;
    expect([replay.head.result, replay.head.players, checkReplay(replay).matches]).toEqual([
      null,
      ['H', 'A', null, null],
      true,
    ]);

    const sam = await world.add('S');
    await sam.do('playDrill', { drill: 'timing' });
    await world.run(1000);
    await sam.do('leave');
    expect(await filesOf(sam)).toEqual([]);
  });

  test('the newest and the starred are kept, with any copied in, and a full disk is only logged', async () => {
    const world = new World('local', { simulation: shortDerby(3) });
    const sam = await world.add('Sam');
    sam.disk.write('replays/from a friend.replay', 'anything');
    const play = async (request = 'start') => {
      await sam.do(request);
      await world.until(() => sam.confirmed?.result);
      return sam.state.replayPath?.split('/').at(-1);
    };
    const played = [await play('playSolo'), await play()];
    await sam.do('starReplay', { file: played[1], starred: true });
    while (played.length < KEPT_REPLAYS + 4) played.push(await play());
    const kept = [...played.slice(4).reverse(), played[1], 'from a friend.replay'];
    expect(await filesOf(sam)).toEqual(kept);

    sam.disk.full = true;
    expect([await play(), await filesOf(sam)]).toEqual([undefined, kept]);
    expect(sam.log.filter((line) => /replays.*no space/.test(line))).toHaveLength(1);
    expect(await sam.try('deleteReplay', { file: '../save.json' })).toContain('no longer in your replays');
    await sam.do('deleteReplay', { file: played[1] });
    expect(sam.disk.list('replays')).toHaveLength(KEPT_REPLAYS + 1);
  });
});

describe('playback', () => {
  const recording = recordRun();
  const file = 'a.replay';

  async function watching(backend = 'local') {
    const world = new World(backend);
    const sam = await world.add('Sam');
    sam.disk.write(`replays/${file}`, recording.write(creditsOf('Ann')));
    await sam.do('playReplay', { file });
    await world.run(100);
    const framesIn = async (durationMs) => {
      const before = sam.picture.confirmed.frame;
      await world.run(durationMs);
      return sam.picture.confirmed.frame - before;
    };
    return { world, sam, framesIn };
  }

  test('pauses, changes speed, jumps to any pitch, ends as the run did, and pays nothing', async () => {
    const { world, sam, framesIn } = await watching();
    const { player } = sam.state;
    expect(await framesIn(2000)).toBeCloseTo(120, -1);
    await sam.do('steerReplay', { speed: 4 });
    expect(await framesIn(1000)).toBeCloseTo(240, -1);
    await sam.do('steerReplay', { paused: true });
    await world.run(20);
    expect(await framesIn(1000)).toBe(0);

    const { pitches } = sam.state.playback;
    expect(pitches.reduce((sum, { points }) => sum + points, 0)).toBe(recording.state.score);
    for (const pitch of [...pitches.keys()].reverse().concat(pitches.length - 2)) {
      await sam.do('steerReplay', { pitch });
      await world.run(20);
      expect([sam.picture.runId, sam.picture.confirmed.pitch.serial]).toEqual([sam.state.playback.runId, pitch]);
    }
    expect(await sam.try('steerReplay', { pitch: pitches.length })).toContain('no such pitch');

    await sam.do('steerReplay', { paused: false });
    await world.until(() => sam.state.playback.ended);
    expect(hashToText(hashOf(sam.picture.confirmed))).toBe(sam.state.playback.head.hash);
    await sam.do('closeReplay');
    expect([sam.state.playback, sam.state.player, await filesOf(sam)]).toEqual([null, player, [file]]);
  });

  test('gives way to an accepted invite, and cannot be opened in a session', async () => {
    const { world, sam } = await watching('steam');
    const [host] = await world.lobby('H');
    sam.app.connectLobby(world.steamLobby(host.table.code).id);
    await world.until(() => sam.status === 'joined');
    sam.picture = null;
    await world.run(500);
    expect([sam.state.playback, sam.picture]).toEqual([null, null]);
    expect(await sam.try('playReplay', { file })).not.toBeNull();
  });
});

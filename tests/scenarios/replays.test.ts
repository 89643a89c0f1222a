import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_FRAME_BYTES } from '@shared/bridge/frames';
import { KEPT_REPLAYS, REPLAY_PART_BYTES } from '@shared/bridge/replays';
import { hashOf, hashToText } from '@shared/core/hash';
import { BLUEPRINTS } from '@shared/game/content/parks';
import { checkReplay } from '@shared/replays/cursor';
import { readReplay } from '@shared/replays/replay-file';
import { MAX_FILES_TO_IMPORT } from '../../src-main/profile/replay-store';
import type { Machine } from '../support/machine';
import { creditsOf, recordRun } from '../support/recorded-run';
import { RELEASE_1 } from '../support/release-1';
import { shortDerby, World } from '../support/world';

const RUN_MS = 600_000;

const replayOf = ({ disk, state }: Machine) => readReplay(disk.read(state.replayPath.replace('/profile/', ''))).value;
const filesOf = async (machine: Machine) => (await machine.do('listReplays')).map(({ file }) => file);
const FRIENDS_FILE = '000001-000f9e51.replay';
const FRIENDS = readFileSync(`${RELEASE_1}/veteran/replays/${FRIENDS_FILE}`);

function importing(machine: Machine, bytes, how = 'do') {
  return machine[how]('importReplay', { name: 'a.replay', offset: 0, base64: bytes.toString('base64'), last: true });
}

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

    const { frame: frames, hash } = a.renderState.check;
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

  test('the newest and the starred are kept, with all that the player brought, and a full disk is only logged', async () => {
    const world = new World('local', { simulation: shortDerby(3) });
    const sam = await world.add('Sam');
    sam.disk.write('replays/from a friend.replay', 'anything');
    sam.disk.write(`replays/${FRIENDS_FILE}`, FRIENDS);
    const imported = await importing(sam, readFileSync('tests/fixtures/v1.replay'));
    const play = async (request = 'start') => {
      await sam.do(request);
      await world.until(() => sam.confirmed?.result);
      return sam.state.replayPath?.split('/').at(-1);
    };
    const played = [await play('playSolo'), await play()];
    await sam.do('starReplay', { file: played[1], starred: true });
    while (played.length < 4) played.push(await play());
    // A friend's replay of the same run can have the same name. And one's own, once imported, is a keepsake.
    sam.disk.write(`replays/${played[2]}`, FRIENDS);
    expect(await importing(sam, Buffer.from(sam.disk.read(`replays/${played[3]}`)))).toBe(played[3]);
    while (played.length < KEPT_REPLAYS + 6) played.push(await play());
    const brought = [imported, FRIENDS_FILE, 'from a friend.replay'];
    const kept = [...played.slice(6).reverse(), played[3], played[2], played[1], ...brought];
    expect(await filesOf(sam)).toEqual(kept);

    sam.disk.full = true;
    expect([await play(), await filesOf(sam)]).toEqual([undefined, kept]);
    expect(sam.log.filter((line) => /replays.*no space/.test(line))).toHaveLength(1);
    expect(await sam.try('deleteReplay', { file: '../save.json' })).toContain('no longer in your replays');
    await sam.do('deleteReplay', { file: played[1] });
    expect(sam.disk.list('replays')).toHaveLength(kept.length - 1);
  });
});

describe('import and export', () => {
  test('a replay comes in parts that fit a frame, is kept once, and goes out unchanged', async () => {
    const sam = await new World('local').add('Sam');
    const part = (offset, end) => {
      const base64 = FRIENDS.subarray(offset, end).toString('base64');
      return { name: 'a.replay', offset, base64, last: end === undefined };
    };
    expect((REPLAY_PART_BYTES * 4) / 3).toBeLessThan(MAX_FRAME_BYTES - 8192);
    expect(await sam.do('importReplay', part(0, 1000))).toBeNull();
    expect(await sam.try('importReplay', part(2000))).toContain('interrupted');
    const file = await sam.do('importReplay', part(1000));
    expect([await importing(sam, FRIENDS), await filesOf(sam)]).toEqual([file, ['000001-imported.replay']]);
    expect(await sam.do('exportReplay', { file })).toBe(FRIENDS.toString('base64'));
    expect(await sam.try('exportReplay', { file: '../identity.key' })).toContain('no longer in your replays');
  });

  test('a refusal says why, and keeps nothing', async () => {
    const sam = await new World('local').add('Sam');
    expect(await importing(sam, FRIENDS.subarray(0, -9), 'try')).toBe(
      'a.replay cannot be imported: it is damaged or cut short',
    );
    sam.disk.full = true;
    expect([await importing(sam, FRIENDS, 'try'), await filesOf(sam)]).toEqual([expect.stringMatching('no space'), []]);
    sam.disk.full = false;
    for (let count = 0; count < MAX_FILES_TO_IMPORT; count++) sam.disk.write(`replays/${count}.replay`, '');
    expect(await importing(sam, FRIENDS, 'try')).toContain('Delete one first');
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
      const before = sam.renderState.confirmed.frame;
      await world.run(durationMs);
      return sam.renderState.confirmed.frame - before;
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
      expect([sam.renderState.runId, sam.renderState.confirmed.pitch.serial]).toEqual([
        sam.state.playback.runId,
        pitch,
      ]);
    }
    expect(await sam.try('steerReplay', { pitch: pitches.length })).toContain('no such pitch');

    await sam.do('steerReplay', { paused: false });
    await world.until(() => sam.state.playback.ended);
    expect(hashToText(hashOf(sam.renderState.confirmed))).toBe(sam.state.playback.head.hash);
    await sam.do('closeReplay');
    expect([sam.state.playback, sam.state.player, await filesOf(sam)]).toEqual([null, player, [file]]);
  });

  test('gives way to an accepted invite, and cannot be opened in a session', async () => {
    const { world, sam } = await watching('steam');
    const [host] = await world.lobby('H');
    sam.app.connectLobby(world.steamLobby(host.table.code).id);
    await world.until(() => sam.status === 'joined');
    sam.renderState = null;
    await world.run(500);
    expect([sam.state.playback, sam.renderState]).toEqual([null, null]);
    expect(await sam.try('playReplay', { file })).not.toBeNull();
  });
});

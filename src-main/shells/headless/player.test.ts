import { readFileSync } from 'node:fs';
import { PassThrough, Writable } from 'node:stream';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { fail } from '@shared/core/result';
import { message } from '@shared/text/message';
import {
  hosting,
  inRun,
  member,
  OFFLINE,
  renderState,
  scriptedApp,
} from '../../../tests/processes/support/scripted-app';
import { createHeadlessPlayer } from './player';
import { PRINT_INTERVAL_MS } from './printer';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

async function settle() {
  await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(PRINT_INTERVAL_MS);
}

async function start(lobby: string | null = null) {
  const script = scriptedApp();
  const printed = [];
  const reader = { stalled: false, resume: () => undefined };
  const output = new Writable({
    highWaterMark: 1,
    write(line, _encoding, done) {
      printed.push(JSON.parse(line));
      if (reader.stalled) reader.resume = done;
      else done();
    },
  });
  const input = new PassThrough();
  const player = createHeadlessPlayer(script.app, output);
  const ended = player.play(input, lobby);
  await settle();
  const last = async () => {
    await settle();
    return printed.at(-1);
  };
  return { script, printed, reader, input, player, ended, last };
}

describe('commands', () => {
  it('start on LOCAL with autoplay on, and pass on +connect_lobby', async () => {
    const { script, printed } = await start('garbled');
    expect(script.requests).toContainEqual(['useBackend', { backend: 'local' }]);
    expect(script.requests).toContainEqual(['autoplay', { on: true }]);
    expect(script.lobbies).toEqual(['garbled']);
    expect(printed).toMatchObject([{ status: 'offline', seats: [null, null, null, null], code: null, run: null }]);
  });

  it('run in order, print refusals in words, and stop at quit', async () => {
    const { script, printed, input, ended } = await start();
    let finishUse;
    script.answers.useBackend = () => new Promise((resolve) => (finishUse = resolve));
    script.answers.pause = () => fail(message('error.noRun'));
    script.requests.length = 0;
    input.write('use steam\npause\ndance\nquit\nhost\n');
    await settle();
    expect(script.requests).toHaveLength(1);
    finishUse();
    await ended;
    expect(script.requests.map(([name]) => name)).toEqual(['useBackend', 'pause']);
    expect(printed.slice(1)).toEqual([
      { error: 'No run is being played', code: 'error.noRun' },
      { error: expect.stringContaining('"dance"'), code: 'line.unknown' },
    ]);
  });

  it('route a join request as the page does', async () => {
    const { script, last } = await start();
    const joinRequest = { serial: 1, lobbyId: '42', ownLobby: false, offered: false };
    script.show({ ...OFFLINE, joinRequest });
    script.show({ ...hosting(), joinRequest: { ...joinRequest, serial: 2 } });
    script.show({ ...hosting(), joinRequest: { ...joinRequest, serial: 2, offered: true } });
    expect(script.requests.slice(-2)).toEqual([
      ['answerJoinRequest', { serial: 1, answer: 'join' }],
      ['answerJoinRequest', { serial: 2, answer: 'offer' }],
    ]);
    expect((await last()).joinOffer).toBe('42');
  });
});

describe('printing', () => {
  it('keeps to twenty lines a second, ends on the newest state, and never repeats one', async () => {
    const { script, printed, last } = await start();
    for (let dropped = 1; dropped <= 1000; dropped++) {
      script.show({ ...OFFLINE, dropped });
      vi.advanceTimersByTime(1);
    }
    expect((await last()).dropped).toBe(1000);
    script.show({ ...script.state });
    await settle();
    expect(printed).toHaveLength(22);
  });

  it('gives a reader who stalled the newest state, not a backlog', async () => {
    const { script, printed, reader } = await start();
    reader.stalled = true;
    for (const dropped of [1, 2, 3, 4]) {
      script.show({ ...OFFLINE, dropped });
      await settle();
    }
    reader.stalled = false;
    reader.resume();
    await settle();
    expect(printed.map(({ dropped }) => dropped)).toEqual([0, 1, 4]);
  });

  it('prints the last state on closing, without waiting its turn', async () => {
    const { script, printed, player } = await start();
    script.show(hosting());
    await player.close();
    expect(printed.map(({ status }) => status)).toEqual(['offline', 'hosting', 'offline']);
  });
});

describe('the state', () => {
  it('has no field that the contract leaves out', async () => {
    const { script, last } = await start();
    script.show(inRun(1));
    const state = await last();
    const contract = readFileSync(new URL('../../../docs/command-line.md', import.meta.url), 'utf8');
    const firstColumn = contract.match(/^\|[^|]+/gm).join('');
    expect(Object.keys({ ...state, ...state.run }).filter((field) => !firstColumn.includes(`\`${field}\``))).toEqual(
      [],
    );
  });

  it('has four seats with exactly the documented fields, and the rest beside them', async () => {
    const { script, last } = await start();
    const seats = [member('sam', { crowns: 2 }), member('kit', { pingMs: 31, linkLost: true })];
    const table = hosting({ seats, watchers: [member('wes', { loading: true })] });
    script.show({ ...table, log: [{ serial: 1, announce: false, message: message('log.joined', { name: 'KIT' }) }] });
    const state = await last();
    expect(state.seats).toEqual([
      { id: 'sam', name: 'SAM', batter: 'rook' },
      { id: 'kit', name: 'KIT', batter: 'rook' },
      null,
      null,
    ]);
    expect(state.watchers).toEqual([{ id: 'wes', name: 'WES' }]);
    expect(state).toMatchObject({ park: 'Sandlot Commons', log: ['KIT joined'], loading: ['wes'], linkLost: ['kit'] });
    expect([state.crowns.sam, state.pingsMs.kit]).toEqual([2, 31]);
  });

  it('takes a run’s figures only from its own render states', async () => {
    const { script, last } = await start();
    const blank = { frame: 0, check: null, score: 0, result: null, bots: [false, false, true, true] };
    script.show(inRun(1));
    expect((await last()).run).toMatchObject({ ...blank, order: ['sam', 'kit', null, null] });

    const check = { frame: 90, hash: '9f2c41d0' };
    script.draw({ ...renderState(1, { frame: 99, score: 500, result: 'won' }), check });
    script.draw(renderState(2, { frame: 3 }));
    expect((await last()).run).toMatchObject({ id: 1, frame: 99, score: 500, result: 'won', check });
    script.show(inRun(2));
    expect((await last()).run).toMatchObject({ id: 2, frame: 3 });

    script.show(OFFLINE);
    script.show(inRun(2));
    expect((await last()).run).toMatchObject(blank);
  });

  it('is paused only once the world has stopped', async () => {
    const { script, last } = await start();
    const pause = { by: 1, stopFrame: 60, countdown: null };
    script.show(inRun(1));
    script.draw(renderState(1, { frame: 59, pause }));
    expect((await last()).run).toMatchObject({ paused: false, pausedBy: 'kit' });
    script.draw(renderState(1, { frame: 60, pause }));
    expect((await last()).run).toMatchObject({ paused: true, pausedBy: 'kit' });
  });
});

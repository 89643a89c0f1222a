import { describe, expect, test } from 'vitest';
import { BACKENDS, shortDerby, World } from '../support/world';

/** Frames go out three at a time, so the end falls differently in each of these. */
const LENGTHS = [300, 301, 302];

const EXITS = {
  'closes the window': (host) => host.quit(),
  crashes: (host) => host.crash(),
};

async function expectPaid(machine) {
  const replays = await machine.do('listReplays');
  expect([machine.state.player.tickets > 0, replays.at(-1).head.result], machine.label).toEqual([true, 'won']);
}

describe.each(BACKENDS)('in the moment that a run ends on %s', (backend) => {
  const newWorld = (frames) => new World(backend, { simulation: shortDerby(frames), grainMs: 4 });

  test.each(['toLobby', 'start'])('the host goes on with %s, and the guest is still paid', async (request) => {
    for (const frames of LENGTHS) {
      const world = newWorld(frames);
      const [host, a] = await world.playing('HA');
      await world.until(() => host.table.run.over);
      await host.do(request);
      await world.run(1000);
      await expectPaid(a);
      expect(a.table.run?.id).toBe(host.table.run?.id);
    }
  });

  test('a guest who gets no datagrams is sent the end with the next table, and is paid', async () => {
    const world = newWorld(300);
    const [host, a] = await world.playing('HA');
    await world.until(() => host.frame >= 285);
    host.onSend = (_packet, _to, delivery) => delivery !== 'datagram';
    await world.until(() => host.table.run.over);
    await host.do('toLobby');
    await world.until(() => a.table.run === null);
    await expectPaid(a);
  });

  test.each(Object.keys(EXITS))('the host %s under "end the game", and the guests are still paid', async (exit) => {
    const world = newWorld(301);
    const [host, ...guests] = await world.playing('HAB');
    await host.do('setSettings', { onHostLeave: 'end' });
    await world.until(() => host.table.run.over);
    await world.run(12);
    EXITS[exit](host);
    await world.until(() => guests.every(({ notice }) => notice));
    for (const guest of guests) await expectPaid(guest);
  });

  test.each(Object.keys(EXITS))('the host %s, and a new host without the last frames plays them', async (exit) => {
    const world = newWorld(300);
    const [host, a, b] = await world.playing('HAB');
    await world.until(() => host.frame >= 290);
    host.onSend = (packet) => packet.kind !== 'frames';
    await world.until(() => a.table.run.over && b.table.run.over);
    const { mvp } = a.table.run;
    expect([a.confirmed.result, b.confirmed.result]).toEqual([null, null]);
    EXITS[exit](host);
    await world.until(() => a.confirmed.result && b.confirmed.result);
    await world.run(100);
    for (const guest of [a, b]) await expectPaid(guest);
    expect([b.renderState.check, b.table.run.mvp]).toEqual([a.renderState.check, mvp]);
    expect(b.table.seats.map(({ crowns }) => crowns)).toEqual([a, b].map(({ id }) => Number(id === mvp)));
  });
});

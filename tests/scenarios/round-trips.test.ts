import { describe, expect, test } from 'vitest';
import { expectInStep } from '../support/agreement';
import { BACKENDS, World } from '../support/world';

const ROUND_TRIP_MS = 200;

describe('round trips', () => {
  test('on LOCAL, a joiner is in after two, of which TCP takes the first to connect', async () => {
    const world = new World('local');
    const [host] = await world.lobby('H');
    const a = await world.add('A');
    world.wires.weather.latencyMs = ROUND_TRIP_MS / 2;
    world.wires.connectMs = ROUND_TRIP_MS;
    await a.do('join', { code: host.table.code });
    const tookMs = await world.until(() => a.status === 'joined');
    expect(Math.floor(tookMs / ROUND_TRIP_MS)).toBe(2);
    await world.run(2000);
    expect([host.seats, a.status]).toEqual([['H', 'A'], 'joined']);
  });

  test('on LOCAL, guests who dial each other at once keep one connection', async () => {
    const world = new World('local');
    world.wires.weather.latencyMs = ROUND_TRIP_MS / 2;
    const table = await world.lobby('HABC');
    await world.run(6000);
    const streams = table.map(({ network }) => [...network.streams]);
    await world.run(10_000);
    expect(streams.map((own) => own.filter(({ open }) => open).length)).toEqual([3, 3, 3, 3]);
  });

  test.each(BACKENDS)('on %s, a new host sends the survivors its snapshot unasked', async (backend) => {
    const world = new World(backend);
    const [host, a, b] = await world.playing('HAB');
    world.wires.weather.latencyMs = ROUND_TRIP_MS / 2;
    await world.run(2000);
    b.onSend = (packet) => packet.message?.type !== 'snapshotRequest';
    await host.do('leave');
    await world.until(() => b.table.host === a.id);
    const frame = b.frame;
    await world.run(2 * ROUND_TRIP_MS);
    expect(b.frame).toBeGreaterThan(frame);
    await world.run(2000);
    await expectInStep(world, [a, b]);
  });
});

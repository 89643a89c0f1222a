import { expect, test } from 'vitest';
import { DERBY_CODEC } from '../../src-main/derby/definition';
import { World } from '../support/world';

/** Ten seconds of four players who never stop steering. Returns how many packets, and bytes, pass to and from one guest. */
async function trafficAt(roundTripMs) {
  const world = new World('local', { grainMs: 4 });
  world.wires.weather = { latencyMs: roundTripMs / 2, jitterMs: 0, loss: 0, duplication: 0 };
  const table = await world.playing('HABC');
  const [, guest] = table;
  await world.until(() => guest.confirmed.phase === 'set');
  const traffic = {};
  for (const machine of table) {
    await machine.do('autoplay', { on: false });
    machine.onSend = (packet, to) => {
      if (machine !== guest && to !== guest.id) return;
      const kind = (traffic[packet.message?.type ?? packet.kind] ??= { packets: 0, bytes: 0 });
      kind.packets++;
      kind.bytes += DERBY_CODEC.encode(packet).length;
    };
  }
  for (let sample = 0; sample < 300; sample++) {
    for (const [seat, machine] of table.entries()) {
      await machine.do('stick', { x: Math.sin(sample / 15 + seat), y: Math.cos(sample / 15 + seat) });
    }
    await world.run(1000 / 30);
  }
  return traffic;
}

test('a near guest exchanges seventeen stream packets a second each way, and only heartbeats with the others', async () => {
  const traffic = await trafficAt(80);
  expect(Object.keys(traffic).sort()).toEqual(['frames', 'heartbeat', 'inputs', 'peerHeartbeat']);
  expect(traffic.inputs.packets).toBeLessThanOrEqual(175);
  expect(traffic.heartbeat.packets + traffic.peerHeartbeat.packets).toBeLessThanOrEqual(60);
  for (const [kind, bytes] of Object.entries({ inputs: 1800, frames: 3900, heartbeat: 400, peerHeartbeat: 640 })) {
    expect(traffic[kind].bytes, kind).toBeLessThan(bytes);
  }
});

test('a far guest sends on every frame, so that lost packets are made good within its lead', async () => {
  expect((await trafficAt(300)).inputs.packets).toBeGreaterThan(550);
});

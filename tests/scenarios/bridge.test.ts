import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REQUESTS } from '@shared/bridge/contract';
import { expectInStep } from '../support/agreement';
import { World } from '../support/world';

const TAKE_NOTHING = Object.keys(REQUESTS).filter((name) => REQUESTS[name].safeParse({}).success);

test('no request from a guest’s page, however odd, throws or changes the roster', async () => {
  const world = new World('local');
  const table = await world.playing('HA');
  const [host, a] = table;
  const name = fc.oneof(fc.constantFrom(...Object.keys(REQUESTS)), fc.anything());
  const keys = fc.constantFrom('id', 'code', 'name', 'x', 'y', 'moment', 'action', 'runId', 'seed', 'serial', 'answer');
  const value = fc.oneof(fc.anything(), fc.double(), fc.constantFrom(host.id, 'swing', 'join', 1));
  const payload = fc.oneof(fc.anything(), fc.dictionary(keys, value, { maxKeys: 2 }));
  for (const [request, data] of fc.sample(fc.tuple(name, payload), 2000)) {
    if (TAKE_NOTHING.includes(request) && REQUESTS[request].safeParse(data).success) continue;
    structuredClone(await a.app.handle(request, data));
    await world.run(2);
  }
  await expectInStep(world, table);
  expect([host.seats, a.state.dropped > 1500]).toEqual([['H', 'A'], true]);
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packPark } from '@shared/parks/packed';
import { parkInJson } from '@shared/parks/park-file';
import { checkReplay } from '@shared/replays/cursor';
import { readReplay } from '@shared/replays/replay-file';
import { expectInStep } from '../support/agreement';
import { RELEASE_1 } from '../support/release-1';
import { BACKENDS, World } from '../support/world';

const OLD_PARK = parkInJson(
  JSON.parse(readFileSync(`${RELEASE_1}/veteran/parks/pinball-canyon.park.json`, 'utf8')),
).value;

async function replayOf(machine) {
  const [{ file }] = await machine.do('listReplays');
  return readReplay(machine.disk.read(`replays/${file}`)).value;
}

describe.each(BACKENDS)('Routes on %s', (backend) => {
  test.each([
    ['a built-in park', {}],
    ['a handmade park of the first release', { handmade: OLD_PARK }],
  ])(
    'in %s, a handed card and a plan outlast a rejoin, a watcher and a change of host, and replay',
    async (_, park) => {
      const world = new World(backend, { grainMs: 16 });
      const [host, a, b] = await world.lobby('HAB');
      await host.do('start', { seed: 7, onHostLeave: 'auto', ...park });
      await world.until(() => [host, a, b].every((machine) => machine.frame > 10));
      expect(b.confirmed.terms.park).toBe(park.handmade ? packPark(OLD_PARK) : 'sandlot');

      const card = a.confirmed.players[1].hand.cards[2];
      await a.do('pick', { card: 2, to: 2 });
      await world.until(() => b.confirmed.players[2].perks.length === 1);
      for (const machine of [host, b]) await machine.do('pick', { card: 0 });
      await world.until(() => host.confirmed.phase === 'intro');
      const { spots } = host.confirmed.routes;
      const plan = [...spots.keys()].sort((one, other) => spots[one].y - spots[other].y).slice(0, 3);
      for (const [index, machine] of [b, host, a].entries()) {
        await machine.do('pingSpot', { spot: plan[index] });
        await world.until(() => host.confirmed.routes.pings.length > index);
      }

      b.crash();
      const watcher = await world.add('W');
      await world.join(watcher, host, true);
      await world.until(() => host.bots[2]);
      await b.start();
      await b.do('rejoin');
      await world.until(() => b.status === 'joined' && b.frame > 0 && watcher.frame > 0);
      await host.do('leave');
      await world.until(() => a.status === 'hosting');
      for (const machine of [a, b]) await machine.do('autoplay', { on: true });
      await expectInStep(world, [a, b, watcher]);
      for (const { confirmed } of [a, b, watcher]) {
        expect(confirmed.routes).toMatchObject({ pings: plan, spots });
        expect([confirmed.players[1].perks, confirmed.players[2].perks[0].id]).toEqual([[], card]);
      }

      await world.until(
        () => [a, b].every(({ confirmed }) => confirmed.routes.players.some((each) => each.spots > 0)),
        120_000,
      );
      await expectInStep(world, [a, b, watcher]);
      for (const machine of [b, a]) {
        const { frame } = machine;
        await machine.do('leave');
        await world.run(500);
        const { frames, matches } = checkReplay(await replayOf(machine));
        expect([frames >= frame, matches], machine.label).toEqual([true, true]);
      }
    },
  );
});

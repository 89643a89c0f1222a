import { expect } from 'vitest';
import type { PracticeSteam } from '../../../tools/practice-steam';
import { arrive, everyone, finishTogether, host, idsOf, playOn } from '../../processes/support/table';
import type { GameOptions } from '../../support/processes';

/** With the overlay off: two friends are invited from the list, a stranger knocks, and the host quits during the run. */
export async function playFirstEvening(steam: PracticeSteam, options: GameOptions = {}) {
  const backend = { id: 'steam', envOf: (name) => steam.account(name).env };
  const players = await Promise.all(
    ['Hal', 'Ann', 'Bea', 'Sid'].map((name) => arrive(backend, name, { args: ['--speed', '20'], ...options })),
  );
  const [hal, ann, bea, sid] = players;
  steam.persona(hal.state.me, { friends: idsOf([ann, bea]) });
  steam.addFriends(
    hal.state.me,
    Array.from({ length: 998 }, (_, index) => `Acquaintance ${index}`),
  );
  const code = await host(hal);
  hal.send('who-can-join friends', 'friends');
  const { friends, steam: status } = await hal.waitFor((state) => state.friends);
  expect([friends.length, status.overlay]).toEqual([1000, false]);
  expect(friends.slice(0, 2).map(({ name, state }) => `${name} ${state}`)).toEqual(['Ann inGame', 'Bea inGame']);
  hal.send(...friends.slice(0, 2).map(({ id }) => `invite ${id}`));

  sid.send(`join ${code}`);
  const { knocks } = await hal.waitFor((state) => state.knocks[0]?.name);
  await sid.waitFor((state) => state.waitingFor === 'approval');
  expect(knocks).toEqual([{ id: sid.state.me, name: 'Sid' }]);
  expect(idsOf([hal, ann, bea]).filter((id) => steam.hasAccepted(id, sid.state.me))).toEqual([]);
  hal.send(`let-in ${sid.state.me}`);
  await everyone(players, (state) => state.seats.every(Boolean));

  hal.send('start seed=7');
  await playOn(players, 400);
  expect(hal.state.run.result).toBe(null);
  await hal.quit();
  const rest = [ann, bea, sid];
  await finishTogether(rest);
  const [successor] = ann.state.seats;
  expect(rest.map(({ state }) => state.host)).toEqual([successor.id, successor.id, successor.id]);
  expect(steam.persona(sid.state.me).playedWith.toSorted()).toEqual(idsOf([hal, ann, bea]).toSorted());
  await expect.poll(() => steam.lobbies().map(({ owner }) => owner), { timeout: 20_000 }).toEqual([successor.id]);
}

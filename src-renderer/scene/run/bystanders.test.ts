import { expect, it } from 'vitest';
import { distance } from '@shared/core/geometry';
import { PARKS } from '@shared/game/content/parks';
import { isOverWater } from '../park/places/quay';
import { type Bystander, gatherBystanders, type Hazard, moved } from './bystanders';

function after(seconds: number, people: Bystander[], hazards: Hazard[], park = PARKS.sandlot) {
  for (let step = 0; step < seconds * 10; step++) people = people.map((one) => moved(one, hazards, park, 0.1));
  return people;
}

it('scatters spectators from where the ball will land, and brings them back', () => {
  const people = gatherBystanders(PARKS.sandlot, 40);
  const { home } = people[Math.floor(people.length / 2)];
  const ball = { x: home.x + 3, y: home.y - 3, radiusFt: 50, urgent: true };
  const scattered = after(2, people, [ball]);
  expect(Math.min(...scattered.map(({ spot }) => distance(spot, ball)))).toBeGreaterThanOrEqual(50);
  expect(Math.max(...after(8, scattered, []).map((one) => distance(one.spot, one.home)))).toBeLessThan(1);
});

it.each([
  ['out to sea', { x: 0, y: 300 }],
  ['toward the wall', { x: 0, y: 700 }],
])('keeps walkers on the quay and paddlers in the water, when chased %s', (_, from) => {
  const before = gatherBystanders(PARKS.harbor, 40);
  const people = after(8, before, [{ ...from, radiusFt: 600, urgent: true }], PARKS.harbor);
  expect(new Set(before.map(({ afloat }) => afloat))).toEqual(new Set([true, false]));
  expect(people.map(({ spot }) => isOverWater(PARKS.harbor, spot))).toEqual(before.map(({ afloat }) => afloat));
});

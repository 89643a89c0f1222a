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

it('keeps them out of the harbour, however they are chased', () => {
  const wave = { x: 0, y: 300, radiusFt: 600, urgent: true };
  const people = after(8, gatherBystanders(PARKS.harbor, 40), [wave], PARKS.harbor);
  expect(people.length).toBeGreaterThan(20);
  expect(people.filter(({ spot }) => isOverWater(PARKS.harbor, spot))).toEqual([]);
});

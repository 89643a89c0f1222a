import { expect, test } from 'vitest';
import { ballInAir, fired, HOP_FT, route, WINDING } from '../../tests/support/staged-routes';
import { clearField, newRun, stepUntil } from '../../tests/support/staged-run';
import { distance } from '../core/geometry';
import { stationOf } from './chain';
import { SPOTS } from './content/spots';
import { IDLE } from './input';
import { relayRangeFt } from './relay';
import { step } from './step';
import { RIDE } from './tuning';

const BOTS = [null, null, null, null];
const SEEDS = [1, 2, 3, 4, 5, 6];

function playOn(state, inputs = BOTS) {
  stepUntil(state, () => state.phase === 'tally', inputs);
  return state;
}

/** The crew wait by the landing, with spots off to the right, where no plain chain goes. */
function byTheLanding(seed) {
  const spots = [1, 2, 3].map((hops) => ({ kind: 'grill', x: hops * (HOP_FT - 10), y: hops * 15 }));
  const state = ballInAir(spots, { terms: { seed } });
  const { x, y } = state.pitch.leg.to;
  for (const place of [1, 2, 3]) Object.assign(state.players[place], { x, y: y + 30 * (place - 1) });
  return state;
}

const spotsFired = (states) => states.flatMap(fired).flat().length;

test('bots run a route that is pinged, and left alone they form a plain chain', () => {
  const [pinged, alone] = [[0, 1, 2], []].map((pings) =>
    SEEDS.map((seed) => {
      const state = byTheLanding(seed);
      state.routes.pings = pings;
      return playOn(state);
    }),
  );
  expect(spotsFired(pinged)).toBeGreaterThan(2.5 * SEEDS.length);
  expect(spotsFired(alone)).toBeLessThan(0.5 * SEEDS.length);
});

test('where bots stand does not depend on the spots until someone makes a plan', () => {
  const state = newRun();
  const stations = () => [1, 2, 3].map((place) => stationOf(state, place));
  const dealt = stations();
  state.routes.pings = [0];
  expect(stations()).not.toEqual(dealt);
  Object.assign(state.routes, { pings: [], spots: [] });
  expect(stations()).toEqual(dealt);
});

test('a bot leaves a person in the spot that they have taken, and relays the ball to them', () => {
  const state = byTheLanding(1);
  const { x, y } = state.routes.spots[0];
  Object.assign(state.players[3], { x, y });
  Object.assign(state.players[2], { y: state.players[2].y + 100 });
  stepUntil(state, () => state.pitch.touches.length === 2, [null, null, null, IDLE]);
  expect(fired(state)).toEqual([[0]]);
  expect(distance(stationOf(state, 2).spot, { x, y })).toBeGreaterThan(SPOTS.grill.radiusFt);
});

test('a bot rides only to a pinged spot that it has a fair chance of reaching', () => {
  const swingsAt = ({ pings = [3], feet, awayFt = 0 }) => {
    const state = clearField(route(ballInAir(WINDING, { gold: true }), 0, 1, 2));
    const { leg } = state.pitch;
    const spot = { ...state.routes.spots[3], x: leg.to.x - feet(relayRangeFt(state, 1, 'perfect')), y: leg.to.y };
    Object.assign(state.routes, { pings, spots: state.routes.spots.with(3, spot) });
    Object.assign(state.players[1], { x: leg.to.x + awayFt, y: leg.to.y });
    stepUntil(state, () => leg.hitter !== null);
    while (state.pitch.leg === leg && state.phase === 'flight') step(state, BOTS);
    return leg.attempt !== null;
  };
  const [near, limit, beyond] = [() => 50, (rangeFt) => rangeFt + 15, (rangeFt) => rangeFt + 50];
  const awayFt = RIDE.setFt + 2;
  expect([{ feet: near }, { feet: limit }, { feet: near, awayFt }].map(swingsAt)).toEqual([true, true, true]);
  expect([{ feet: near, pings: [] }, { feet: beyond }, { feet: limit, awayFt }].map(swingsAt)).toEqual([
    false,
    false,
    false,
  ]);
});

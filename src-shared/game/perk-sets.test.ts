import { expect, test } from 'vitest';
import { ballInAir, linesOf, route, WINDING } from '../../tests/support/staged-routes';
import { classicRun, fullCircuit } from '../../tests/support/staged-run';

const POWER = ['corkedBat', 'tapeMeasure', 'noDoubter'];
const RHYTHM = ['sweetSpot', 'sweetSpot', 'pineTar'];
const placesOf = (state, kind) => linesOf(state, kind).map(({ place }) => place);

test('each three perks of one family pay on their owner’s touch, and three shared among friends do not', () => {
  const perks = { 1: [...POWER, ...RHYTHM], 2: [...POWER.slice(1), 'cleats'], 3: POWER.slice(0, 1) };
  expect(placesOf(route(ballInAir(WINDING, { perks }), 0, 1, 2), 'set')).toEqual([1, 1]);
});

test('a ride fires neither its owner’s sets nor their ordinary perks', () => {
  const state = route(ballInAir(WINDING, { perks: { 1: RHYTHM }, gold: true }), 0, 1, 2, 3);
  expect(['ride', 'set', 'pineTar'].map((kind) => placesOf(state, kind))).toEqual([[1], [1], [1]]);
});

test('Classic has no sets', () => {
  const state = classicRun();
  state.players[1].perks = RHYTHM.map((id) => ({ id, perfectsBefore: 0 }));
  const kinds = fullCircuit(state).bonuses.map(({ kind }) => kind);
  expect([kinds.includes('sweetSpot'), kinds.includes('set')]).toEqual([true, false]);
});

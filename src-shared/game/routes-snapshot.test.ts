import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { FULLEST_BUILDS, fullestInning, pingingExperts } from '../../tests/support/fullest-build';
import { ballInAir, route, WINDING } from '../../tests/support/staged-routes';
import { clearField, newRun, stepUntil, tally } from '../../tests/support/staged-run';
import { HOME } from '../core/geometry';
import { hashOf } from '../core/hash';
import { least, sum } from '../core/list';
import { BOSS_IDS } from './content/bosses';
import { PARK_IDS } from './content/parks';
import { PERK_IDS } from './content/perks';
import { ACTIONS, packInput } from './input';
import { relayRangeFt } from './relay';
import { previewRoute, tryRelay } from './route-preview';
import { MAX_STATE_BYTES, restoreSnapshot, snapshotOf } from './snapshot';
import { cloneState } from './state';
import { step } from './step';
import { mayStillHit, wouldRide } from './touches';
import { DRAFT, MAX_POINTS, SPOT_DEAL } from './tuning';
import { beginTurn } from './turns';

const BOTS = Array(4).fill(null);

/** So that any change to something that a clone shares throws. */
function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** A Gold Ball has made its Full Circuit, and place 1 is under it. */
function aboutToRide() {
  const state = route(ballInAir(WINDING, { gold: true, boss: 'gull' }), 0, 1, 2);
  Object.assign(state.players[1], { x: state.pitch.leg.to.x, y: state.pitch.leg.to.y });
  return state;
}

test.each([
  ['the fullest build', () => fullestInning('harbor'), 'hit'],
  ['a ride', aboutToRide, 'ride'],
])('through %s, a restored snapshot and a clone each step to the same hash as the original', (_, stage, shot) => {
  const [state, shots] = [stage(), new Set()];
  while (state.pitch.serial < 2) {
    const [restored, clone] = [restoreSnapshot(snapshotOf(state)), cloneState(deepFreeze(structuredClone(state)))];
    for (let frame = 0; frame < 37; frame++) {
      const inputs = pingingExperts(state);
      for (const each of [state, restored, clone]) step(each, inputs);
    }
    expect([hashOf(restored), hashOf(clone)]).toEqual([hashOf(state), hashOf(state)]);
    for (const { kind } of state.routes.shots) shots.add(kind);
  }
  expect(shots).toContain(shot);
});

test('the longest ball that can be played ends, scores a whole number, and fits a snapshot', () => {
  const state = ballInAir([], { perks: { ...FULLEST_BUILDS }, gold: true, rule: 'sequence', boss: 'trafficCop' });
  const { terms, players } = fullestInning('sandlot');
  state.terms = terms;
  state.players.forEach((player, place) => (player.hand = players[place].hand));
  state.routes.players = state.routes.players.map((player, place) => ({ ...player, spots: 301 + place }));
  state.score = MAX_POINTS.total - 1;
  // No spot is fired until the second touches are spent, and then each is put a ride away.
  const lastTouch = (place) => state.pitch.touches.findLastIndex((touch) => touch.place === place);
  for (let place; (place = least(mayStillHit(state), lastTouch)) !== undefined;) {
    const { spots } = state.routes;
    if (wouldRide(state, place) && spots.length < SPOT_DEAL.most) {
      const { x, y } = state.pitch.leg.to;
      const spot = { kind: 'dunk-tank', x: x + relayRangeFt(state, place, 'good'), y, lit: true, featured: false };
      Object.assign(state.routes, { spots: [...spots, spot], pings: [spots.length] });
    }
    tryRelay(state, place);
  }
  expect(state.pitch.touches).toHaveLength(1 + 2 * 3 + SPOT_DEAL.most + 1);
  expect(tally(clearField(state))).toMatchObject({ outcome: 'bust', points: MAX_POINTS.pitch });
  expect([state.score, sum(state.players.map(({ points }) => points))]).toEqual([MAX_POINTS.total, MAX_POINTS.pitch]);
  expect(snapshotOf(state).length).toBeLessThanOrEqual(MAX_STATE_BYTES);
  expect(hashOf(restoreSnapshot(snapshotOf(state)))).toBe(hashOf(state));
});

test('any build, boss and presses leave whole scores that add up, a preview, and a state that a snapshot holds', () => {
  const build = fc.uniqueArray(fc.constantFrom(...PERK_IDS), { minLength: 4, maxLength: DRAFT.slots });
  const actions = ACTIONS.filter((action) => action !== 'pause');
  const meant = fc.tuple(fc.constantFrom(...actions), fc.nat(15)).map((press) => packInput(HOME, ...press));
  const press = fc.tuple(fc.nat(3), fc.oneof(meant, meant, fc.nat(0xff_ffff)), fc.nat(60));
  const [park, boss] = [fc.constantFrom(...PARK_IDS), fc.constantFrom(...BOSS_IDS)];
  const [builds, presses] = [fc.tuple(build, build, build, build), fc.array(press, { minLength: 70, maxLength: 90 })];
  let scored = 0;
  fc.assert(
    fc.property(park, boss, builds, presses, fc.boolean(), (park, boss, builds, presses, gold) => {
      const state = newRun({ park, bosses: [boss], innings: 5, perks: PERK_IDS, seed: 1 + presses[0][1] });
      state.players.forEach((player, place) => (player.perks = builds[place].map((id) => ({ id, perfectsBefore: 0 }))));
      [state.inning.number, state.pitch.gold] = [3, gold];
      beginTurn(state);
      for (const [place, input, frames] of presses) {
        step(state, BOTS.with(place, input));
        for (let frame = 0; frame < frames; frame++) step(state, BOTS);
        expect(Number.isSafeInteger(previewRoute(state)?.points ?? 0)).toBe(true);
        if (state.phase === 'tally') expect(restoreSnapshot(snapshotOf(state))).not.toBeNull();
      }
      expect(sum(state.players.map(({ points }) => points))).toBe(state.score);
      expect(hashOf(restoreSnapshot(snapshotOf(state)))).toBe(hashOf(state));
      if (state.score > 0) scored++;
    }),
    { numRuns: 20 },
  );
  expect(scored).toBeGreaterThan(5);
});

test('a damaged snapshot of Routes is refused, or can be stepped and previewed without throwing', () => {
  const state = fullestInning('mesa');
  while (state.pitch.touches.length < 3) step(state, pingingExperts(state));
  const good = inflateSync(snapshotOf(state));
  const from = Buffer.from(good).lastIndexOf('routes');
  let accepted = 0;
  fc.assert(
    fc.property(fc.integer({ min: from, max: good.length - 1 }), fc.nat(9), (index, byte) => {
      const restored = restoreSnapshot(deflateSync(good.with(index, byte)));
      if (!restored) return;
      accepted++;
      previewRoute(restored);
      stepUntil(restored, () => restored.phase === 'set', BOTS);
    }),
    { numRuns: 150 },
  );
  expect(accepted).toBeGreaterThan(5);
  for (const routes of [undefined, { ...state.routes, spots: [], shots: [] }])
    expect(restoreSnapshot(snapshotOf(JSON.parse(JSON.stringify({ ...state, routes }))))).toBeNull();
});

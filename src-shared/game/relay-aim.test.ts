import { describe, expect, test } from 'vitest';
import {
  ballInAir,
  ERROR_MS,
  fired,
  HOP_FT,
  inLine,
  linesOf,
  press,
  relayTo,
  route,
} from '../../tests/support/staged-routes';
import { AT_REST, INWARD, newRun, relay, stepUntil, swing, tally } from '../../tests/support/staged-run';
import { along, distance, HOME } from '../core/geometry';
import { SPOT_KINDS, SPOTS } from './content/spots';
import { MAX_VALUE } from './input';
import { calledHitter, relayRangeFt } from './relay';
import { gradeNeeded } from './relay-aim';
import { NEWEST_RULES, rulesetOf } from './rules';
import { mayTouchAgain } from './touches';
import { MAX_PINGS } from './tuning';

const RANGE_FT = rulesetOf(NEWEST_RULES).relayFt;
const grillAt = (point) => ({ kind: 'grill', ...point });

describe('spots', () => {
  test.each(SPOT_KINDS)('a relay into a %s pays its hitter what the spot says', (kind) => {
    const state = relayTo(ballInAir(inLine(kind)), 2, 0);
    expect(linesOf(state, kind)).toEqual([expect.objectContaining({ place: 2, ...SPOTS[kind].effect })]);
    const plain = tally(relayTo(ballInAir([{ ...inLine(kind)[0], lit: false }]), 2, 0));
    expect(tally(state).points).toBeGreaterThan(plain.points);
    expect(state.routes.players.map(({ spots }) => spots)).toEqual([0, 0, 1, 0]);
  });

  test('a spot fires once a pitch', () => {
    const state = route(ballInAir(inLine('grill', 'grill')), 0, 1);
    relay(state, 3, ERROR_MS.weak, INWARD);
    expect(distance(state.pitch.leg.to, state.routes.spots[0])).toBeLessThan(SPOTS.grill.radiusFt);
    expect(fired(state)).toEqual([[0], [1], []]);
  });

  test('the hit at bat fires none', () => {
    const state = newRun();
    state.routes.spots = ballInAir([grillAt(HOME)]).routes.spots;
    swing(state, 0);
    expect(state.routes.shots).toMatchObject([{ spots: [] }]);
  });

  test('a trampoline throws the next relay to a spot that is otherwise too far', () => {
    const far = grillAt({ x: RANGE_FT.perfect * SPOTS.trampoline.nextRange, y: HOP_FT });
    expect(fired(route(ballInAir([...inLine('trampoline'), far]), 0, 1))).toEqual([[0], [1]]);
    expect(fired(route(ballInAir([...inLine('grill'), far]), 0, 1))).toEqual([[0], []]);
  });

  test('a popcorn cart gives its hitter one more touch', () => {
    const state = route(ballInAir(inLine('popcorn-cart', 'grill', 'grill', 'grill')), 0, 1, 2);
    expect(mayTouchAgain(state)).toEqual([1]);
    relayTo(state, 1, 3);
    expect([fired(state), mayTouchAgain(state), tally(state).outcome]).toEqual([[[0], [1], [2], [3]], [], 'homer']);
    expect(mayTouchAgain(route(ballInAir(inLine('grill', 'grill', 'grill')), 0, 1, 2))).toEqual([]);
  });
});

describe('aiming', () => {
  test.each([0, 45, 90, 135, 180, 225, 270, 315])(
    'keys held toward %i° lock on to a spot 20° off, over a ping',
    (keysDeg) => {
      const state = ballInAir([keysDeg + 180, keysDeg + 20].map((deg) => grillAt(along(HOME, deg, HOP_FT))));
      const { x, y } = along(HOME, keysDeg, 1);
      state.routes.pings = [0];
      relay(state, 1, 0, { x: Math.round(x), y: Math.round(y) });
      expect(fired(state)).toEqual([[1]]);
      expect(distance(state.pitch.leg.to, state.routes.spots[1])).toBeLessThan(1);
    },
  );

  test('a stick at rest goes to the pinged spot, or else the nearest friend, or else the best spot', () => {
    const landingWith = (pings, friend) => {
      const state = ballInAir([grillAt({ x: -HOP_FT, y: 0 }), { kind: 'dunk-tank', x: HOP_FT, y: 0 }]);
      const from = state.pitch.leg.to;
      state.routes.pings = pings;
      if (friend) Object.assign(state.players[2], { x: from.x, y: from.y + HOP_FT });
      else state.pitch.touches.push(...[2, 3].map((place) => ({ ...state.pitch.touches[0], place })));
      relay(state, 1, 0, AT_REST);
      return ['x', 'y'].map((axis) => Math.round((state.pitch.leg.to[axis] - from[axis]) / HOP_FT) + 0);
    };
    expect([landingWith([0], true), landingWith([], true), landingWith([], false)]).toEqual([
      [-1, 0],
      [0, 1],
      [1, 0],
    ]);
  });

  test.each([
    ['perfect', 'great'],
    ['great', 'good'],
    ['good', 'weak'],
  ])('a spot that needs a %s is missed by a %s', (needed, lower) => {
    const staged = () => ballInAir([grillAt({ x: 0, y: RANGE_FT[needed] + SPOTS.grill.radiusFt - 1 })]);
    expect([needed, lower].map((grade) => fired(relayTo(staged(), 1, 0, grade)))).toEqual([[[0]], [[]]]);
    const state = staged();
    state.routes.pings = [0];
    Object.assign(state.players[1], { x: state.pitch.leg.to.x, y: state.pitch.leg.to.y });
    stepUntil(state, () => calledHitter(state) === 1 && state.routes.aimFt !== null);
    expect(gradeNeeded(state, 1, state.pitch.leg.to)).toBe(needed);
  });

  test('with nothing to lock on to, a relay flies its whole range', () => {
    const state = ballInAir([]);
    const rangeFt = relayRangeFt(state, 1, 'good');
    relay(state, 1, ERROR_MS.good, { x: 0, y: -1 });
    expect([state.pitch.touches[1].feet, rangeFt]).toEqual([RANGE_FT.good, RANGE_FT.good]);
  });
});

describe('pings', () => {
  test('anyone adds to the plan, a second ping takes a spot out, and a ping at no spot clears it', () => {
    const state = newRun();
    const after = (place, spot) => {
      press(state, place, 'pingSpot', spot);
      return state.routes.pings;
    };
    expect([after(0, 4), after(2, 1), after(3, 5), after(1, 1), after(2, MAX_VALUE)]).toEqual([
      [4],
      [4, 1],
      [4, 1, 5],
      [4, 5],
      [],
    ]);
  });

  test('a plan has a longest length', () => {
    const state = ballInAir(inLine(...Array(MAX_PINGS + 1).fill('grill')));
    for (let spot = 0; spot <= MAX_PINGS; spot++) press(state, 1, 'pingSpot', spot);
    expect(state.routes.pings).toHaveLength(MAX_PINGS);
  });

  test('relays follow the plan in its order, and pass over a dark spot', () => {
    const state = ballInAir([
      grillAt({ x: HOP_FT, y: HOP_FT }),
      { ...grillAt({ x: -HOP_FT, y: 0 }), lit: false },
      ...inLine('grill'),
    ]);
    for (const spot of [2, 1, 0]) press(state, 0, 'pingSpot', spot);
    for (const place of [3, 1]) relay(state, place, 0, AT_REST);
    expect(fired(state)).toEqual([[2], [0]]);
  });
});

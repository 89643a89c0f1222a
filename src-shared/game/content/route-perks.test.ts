import { expect, test } from 'vitest';
import {
  ballInAir,
  fired,
  holding,
  HOP_FT,
  inLine,
  linesOf,
  press,
  relayTo,
  route,
  WINDING,
} from '../../../tests/support/staged-routes';
import { clearField, finishPitch, relay, swing, tally } from '../../../tests/support/staged-run';
import { distance, HOME } from '../../core/geometry';
import { batMphOf, reachFtOf, runFtPerSecondOf, windowsOf } from '../abilities';
import { relayRangeFt } from '../relay';
import { NEWEST_RULES, rulesetOf } from '../rules';
import { mayTouchAgain } from '../touches';
import { SCORE } from '../tuning';
import { ROUTE_PERKS } from './route-perks';
import { SPOT_DECK, SPOTS } from './spots';

const PERFECT_FT = rulesetOf(NEWEST_RULES).relayFt.perfect;
const grills = (...offsets) => offsets.map(([x, y]) => ({ kind: 'grill', x, y }));
const everyone = (held) => ({ 0: held, 1: held, 2: held, 3: held });
const inAir = (held, spots, more = {}) => ballInAir(spots, { perks: everyone(held), ...more });
const count = (state, kind) => state.routes.spots.filter((spot) => spot.kind === kind).length;

/** The places for which the held perk raised the score. */
const paid = (state, [id]) =>
  linesOf(state, id).flatMap(({ place, feet, add, times }) => (feet > 0 || add > 0 || times > 1 ? [place] : []));
const paidThrough = (spots, more?) => (held) => paid(route(inAir(held, spots, more), ...spots.keys()), held);

/** For each perk: plays in which everyone holds it, and what each comes to. With no perk, each must come to something else. */
const STORIES = {
  splitter: [[(held) => fired(relayTo(inAir(held, grills([0, 60], [60, 60], [-300, 60])), 1, 0)), [[0, 1]]]],
  encore: [
    [(held) => linesOf(relayTo(inAir(held, inLine('grill')), 1, 0), 'grill').map(({ echo }) => echo), [false, true]],
  ],
  doubleDip: [
    [(held) => mayTouchAgain(route(inAir(held, WINDING), 0, 1, 2)), [1, 2]],
    [(held) => held.length > 0 && mayTouchAgain(route(inAir(held, WINDING), 0, 1, 2, 3, 4, 5)), []],
  ],
  wreckingCrew: [[paidThrough(inLine('grill', 'grill', 'grill')), [2, 3]]],
  wideLoad: [
    [(held) => fired(relayTo(inAir(held, grills([0, PERFECT_FT + SPOTS.grill.radiusFt + 2])), 1, 0)), [[0]]],
    [paidThrough(inLine('grill')), [1]],
  ],
  landlord: [[(held) => holding({ 2: held }).routes.spots.length, SPOT_DECK.length + 1]],
  towTruck: [
    [
      (held) => {
        const state = clearField(holding({ 1: held }));
        const before = state.routes.spots;
        for (let presses = 0; presses < 2; presses++) press(state, 1, 'swing');
        return state.routes.spots.map((spot, index) => Math.round(distance(spot, before[index]))).filter(Boolean);
      },
      [ROUTE_PERKS.towTruck.boosts.towFt],
    ],
    [
      (held) => {
        const state = inAir(held, []);
        state.players[2].flag = state.pitch.landing;
        return paid(state, held);
      },
      [2],
    ],
  ],
  cookout: [
    [(held) => count(holding({ 2: held }), 'parked-car'), 0],
    [paidThrough(inLine('dunk-tank', 'grill')), [2]],
  ],
  snowball: [
    [
      (held) => {
        const state = inAir(held, WINDING);
        state.routes.players = state.routes.players.with(2, { ...state.routes.players[2], spots: 10 });
        return paid(route(state, 0, 1), held);
      },
      [2],
    ],
  ],
  cannon: [[(held) => fired(relayTo(inAir(held, grills([0, PERFECT_FT + SPOTS.grill.radiusFt + 5])), 1, 0)), [[0]]]],
  longHaul: [[paidThrough([{ kind: 'trampoline', x: 0, y: 50 }, ...grills([200, 50])]), [2]]],
  odometer: [[paidThrough(inLine('grill', 'grill')), [1, 2]]],
  afterburner: [
    [
      (held) =>
        ['perfect', 'great'].map(
          (grade) => relayRangeFt(relayTo(inAir(held, WINDING), 1, 0, grade), 2, 'perfect') > PERFECT_FT,
        ),
      [true, false],
    ],
    [(held) => paid(relayTo(inAir(held, WINDING), 1, 0, 'great'), held), [0]],
  ],
  bullseye: [
    [
      (held) => {
        const state = holding(everyone(held));
        state.routes.spots = inAir(held, [{ kind: 'grill', ...HOME }]).routes.spots;
        swing(state, 0);
        return state.routes.shots[0].spots;
      },
      [0],
    ],
  ],
  bunt: [
    [
      (held) => {
        const state = clearField(holding({ 0: held }));
        swing(state, 50);
        for (const place of [1, 2, 3]) relay(state, place);
        return [paid(state, held), tally(state).outcome, state.pitch.out];
      },
      [[0], 'rescued', 'free'],
    ],
  ],
  softHands: [[paidThrough([{ kind: 'trampoline', x: 0, y: 50 }, ...grills([200, 50])]), [1]]],
  boomerang: [[paidThrough(grills([0, HOP_FT], [40, 20])), [2]]],
  switchback: [[paidThrough(grills([0, HOP_FT], [40, 20])), [2]]],
  highRoller: [[paidThrough(WINDING.slice(0, 5), { gold: true }), [1, 2]]],
  midas: [[(held) => mayTouchAgain(route(ballInAir(WINDING, { perks: { 0: held } }), 0, 1, 2)), [1, 2]]],
  insurance: [
    [
      (held) => {
        const circuit = () => route(ballInAir(WINDING, { perks: { 3: held }, gold: true }), 0, 1, 2);
        return (tally(relayTo(circuit(), 1, 3, 'miss')).points / tally(circuit()).points).toFixed(2);
      },
      SCORE.times.insured.toFixed(2),
    ],
  ],
  goldDigger: [
    [
      (held) => {
        const state = holding({ 2: held });
        state.inning.left = 1;
        finishPitch(state, 0);
        return state.inning.left;
      },
      4,
    ],
  ],
  glassBat: [
    [
      (held) =>
        linesOf(relayTo(inAir(held, WINDING), 1, 0, 'good'), 'glassBat').map(({ times }) => Math.sign(times - 1)),
      [1, -1],
    ],
  ],
  safetyNet: [[(held) => linesOf(relayTo(relayTo(inAir(held, WINDING), 1, 0, 'miss'), 2, 1), 'save')[0].times, 1]],
};

test.each(Object.keys(ROUTE_PERKS))('%s changes a play', (id) => {
  for (const [play, expected] of STORIES[id]) {
    expect(play([id])).toEqual(expected);
    expect(play([])).not.toEqual(expected);
  }
});

const FIGURES = {
  windows: (state) => windowsOf(state, 1, 'relay').good,
  range: (state) => relayRangeFt(state, 1, 'good'),
  run: (state) => runFtPerSecondOf(state.players[1]),
  reach: (state) => reachFtOf(state.players[1]),
  batMph: (state) => batMphOf(state.players[1]),
};

test.each(Object.entries(FIGURES))('each perk’s gain or cost in %s reaches its owner', (figure, measure) => {
  const perks = Object.entries(ROUTE_PERKS).filter(([, { boosts }]) => boosts?.[figure]);
  const changes = perks.map(([id]) => Math.sign(measure(holding({ 1: [id] })) - measure(holding({}))));
  expect(perks).not.toEqual([]);
  expect(changes).toEqual(perks.map(([, { boosts }]) => Math.sign(boosts[figure])));
});

import { describe, expect, test } from 'vitest';
import {
  classicRun,
  clearField,
  finishPitch,
  fullCircuit,
  only,
  relay,
  stepUntil,
  swing,
  tally,
} from '../../../tests/support/staged-run';
import { along, distance } from '../../core/geometry';
import { IDLE, packInput } from '../input';
import { rosterOf } from '../rules';
import { step } from '../step';
import { PARKS } from './parks';
import { PERKS } from './perks';

const CLASSIC_PERKS = rosterOf({}).perks;

/** `held` maps a place to its perks. */
function runWith(held, terms = {}) {
  const state = classicRun(terms);
  for (const [place, ids] of Object.entries(held))
    state.players[place].perks = ids.map((id) => ({ id, perfectsBefore: 0 }));
  return state;
}

const feetAndMult = ({ feet, mult }) => [feet, mult];
const circuitAfter = (prepare) => (state) => {
  prepare(state);
  return feetAndMult(fullCircuit(state));
};
const circuit = circuitAfter(() => undefined);

function flagAt(feet) {
  return (state) => {
    state.players[1].flag = { x: feet, y: 427 };
    swing(clearField(state), 0);
    return tally(state).mult;
  };
}

/** Each perk: who holds it, a play, and that play's result without the perk, with it, and with two. */
const PLAYS = {
  corkedBat: [0, (state) => finishPitch(state, 0).feet, 427, 458, 486],
  tapeMeasure: [0, circuit, [707, 12], [707, 24], [707, 36]],
  noDoubter: [0, circuit, [707, 12], [707, 36]],
  goldRush: [2, circuitAfter((state) => (state.pitch.gold = true)), [707, 24], [707, 48]],
  pineTar: [0, (state) => [30, 40].map((errorMs) => finishPitch(state, errorMs).mult), [2, 2], [3, 2], [3, 3]],
  sweetSpot: [1, circuit, [707, 12], [707, 16], [707, 20]],
  metronome: [
    0,
    (state) => [0, 0, 0].map(() => finishPitch(state, 0).feet).join(),
    '427,427,427',
    '427,431,435',
    '427,435,443',
  ],
  hotStreak: [2, circuitAfter((state) => (state.streak = 7)), [707, 12], [707, 16], [707, 20]],
  springboard: [1, circuit, [707, 12], [787, 12], [867, 12]],
  setUpMan: [1, circuit, [707, 12], [707, 16], [707, 20]],
  echo: [
    2,
    circuitAfter((state) => (state.players[1].perks = [{ id: 'springboard', perfectsBefore: 0 }])),
    [787, 12],
    [867, 12],
  ],
  closer: [3, circuit, [707, 12], [707, 18]],
  cleats: [
    3,
    (state) => {
      swing(state, 0);
      const from = { ...state.players[3] };
      for (let frame = 0; frame < 60; frame++) step(state, only(3, packInput({ x: 1, y: 0 })));
      return Math.round(distance(from, state.players[3]));
    },
    30,
    36,
    42,
  ],
  bigFlag: [1, flagAt(34), 3, 10, 16],
  calledIt: [1, flagAt(10), 4, 16, 28],
  demolition: [
    1,
    (state) => {
      swing(clearField(state), 0);
      state.pitch.leg.to = { ...along(PARKS.sandlot.signs[0], 180, 100), z: 3 };
      relay(state, 1);
      return tally(state).mult;
    },
    6,
    9,
    13.5,
  ],
};

test.each(CLASSIC_PERKS)('%s changes a play, and stacks if it is common', (id) => {
  const [place, play, ...expected] = PLAYS[id];
  expect(expected).toHaveLength(PERKS[id].rare ? 2 : 3);
  expect(expected.map((_, copies) => play(runWith({ [place]: Array(copies).fill(id) })))).toEqual(expected);
});

test('Pine Tar also pays Feet for a Perfect, and Cleats Mult for a relay', () => {
  expect(circuit(runWith({ 0: ['pineTar', 'cleats'], 2: ['pineTar', 'cleats'] }))).toEqual([767, 14]);
});

test('perks fire in touch order: Set-up Man, Echo and Closer make 707 × (6 + 3 + 2) × 1.5 × 2 = 23,331', () => {
  expect(fullCircuit(runWith({ 0: ['setUpMan'], 1: ['echo'], 3: ['closer'] })).points).toBe(23_331);
});

test('a perk whose condition is not met fires nothing', () => {
  const state = runWith({
    0: ['springboard', 'goldRush', 'closer', 'hotStreak'],
    1: ['noDoubter', 'tapeMeasure', 'closer'],
    2: ['sweetSpot'],
    3: ['setUpMan', 'demolition', 'calledIt'],
  });
  expect(fullCircuit(state).points).toBe(8484);
});

test('a pitch that scores nothing ends the streak', () => {
  const state = classicRun();
  expect([0, 0, 400, 0].map((errorMs) => finishPitch(state, errorMs) && state.streak)).toEqual([1, 2, 0, 1]);
});

describe('the draft', () => {
  const drafting = (terms = {}) => classicRun({ perks: CLASSIC_PERKS, ...terms });
  const press = (state, place, action, value) => step(state, only(place, packInput({ x: 0, y: 0 }, action, value)));

  test('deals everyone three cards, takes one pick each, and ends when all have picked', () => {
    const state = drafting();
    const hands = state.players.map((player) => player.hand.cards);
    expect(hands.map((cards) => new Set(cards).size)).toEqual([3, 3, 3, 3]);
    for (const place of [0, 0, 1, 2]) press(state, place, 'pick', 2);
    press(state, 3, 'pick', 7);
    expect(state.phase).toBe('draft');
    press(state, 3, 'pick', 2);
    expect([state.phase, state.players.map((player) => player.perks.map(({ id }) => id))]).toEqual([
      'intro',
      hands.map((cards) => [cards[2]]),
    ]);
  });

  test('picks for the slow after 20 s, but waits for one who has turned the timer off', () => {
    const state = drafting();
    press(state, 2, 'assist', 4);
    stepUntil(state, () => state.players[0].perks.length > 0);
    expect(state.frame).toBe(1200);
    for (let frame = 0; frame < 3000; frame++) step(state, Array(4).fill(IDLE));
    expect([state.phase, state.players.map((player) => player.perks.length)]).toEqual(['draft', [1, 1, 0, 1]]);
    step(state, [IDLE, IDLE, null, IDLE]);
    expect(state.phase).toBe('intro');
  });

  test('Rook rerolls once a run, into three other cards, and Tank never', () => {
    const state = drafting({ batters: ['rook', 'tank', 'rook', 'rook'] });
    const [rook, tank] = state.players.map((player) => player.hand.cards);
    press(state, 0, 'reroll');
    const rerolled = state.players[0].hand.cards;
    for (const place of [0, 1]) press(state, place, 'reroll');
    expect(rerolled.filter((id) => rook.includes(id))).toEqual([]);
    expect(state.players.slice(0, 2).map((player) => player.hand.cards)).toEqual([rerolled, tank]);
  });

  test('offers only the pool, a common perk at most twice and a rare one once', () => {
    const state = drafting({ perks: ['echo', 'cleats'], innings: 5, difficulty: 'rookie' });
    while (!state.result) {
      state.inning.target = 0;
      step(state, Array(4).fill(null));
    }
    expect(state.players.map((player) => player.perks.map(({ id }) => id).join())).toEqual(
      Array(4).fill('echo,cleats,cleats'),
    );
  });
});

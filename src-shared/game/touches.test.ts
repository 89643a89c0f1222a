import { describe, expect, test } from 'vitest';
import {
  ballInAir,
  ERROR_MS,
  fired,
  inLine,
  linesOf,
  press,
  relayTo,
  route,
  WINDING,
} from '../../tests/support/staged-routes';
import {
  AT_REST,
  clearField,
  finishPitch,
  newRun,
  relay,
  stepUntil,
  swing,
  tally,
} from '../../tests/support/staged-run';
import { levelOf, windowsOf } from './abilities';
import { DIFFICULTIES, DIFFICULTY_IDS } from './content/difficulties';
import { SPOTS } from './content/spots';
import { IDLE } from './input';
import { pitchMs } from './pitching';
import { calledHitter } from './relay';
import { entranceInput, step } from './step';
import { mayTouchAgain } from './touches';
import { RELAY, RIDE, SCORE } from './tuning';

const afterCircuit = (gold = true) => route(ballInAir(WINDING, { gold }), 0, 1, 2);

/** Place 1 stands this far from the ring until the ball is given out. */
function called(state, feet) {
  const { leg } = state.pitch;
  Object.assign(clearField(state).players[1], { x: leg.to.x + feet, y: leg.to.y });
  stepUntil(state, () => calledHitter(state) !== null || state.phase === 'tally');
  return state;
}

describe('bank or ride', () => {
  test('only a Gold Ball goes on after a Full Circuit, and not by whoever hit it last', () => {
    expect([mayTouchAgain(afterCircuit()), mayTouchAgain(afterCircuit(false))]).toEqual([[1, 2], []]);
  });

  test('a rider who does not swing banks the ball', () => {
    const state = called(afterCircuit(), 0);
    expect(calledHitter(state)).toBe(1);
    expect(tally(state)).toEqual(tally(clearField(afterCircuit())));
    expect(state.score).toBeGreaterThan(0);
  });

  test('each ride into a fresh spot multiplies the ball', () => {
    const state = relayTo(relayTo(afterCircuit(), 1, 3), 2, 4);
    expect(linesOf(state, 'ride')).toMatchObject([1, 2].map((place) => ({ place, times: SCORE.times.ride })));
    expect(state.score).toBeGreaterThan(tally(afterCircuit()).points * SPOTS.grill.effect.times * SCORE.times.ride);
    expect(state.routes.players.map(({ rides }) => rides)).toEqual([0, 1, 1, 0]);
  });

  test.each([
    ['a miss', (state) => relayTo(state, 1, 3, 'miss')],
    ['a ride into no fresh spot', (state) => relay(state, 1, 0, { x: 1, y: 0 })],
  ])('%s loses it all', (_, ride) => {
    const state = afterCircuit();
    ride(state);
    expect(mayTouchAgain(state)).toEqual([]);
    expect(tally(state)).toMatchObject({ outcome: 'bust', points: 0 });
    expect([state.score, state.circuits, state.routes.players[1].rides]).toEqual([0, 0, 0]);
  });

  test('a rider who is not set is on the run, with tighter timing, and one who is far away is not called', () => {
    const [set, running, far] = [RIDE.setFt - 1, RIDE.setFt + 1, RELAY.volunteerFt + 1].map((feet) =>
      called(afterCircuit(), feet),
    );
    expect([set.routes.onTheRun, running.routes.onTheRun, far.pitch.leg.hitter]).toEqual([false, true, null]);
    expect(windowsOf(running, 1, 'relay').perfect).toBeCloseTo(
      windowsOf(set, 1, 'relay').perfect * RIDE.onTheRunWindows,
    );
  });

  test('an inning of nothing but outs still has its Gold Ball', () => {
    const state = newRun();
    while (state.inning.stage === 'regular') finishPitch(state, ERROR_MS.miss);
    expect([state.inning.stage, state.pitch.gold]).toEqual(['gold', true]);
  });
});

describe('a bobble', () => {
  const bobbled = () => relayTo(ballInAir(inLine('grill', 'grill')), 1, 1, 'miss');

  test('pops up a short way, and a friend saves it at a price', () => {
    const state = bobbled();
    expect([state.routes.shots[1].kind, state.pitch.touches[1].feet]).toEqual(['bobble', RELAY.bobbleFt]);
    relayTo(state, 3, 1);
    expect(linesOf(state, 'save')).toMatchObject([{ place: 3, times: SCORE.times.save }]);
    expect(state.routes.players).toMatchObject([{}, { swings: 1, poorSwings: 1 }, {}, { saves: 1, poorSwings: 0 }]);
  });

  test('that nobody saves costs nothing more', () => {
    const state = bobbled();
    expect([linesOf(state, 'save'), tally(state).outcome]).toEqual([[], 'homer']);
  });

  test('happens once a pitch, and never to the last friend', () => {
    expect(fired(relayTo(bobbled(), 2, 1, 'miss'))).toHaveLength(1);
    expect(fired(relayTo(route(ballInAir(WINDING), 0, 1), 3, 2, 'miss'))).toHaveLength(2);
  });
});

describe('a player’s own timing', () => {
  const choose = (state, place, level) => press(state, place, 'level', DIFFICULTY_IDS.indexOf(level) + 1);

  test('sets their windows and the pitches that they face, and nobody else’s', () => {
    const state = newRun();
    const proMs = pitchMs(state);
    choose(state, 0, 'rookie');
    expect([0, 1].map((place) => windowsOf(state, place, 'pitch'))).toEqual([
      DIFFICULTIES.rookie.windowsMs,
      DIFFICULTIES.pro.windowsMs,
    ]);
    expect(pitchMs(state)).toBeGreaterThan(proMs);
    swing(state, DIFFICULTIES.pro.windowsMs.perfect + 5);
    expect(state.pitch.touches[0].grade).toBe('perfect');
  });

  test('pays more the harder it is', () => {
    const [rookie, pro, legend] = DIFFICULTY_IDS.map((level) => {
      const state = ballInAir(inLine('grill'));
      state.routes.players[1].level = level;
      relay(state, 1, 0, AT_REST);
      return tally(state).points;
    });
    expect([rookie < pro, pro < legend]).toEqual([true, true]);
  });

  test('cannot be changed between a swing and its tally', () => {
    const state = ballInAir(inLine('grill'));
    choose(state, 0, 'legend');
    expect(levelOf(state, 0)).toBe('pro');
  });

  test('is not a bot’s, nor a newcomer’s, and can be given back', () => {
    const state = newRun();
    for (const place of [1, 2, 3]) choose(state, place, 'legend');
    press(state, 3, 'level', 0);
    step(state, [IDLE, null, IDLE, IDLE]);
    expect([1, 2, 3].map((place) => levelOf(state, place))).toEqual(['pro', 'legend', 'pro']);
    step(state, [IDLE, entranceInput('zip'), IDLE, IDLE]);
    expect(levelOf(state, 1)).toBe('pro');
  });
});

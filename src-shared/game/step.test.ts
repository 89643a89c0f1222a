import { describe, expect, test } from 'vitest';
import {
  AT_REST,
  classicRun,
  clearField,
  finishPitch,
  fullCircuit,
  only,
  relay,
  stepUntil,
  swing,
  tally,
} from '../../tests/support/staged-run';
import { along, distance, HOME } from '../core/geometry';
import { ballAt } from './ball';
import { PARKS } from './content/parks';
import { IDLE, packInput, packSwing } from './input';
import { calledHitter } from './relay';
import { rankPlaces } from './scoring';
import { entranceInput, step } from './step';

describe('a pitch', () => {
  test('a Perfect 427 ft with relays of 100, 80 and 100 is 707 × 6 × 2 = 8,484', () => {
    const state = classicRun();
    fullCircuit(state);
    expect(state.pitch.touches.map((touch) => touch.feet)).toEqual([427, 100, 80, 100]);
    expect(tally(state)).toMatchObject({ outcome: 'homer', feet: 707, mult: 12, points: 8484 });
    expect(state.players.reduce((total, player) => total + player.points, 0)).toBe(8484);
    expect([rankPlaces(state)[0], state.circuits, state.inning.outs]).toEqual([0, 1, 0]);
  });

  test('a swing is judged at its own moment, however late the news of it comes', () => {
    const [prompt, late] = [0, 12].map((lateFrames) => {
      const state = classicRun();
      swing(state, -40, { lateFrames });
      return state.pitch;
    });
    expect(prompt.touches[0]).toMatchObject({ grade: 'great', errorMs: expect.closeTo(-40, 0) });
    expect([late.touches, late.leg]).toEqual([prompt.touches, prompt.leg]);
  });

  test('a batter has one swing, and a practice swing before the release is free', () => {
    const state = classicRun();
    stepUntil(state, () => state.phase === 'pitch', only(0, packSwing(AT_REST, 0)));
    expect(state.pitch.leg.attempt).toBeNull();
    stepUntil(state, () => state.phase !== 'pitch', only(0, packSwing(AT_REST, 0)));
    expect([state.pitch.tally.outcome, state.inning.outs]).toEqual(['strike', 1]);
  });

  test('a short fly is an out: rescued it scores, and left alone it does not', () => {
    const [alone, rescued] = [classicRun(), classicRun()].map(clearField);
    for (const state of [alone, rescued]) swing(state, -75);
    relay(rescued, 2);
    expect(tally(alone)).toMatchObject({ outcome: 'short', points: 0 });
    expect(tally(rescued)).toMatchObject({
      outcome: 'rescued',
      mult: 2,
      points: (rescued.pitch.touches[0].feet + 100) * 2,
    });
    expect([alone.inning.outs, rescued.inning.outs]).toEqual([1, 1]);
  });

  test('a missed relay, or one out of reach, takes nothing away', () => {
    const [missed, far] = [classicRun(), classicRun()].map(clearField);
    for (const state of [missed, far]) swing(state, 0);
    relay(missed, 1, 250);
    swing(far, 0);
    expect([missed, far].map((state) => [state.pitch.leg.attempt.grade, tally(state).points])).toEqual([
      ['miss', 427 * 3],
      ['out-of-reach', 427 * 3],
    ]);
  });

  test('the ring goes by where the crew stood 30 frames before it is called, and never to the same player twice', () => {
    const state = clearField(classicRun());
    swing(state, 0);
    const { leg } = state.pitch;
    Object.assign(state.players[2], along(leg.to, 90, 10));
    stepUntil(state, () => leg.hitter !== null);
    const chosenAt = state.frame;
    Object.assign(state.players[1], along(leg.to, 90, 1));
    stepUntil(state, () => calledHitter(state) !== null);
    expect([calledHitter(state), state.frame - chosenAt, Math.round(leg.arrival - state.frame + 0.5)]).toEqual([
      2, 30, 36,
    ]);

    swing(state, 0);
    Object.assign(state.players[2], along(state.pitch.leg.to, 0, 0));
    stepUntil(state, () => calledHitter(state) !== null);
    expect(calledHitter(state)).toBe(1);
  });

  test.each([
    [24, 4],
    [26, 3],
  ])('a flag %d ft from the landing makes Mult %d', (feet, mult) => {
    const state = clearField(classicRun());
    Object.assign(state.players[3], { x: feet, y: 427 });
    step(state, only(3, packSwing(AT_REST, 0)));
    swing(state, 0);
    expect(tally(state).mult).toBe(mult);
  });

  test('the last relay pays 2 for a sign, and a rough aim locks on to it', () => {
    const state = clearField(classicRun());
    swing(state, 0);
    const sign = PARKS.sandlot.signs[0];
    state.pitch.leg.to = { ...along(sign, 160, 100), z: 3 };
    relay(state, 1);
    expect(tally(state)).toMatchObject({ sign: 0, mult: 6 });
  });

  test('the drawn ball runs unbroken from the plate through each relay', () => {
    const state = clearField(classicRun());
    swing(state, 10);
    const flight = state.pitch.leg;
    relay(state, 1);
    for (const leg of [flight, state.pitch.leg]) {
      const ball = ballAt(leg, PARKS.sandlot);
      expect(distance(ball(leg.start), leg.from)).toBe(0);
      for (const moment of [leg.arrival - 0.01, leg.arrival]) expect(distance(ball(moment), leg.to)).toBeLessThan(0.1);
    }
    expect(state.pitch.leg.from).toEqual(flight.to);
  });
});

describe('the crew', () => {
  test.each([
    ['rook', 30, 25],
    ['tank', 25.5, 25],
    ['zip', 37.5, 50],
  ])('%s runs %d ft a second, and dashes %d ft a pitch', (batter, runFt, dashFt) => {
    const state = classicRun({ batters: Array(4).fill(batter) });
    swing(state, 0);
    const player = state.players[3];
    const moved = (frames, inputOf) => {
      const from = { ...player };
      for (let frame = 0; frame < frames; frame++) step(state, only(3, inputOf(frame)));
      return distance(from, player);
    };
    expect(moved(60, () => packInput({ x: 1, y: 1 }))).toBeCloseTo(runFt);
    expect(moved(90, (frame) => (frame % 30 === 0 ? packInput(AT_REST, 'dash') : IDLE))).toBeCloseTo(dashFt);
  });

  test('Tank’s relays fly 20 ft farther', () => {
    const state = clearField(classicRun({ batters: ['rook', 'tank', 'rook', 'rook'] }));
    swing(state, 0);
    relay(state, 1);
    expect(state.pitch.touches[1].feet).toBe(120);
  });

  test('nobody can run off the field', () => {
    const state = classicRun();
    for (let frame = 0; frame < 1200; frame++)
      step(state, [IDLE, packInput({ x: 0, y: -1 }), packInput({ x: 1, y: 1 }), IDLE]);
    expect([state.players[1].y, Math.round(distance(HOME, state.players[2]))]).toEqual([130, 770]);
  });

  test('a newcomer brings their own batter, but nobody swaps mid-run', () => {
    const state = classicRun();
    step(state, [IDLE, null, null, null]);
    step(state, [entranceInput('tank'), entranceInput('zip'), null, null]);
    expect(state.players.map((player) => [player.batter, player.bot]).slice(0, 3)).toEqual([
      ['rook', false],
      ['zip', false],
      ['rook', true],
    ]);
  });
});

describe('an inning', () => {
  test('is three pitches a place in order, then a doubled Gold Ball for each unused out', () => {
    const state = classicRun({ difficulty: 'rookie' });
    state.inning.target = 1;
    const pitches = [];
    while (!state.result) {
      const { pitch } = state;
      finishPitch(state, pitch.serial === 4 ? 400 : 0);
      pitches.push([pitch.batter, pitch.tally.mult]);
    }
    expect(pitches.map(([batter]) => batter).join('')).toBe('00011122233301');
    expect(pitches.map(([, mult]) => mult).join('')).toBe('33330333333366');
    expect([state.result, state.tokens]).toEqual(['won', 3]);
  });

  test('short of the target, each token buys four Gold Balls, and then the run is lost', () => {
    const state = classicRun();
    stepUntil(state, () => state.result);
    expect([state.result, state.tokens, state.inning.thrown, state.inning.outs]).toEqual(['lost', 0, 12 + 2 * 4, 12]);
  });

  test('a Full run is five, each with its own target', () => {
    const state = Object.assign(classicRun({ difficulty: 'rookie', innings: 5 }), { tokens: 99 });
    const targets = new Set();
    stepUntil(state, () => targets.add(state.inning.target) && state.result, Array(4).fill(null));
    expect([state.result, targets.size, state.inning.number]).toEqual(['won', 5, 5]);
  });
});

describe('a pause', () => {
  const call = (place, action) => only(place, packInput(AT_REST, action));

  test('stops a table a full lead later, and resumes after three seconds', () => {
    const state = classicRun();
    step(state, call(2, 'pause'));
    for (let steps = 0; steps < 100; steps++) step(state, call(1, 'pause'));
    expect([state.frame, state.pause.by]).toEqual([30, 2]);
    for (let steps = 0; steps < 180; steps++) step(state, call(3, 'resume'));
    expect([state.frame, state.pause]).toEqual([30, null]);
  });

  test('ends by itself when only bots are left', () => {
    const state = classicRun();
    step(state, call(0, 'pause'));
    for (let steps = 0; steps < 220; steps++) step(state, Array(4).fill(null));
    expect([state.pause, state.frame > 30]).toEqual([null, true]);
  });

  test('stops a player who is alone at once', () => {
    const state = classicRun();
    step(state, [packInput(AT_REST, 'pause'), null, null, null]);
    expect([state.frame, state.pause.stopFrame]).toEqual([0, 0]);
  });
});

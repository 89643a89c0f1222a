import { describe, expect, test } from 'vitest';
import {
  AT_REST,
  classicRun,
  clearField,
  finishPitch,
  fullCircuit,
  newRun,
  only,
  relay,
  stepUntil,
  swing,
  tally,
} from '../../../tests/support/staged-run';
import { along, bearing, distance, HOME } from '../../core/geometry';
import { awardsOf, medalFor, typicalErrorMs } from '../awards';
import { ballAt } from '../ball';
import { hitAtBat } from '../contact';
import { aimLaunch, fly } from '../flight';
import { IDLE, packInput } from '../input';
import { deliveryFor, rotationFor } from '../pitching';
import { step } from '../step';
import { dailySeed } from '../terms';
import { MS_PER_FRAME } from '../tuning';
import { airWith, signsAt } from '../twists';
import { BATTER_IDS } from './batters';
import { DIFFICULTY_IDS } from './difficulties';
import { PARK_IDS, PARKS } from './parks';
import { DELIVERY_IDS, PITCHER_IDS } from './pitchers';

const team = (...batters) => ({ batters: [...batters, 'rook', 'rook', 'rook', 'rook'].slice(0, 4) });
const press = (state, place, action, value) => step(state, only(place, packInput(AT_REST, action, value)));

describe('parks', () => {
  test.each(PARK_IDS)('in %s a Perfect lands on the aim line and clears the wall, whoever bats and pitches', (id) => {
    const park = PARKS[id];
    for (const [difficulty, batter] of DIFFICULTY_IDS.flatMap((each) => BATTER_IDS.map((who) => [each, who]))) {
      const state = classicRun({ park: id, difficulty, ...team(batter) });
      for (const [delivery, aimDeg] of ['changeup', 'heater'].flatMap((each) =>
        [-25, -12, 0, 12, 25].map((aim) => [each, aim]),
      )) {
        Object.assign(state.pitch, { delivery, aimDeg });
        const air = airWith(park, park.gustsMph?.[0] ?? 0);
        const { cleared, landing } = fly(aimLaunch(hitAtBat(state, 0), air), air, park);
        expect(cleared, `${batter} on ${difficulty}, a ${delivery} at ${aimDeg}°`).toBe(true);
        expect(bearing(HOME, landing)).toBeCloseTo(aimDeg, 1);
      }
    }
  });

  /** A Perfect relay by place 1 that comes down on this spot at the moment that `spotAt` is asked about. */
  function relayOnto(state, spotAt) {
    swing(clearField(state), 0);
    const { leg } = state.pitch;
    leg.to = { ...along(spotAt(leg.arrival + 120), 180, 100), z: 3 };
    relay(state, 1);
    return tally(state);
  }

  test('Harbor Yard’s wind changes from pitch to pitch, from 5 mph in to 10 out, and carries the ball', () => {
    const state = classicRun({ park: 'harbor' });
    const pitches = Array.from({ length: 12 }, () => [state.pitch.gustMph, finishPitch(state, 0).feet]).sort(
      ([a], [b]) => a - b,
    );
    const [[leastMph, shortestFt], [mostMph, longestFt]] = [pitches[0], pitches.at(-1)];
    expect([leastMph >= -5, leastMph < 0, mostMph > 5, mostMph <= 10]).toEqual([true, true, true, true]);
    expect((longestFt - shortestFt) / (mostMph - leastMph)).toBeCloseTo(4.4, 0);
  });

  test('Harbor Yard’s signs are hit where their barges have got to', () => {
    const moored = PARKS.harbor.signs[2];
    const afloat = (moment) => signsAt(PARKS.harbor, moment, 0)[2];
    const [state, other] = [0, 1].map(() =>
      Object.assign(classicRun({ park: 'harbor' }), { frame: 1500 - 400, phaseFrame: 1500 - 400 }),
    );
    expect(relayOnto(state, afloat).sign).toBe(2);
    expect(distance(state.pitch.leg.to, moored)).toBeGreaterThan(2 * moored.radiusFt);
    expect(relayOnto(other, () => moored).sign).toBeNull();
  });

  test('a geyser on the Mesa flings whoever stands in it when it erupts', () => {
    const state = classicRun({ park: 'mesa' });
    const geyser = PARKS.mesa.geysers[1];
    Object.assign(state.players[2], { x: geyser.x, y: geyser.y });
    stepUntil(state, () => state.players[2].dash || state.frame > 400);
    expect(state.frame).toBe(150);
    stepUntil(state, () => !state.players[2].dash);
    expect(distance(state.players[2], along(geyser, geyser.bearingDeg, 85))).toBeLessThan(0.01);
  });

  test('Neon’s signs light up in turn: a lit one pays double, and a dark one nothing', () => {
    const multOn = (serial) => {
      const state = classicRun({ park: 'neon' });
      state.pitch.serial = serial;
      return relayOnto(state, () => PARKS.neon.signs[1]).mult;
    };
    expect([0, 1, 2, 4].map(multOn)).toEqual([4, 8, 4, 8]);
  });

  test('Neon’s tall wall stops a ball that would leave the Harbor', () => {
    const outcomes = ['neon', 'harbor'].map((park) => {
      const state = classicRun({ park });
      state.pitch.gustMph = 0;
      return finishPitch(state, 56).outcome;
    });
    expect(outcomes).toEqual(['short', 'homer']);
  });

  test('the Moon Dome’s long flight is played at one and a half times its speed', () => {
    const state = clearField(classicRun({ park: 'moon' }));
    swing(state, 0);
    const { leg } = state.pitch;
    expect(fly(leg.launch, PARKS.moon.air).frames / (leg.arrival - leg.start)).toBeCloseTo(1.5);
    expect(distance(ballAt(leg, PARKS.moon)(leg.arrival - 0.01), leg.to)).toBeLessThan(0.1);
    expect(state.pitch.touches[0].feet).toBeGreaterThan(650);
  });
});

describe('pitchers', () => {
  test('a seed draws Coach, three different others and the Machine, who mixes those three', () => {
    const seen = new Set();
    for (let seed = 1; seed <= 30; seed++) {
      const rotation = rotationFor(seed);
      for (const id of rotation) seen.add(id);
      expect([rotation[0], new Set(rotation).size, rotation[4]]).toEqual(['coach', 5, 'machine']);
      const thrown = (id) => Array.from({ length: 40 }, (_, serial) => deliveryFor(id, seed, serial));
      const specials = rotation
        .slice(1, 4)
        .flatMap(thrown)
        .filter((delivery) => delivery !== 'fastball');
      expect(new Set(thrown('machine'))).toEqual(new Set(specials));
    }
    expect(seen).toEqual(new Set(PITCHER_IDS));
  });

  const EXPECTED = {
    fastball: { ms: 550, windup: 42, asideFt: 0 },
    heater: { ms: 478, windup: 42, asideFt: 0 },
    changeup: { ms: 743, windup: 42, asideFt: 0 },
    curve: { ms: 660, windup: 42, asideFt: 3 },
    knuckle: { ms: 688, windup: 42, asideFt: 1 },
    stutter: { ms: 550, windup: expect.toSatisfy((frames) => frames >= 60 && frames <= 102), asideFt: 0 },
  };
  test.each(DELIVERY_IDS)('a %s has its own wind-up, time and path, and arrives over the plate', (delivery) => {
    const state = classicRun();
    state.pitch.delivery = delivery;
    stepUntil(state, () => state.phase === 'windup');
    const woundAt = state.frame;
    stepUntil(state, () => state.phase === 'pitch');
    const { leg } = state.pitch;
    const ball = ballAt(leg, PARKS.sandlot);
    const asideFt = Math.round(
      Math.max(...Array.from({ length: 28 }, (_, frame) => Math.abs(ball(leg.start + frame * 1.02).x))),
    );
    const ms = Math.round((leg.arrival - leg.start) * MS_PER_FRAME + 0.001);
    expect({ ms, windup: state.frame - woundAt, asideFt }).toEqual(EXPECTED[delivery]);
    expect(distance(ball(leg.arrival), leg.to)).toBeCloseTo(0);
  });
});

describe('batters', () => {
  test('each has their own bat speed and windows', () => {
    const results = BATTER_IDS.map((batter) => {
      const state = classicRun(team(batter));
      return `${batter} ${finishPitch(state, 0).feet} ${[22, 24, 30].map((errorMs) => finishPitch(classicRun(team(batter)), errorMs).mult).join('')}`;
    });
    expect(results).toEqual([
      'rook 427 332',
      'tank 448 222',
      'zip 417 332',
      'gran 417 333',
      'maestro 427 322',
      'mascot 422 332',
    ]);
  });

  test('Gran’s first out in each inning is free', () => {
    const state = classicRun({ ...team('gran'), innings: 5 });
    state.inning.target = 0;
    const outsAfter = (count) => Array.from({ length: count }, () => finishPitch(state, 400) && state.inning.outs);
    expect(outsAfter(4)).toEqual([0, 1, 2, 3]);
    outsAfter(8);
    expect([state.inning.number, outsAfter(2)]).toEqual([2, [0, 1]]);
  });

  test.each([
    ['maestro', 0, 'perfect'],
    ['maestro', 30, 'great'],
    ['rook', 0, 'great'],
  ])('after %s is %d ms off, a relay 50 ms off is %s', (batter, errorMs, grade) => {
    const state = clearField(classicRun(team(batter)));
    swing(state, errorMs);
    relay(state, 1, 50);
    expect(state.pitch.touches[1].grade).toBe(grade);
  });

  test.each([
    ['mascot', 4],
    ['rook', 0],
  ])('%s, 20 ft from a short fly, makes Mult %d', (batter, mult) => {
    const state = clearField(classicRun(team('rook', batter)));
    swing(state, -75);
    Object.assign(state.players[1], along(state.pitch.leg.to, 90, 20));
    swing(state, 0);
    expect(tally(state).mult).toBe(mult);
  });
});

describe('assists', () => {
  test('wider windows turn a Great into a Perfect, for that player alone', () => {
    const state = classicRun();
    press(state, 1, 'assist', 1);
    expect(Array.from({ length: 4 }, () => finishPitch(state, 35).mult)).toEqual([2, 2, 2, 3]);
  });

  test.each([
    [2, 0],
    [0, 80],
  ])('with assists %d, a player 80 ft off who holds nothing ends %d ft from the ring', (assists, feet) => {
    const state = clearField(classicRun());
    press(state, 1, 'assist', assists);
    swing(state, 0);
    const { to } = state.pitch.leg;
    Object.assign(state.players[1], along(to, 90, 80));
    tally(state);
    expect(distance(state.players[1], to)).toBeCloseTo(feet);
  });
});

test.each([1, 2, 3])('bots leave the last touch to place %i when the batter pings it', (place) => {
  const lastTouches = [1, 2, 3, 4, 5, 6].map((seed) => {
    const state = classicRun({ seed });
    step(state, [packInput(AT_REST, 'ping', place), null, null, null]);
    stepUntil(state, () => state.phase === 'pitch', [IDLE, null, null, null]);
    stepUntil(state, () => state.phase === 'tally', Array(4).fill(null));
    return state.pitch.touches[3]?.place;
  });
  expect(lastTouches.filter((last) => last === place).length).toBeGreaterThanOrEqual(5);
});

test('only the batter can ping, and anyone can cheer', () => {
  const state = classicRun();
  press(state, 1, 'ping', 2);
  press(state, 2, 'cheer');
  expect([state.pitch.ping, state.players.map((player) => player.cheeredAt)]).toEqual([null, [null, null, 2, null]]);
});

test('each award goes to whoever did most of it, and nobody takes two', () => {
  const state = classicRun();
  fullCircuit(state);
  expect(awardsOf(state)).toEqual([
    { id: 'moonshot', place: 0, value: 427 },
    { id: 'clockwork', place: 1, value: 1 },
    { id: 'teamPlayer', place: 2, value: 1 },
  ]);
});

test('the daily seed changes at midnight UTC', () => {
  const seeds = ['03-01T00:00', '03-01T23:59', '03-02T00:00'].map((time) => dailySeed(Date.parse(`2030-${time}Z`)));
  expect([seeds[0] === seeds[1], seeds[1] === seeds[2]]).toEqual([true, false]);
});

describe('the cage', () => {
  const drill = (id) => classicRun({ drill: id, difficulty: 'rookie' });

  test('the lesson is two swings and two steps in the field, whose route is planned for the second try', () => {
    const state = newRun({ drill: 'lesson', difficulty: 'rookie' });
    const batters = new Map();
    stepUntil(state, () => batters.set(state.pitch.serial, state.pitch.batter) && state.result, Array(4).fill(null));
    expect([[...batters.values()], state.result]).toEqual([[0, 0, 1, 1, 1], 'won']);
    expect(state.frame / 60).toBeCloseTo(85, -1.4);
  });

  test('in a drill with no crew, the bots neither plant flags nor move', () => {
    const state = drill('medal');
    const spots = () => state.players.map(({ x, y, flag }) => [x, y, flag]);
    const before = spots();
    stepUntil(state, () => state.phase === 'tally', Array(4).fill(null));
    expect(spots()).toEqual(before);
  });

  test('the timing drill finds the typical error, and passes over a wild swing', () => {
    const state = drill('timing');
    for (const errorMs of [40, 55, 48, -400, 52, 200, 44, 50]) finishPitch(state, errorMs);
    expect([state.result, Math.round(typicalErrorMs(state)), state.frame < 50 * 60]).toEqual(['won', 50, true]);
    expect(typicalErrorMs(drill('timing'))).toBeNull();
  });

  test.each([
    [10, 'gold'],
    [7, 'silver'],
    [4, 'bronze'],
    [3, null],
  ])('%d Perfects in the medal drill’s ten pitches earn %s', (perfects, medal) => {
    const state = drill('medal');
    for (let pitch = 0; pitch < 10; pitch++) finishPitch(state, pitch < perfects ? 0 : 400);
    expect([state.result, medalFor(state.score)]).toEqual(['won', medal]);
  });
});

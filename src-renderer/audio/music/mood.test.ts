import { describe, expect, test } from 'vitest';
import { calledHitter } from '@shared/game/relay';
import { NEWEST_RULES } from '@shared/game/rules';
import { ALL_BOTS, newRun, playedFor, playedUntil } from '../../scene/staged-play.fixture';
import { layerOf, levelOf, moodOf } from './mood';

const until = (from, done) => playedUntil(from, done, ALL_BOTS);
const SET = until(newRun(NEWEST_RULES), ({ phase }) => phase === 'set');
const staged = (inning, routes = {}) => ({
  ...SET,
  inning: { ...SET.inning, target: 1000, ...inning },
  routes: { ...SET.routes, ...routes },
});
const paused = (state, countdown = null) => ({ ...state, pause: { by: 0, stopFrame: state.frame, countdown } });

describe('the layers', () => {
  test.each([
    ['a new inning', staged({}), 1],
    ['half of the target', staged({ score: 500 }), 2],
    ['nearly the target', staged({ score: 800 }), 3],
    ['the target met', staged({ score: 1000, left: 2 }), 2],
    ['few pitches left', staged({ left: 3 }), 2],
    ['Gold Balls, with the target met', staged({ score: 1000, stage: 'gold', left: 2 }), 3],
    ['a boss', staged({}, { boss: 'any' }), 2],
    ['everything at once', staged({ score: 900, stage: 'gold', left: 1 }, { boss: 'any' }), 4],
    ['a ride', staged({}, { shots: [{ kind: 'hit' }, { kind: 'ride' }] }), 4],
    ['Extra Innings', staged({ stage: 'extra', left: 4 }), 4],
    ['a drill, which has no target', staged({ target: 0, left: 1 }), 1],
    ['Classic rules', until(newRun(), ({ phase }) => phase === 'set'), 1],
    ['the draft', { ...staged({}, { boss: 'any' }), phase: 'draft' }, 0],
    ['a pause', paused(staged({ stage: 'extra' })), 0],
  ])('%s', (_, state, layer) => {
    expect(layerOf(state)).toBe(layer);
  });
});

describe('the level', () => {
  const windup = until(SET, ({ phase }) => phase === 'windup');

  test('ducks for everyone from the wind-up until contact', () => {
    const pitch = until(windup, ({ phase }) => phase === 'pitch');
    const flight = until(pitch, ({ phase }) => phase === 'flight');
    for (const place of [0, 2, null]) {
      expect([SET, windup, pitch, flight].map((state) => levelOf(state, place)).join()).toBe(
        'normal,ducked,ducked,normal',
      );
    }
  });

  test('ducks for a relay’s hitter alone, until the hit', () => {
    const called = until(SET, (state) => state.phase === 'flight' && calledHitter(state) !== null);
    const { hitter, arrival } = called.pitch.leg;
    expect([hitter, (hitter + 1) % 4, null].map((place) => levelOf(called, place))).toEqual([
      'ducked',
      'normal',
      'normal',
    ]);
    expect(levelOf({ ...called, frame: called.frame - 12 }, hitter)).toBe('ducked');
    const relayed = playedFor(called, Math.ceil(arrival - called.frame) + 20, ALL_BOTS);
    expect([relayed.pitch.touches.length, levelOf(relayed, hitter)]).toEqual([2, 'normal']);
  });

  test('is quiet in a pause, the draft, an intro and the results, but ducks for a countdown into a swing', () => {
    const resting = [paused(windup), ...['draft', 'intro', 'over'].map((phase) => ({ ...SET, phase }))];
    expect(resting.map((state) => levelOf(state, 0))).toEqual(Array(4).fill('quiet'));
    expect(levelOf(paused(windup, 60), 0)).toBe('ducked');
  });
});

test('each screen has its piece, and a park has its palette’s', () => {
  const pieces = ['title', 'customize', 'lobby', 'editor', 'run'].map((view) => moodOf(view, 'mesa', null).piece);
  expect(pieces).toEqual(['title', 'title', 'lobby', 'lobby', 'mesa']);
  const run = { confirmed: staged({ score: 500 }), predicted: { ...SET, phase: 'windup' }, place: 1 };
  expect(moodOf('run', 'moon', run)).toEqual({ piece: 'moon', layer: 2, level: 'ducked' });
});

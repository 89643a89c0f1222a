import { expect, test } from 'vitest';
import {
  AT_REST,
  clearField,
  newRun,
  only,
  playedThroughout,
  relay,
  stepUntil,
  swing,
} from '../../tests/support/staged-run';
import { achievementsOf } from '../progress/achievements';
import { NEW_CAREER } from '../progress/career';
import { recordRun } from '../progress/rewards';
import { IDLE, packInput } from './input';
import { lessonStepOf } from './lesson';
import { restoreSnapshot, snapshotOf } from './snapshot';
import { step } from './step';

const SKIP = only(0, packInput(AT_REST, 'skip'));
const BESIDE_BOTS = [IDLE, null, null, null];
const newLesson = () => newRun({ drill: 'lesson', difficulty: 'rookie' });

function endPitch(state, inputs = undefined) {
  const { serial } = state.pitch;
  stepUntil(state, () => state.result || state.pitch.serial > serial, inputs);
}

const DO = {
  swing: (state) => swing(state, 0),
  aim(state) {
    const stick = { x: 0.3, y: 0 };
    swing(state, 0, { stick });
  },
  relay(state) {
    swing(clearField(state), 0);
    relay(state, 0);
  },
  flag: (state) => step(state, only(0, packInput(AT_REST, 'swing'))),
};

function play(state, skipped = []) {
  for (const name of Object.keys(DO)) {
    expect(lessonStepOf(state)).toBe(name);
    if (skipped.includes(name)) step(state, SKIP);
    else {
      DO[name](state);
      endPitch(state);
    }
  }
  const career = recordRun(NEW_CAREER, 'pc', playedThroughout(1, state));
  return [state.result, career.drills, achievementsOf(career)];
}

test('each step is pitched again for as long as the player does nothing, whatever the bots do', () => {
  const state = newLesson();
  for (const name of Object.keys(DO)) {
    for (let pitch = 0; pitch < 3; pitch++) endPitch(state, BESIDE_BOTS);
    expect([lessonStepOf(state), state.inning.lesson.retries, state.phase]).toEqual([name, 3, 'set']);
    expect(restoreSnapshot(snapshotOf(state))).toEqual(state);
    step(state, SKIP);
  }
  expect(state.result).toBe('lost');
});

test('a miss does not pass the swing, nor a hit with no aim the aim', () => {
  const state = newLesson();
  swing(state, 200);
  endPitch(state);
  expect(lessonStepOf(state)).toBe('swing');
  for (let hits = 0; hits < 2; hits++) {
    swing(state, 100);
    endPitch(state, BESIDE_BOTS);
  }
  expect(lessonStepOf(state)).toBe('aim');
});

test('doing all four steps earns the lesson, and skipping any one earns nothing', () => {
  expect(play(newLesson())).toEqual(['won', ['lesson'], ['LESSON']]);
  for (const name of Object.keys(DO)) expect(play(newLesson(), [name]), name).toEqual(['lost', [], []]);
});

test('moving on from a step that is done is no skip', () => {
  const state = newLesson();
  swing(state, 0);
  step(state, SKIP);
  expect([lessonStepOf(state), state.inning.lesson.skipped]).toEqual(['aim', 0]);
});

test.each([null, 'medal'])('a skip changes nothing in a run whose drill is %s', (drill) => {
  const [skipping, idle] = [newRun({ drill }), newRun({ drill })];
  step(skipping, SKIP);
  step(idle, only(0, IDLE));
  expect(skipping).toStrictEqual(idle);
  expect(idle.inning).not.toHaveProperty('lesson');
});

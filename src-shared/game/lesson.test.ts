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
import { along, bearing, distance } from '../core/geometry';
import { achievementsOf } from '../progress/achievements';
import { NEW_CAREER } from '../progress/career';
import { recordRun } from '../progress/rewards';
import { SKILLS, swingIfDue } from './bots';
import { IDLE, packInput } from './input';
import { lessonStepOf } from './lesson';
import { isLiningUp } from './relay';
import { restoreSnapshot, snapshotOf } from './snapshot';
import { step } from './step';

const SKIP = only(0, packInput(AT_REST, 'skip'));
const BESIDE_BOTS = [IDLE, null, null, null];
const newLesson = () => newRun({ drill: 'lesson', difficulty: 'rookie' });

function endPitch(state, inputs = undefined) {
  const { serial } = state.pitch;
  stepUntil(state, () => state.result || state.pitch.serial > serial, inputs);
}

/** A newcomer beside bots: they run to the plan's first spot, or to the ring once it is theirs, and swing with no aim. */
function newcomerInput(state) {
  const [{ leg }, me] = [state.pitch, state.players[0]];
  if (isLiningUp(state, 0)) return swingIfDue(state, leg, AT_REST, SKILLS.novice);
  const goal = leg?.hitter === 0 ? leg.to : (state.routes.spots[state.routes.pings[0]] ?? me);
  return distance(me, goal) < 3 ? IDLE : packInput(along(AT_REST, bearing(me, goal), 1));
}

function followPlan(state) {
  while (!state.inning.lesson.stepDone && state.inning.lesson.retries < 5)
    step(state, [newcomerInput(state), null, null, null]);
}

function atRouteStep(seed) {
  const state = newRun({ drill: 'lesson', difficulty: 'rookie', seed });
  while (lessonStepOf(state) !== 'route') step(state, SKIP);
  return state;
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
  route: followPlan,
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

test('after a first try the route is planned, and a newcomer who stands in its first spot soon hits into the second', () => {
  for (let seed = 1; seed <= 6; seed++) {
    const state = atRouteStep(seed);
    expect(state.routes.pings).toEqual([]);
    followPlan(state);
    const own = state.pitch.touches.findIndex(({ place }) => place === 0);
    expect(state.inning.lesson.stepDone, `seed ${seed}`).toBe(true);
    expect([own - 1, own].map((shot) => state.routes.shots[shot].spots.length)).toEqual([1, 1]);
  }
});

test('a relay that is not from a spot does not pass the route', () => {
  const state = atRouteStep(1);
  DO.relay(state);
  expect(state.pitch.touches.map(({ place }) => place)).toEqual([1, 0]);
  expect(state.inning.lesson.stepDone).toBe(false);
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

import { expect, test } from 'vitest';
import { newRun, playedThroughout } from '../../tests/support/staged-run';
import { BLUEPRINTS, PARK_IDS } from '../game/content/parks';
import { PITCHER_IDS } from '../game/content/pitchers';
import { rotationFor } from '../game/pitching';
import { packPark } from '../parks/packed';
import { ACHIEVEMENT_IDS, achievementsOf, MAX_STAT, statsOf } from './achievements';
import { addCounts, NEW_CAREER } from './career';
import { recordRun, rewardsBetween } from './rewards';

/** A Full run on Rookie in the Sandlot, won alone with one Extra Inning, but for these changes. */
function run({ terms = {}, own = {}, people = 1, inning = 5, ...figures } = {}) {
  const state = newRun({ difficulty: 'rookie', innings: 5, ...terms });
  state.inning.number = inning;
  state.players.forEach((player, place) => (player.bot = place >= people));
  Object.assign(state.players[0], own);
  return Object.assign(state, { result: 'won', tokens: state.tokens - 1, ...figures });
}

const careerOf = (runs) =>
  runs.reduce((career, each, id) => recordRun(career, 'pc', playedThroughout(id, run(each))), NEW_CAREER);

const on = (park, difficulty = 'rookie') => ({ terms: { park, difficulty } });
const winAt = (park) => [[on(park)], [{ ...on(park), result: 'lost' }, { terms: { park, innings: 1 } }]];
const inTwoRuns = (name, goal) =>
  [0, 1].map((short) => [{ own: { [name]: goal - 1 - short } }, { own: { [name]: 1 } }]);
const seeded = (seeds) => seeds.map((seed) => ({ terms: { seed } }));
const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);

/** The runs that earn each, and those that fall just short. */
const CASES = {
  LESSON: [[{ terms: { drill: 'lesson' } }], [{ terms: { drill: 'timing' } }]],
  GOLD_MEDAL: [10_500, 10_499].map((score) => [{ terms: { drill: 'medal' }, score }]),
  WIN_SANDLOT: winAt('sandlot'),
  WIN_HARBOR: winAt('harbor'),
  WIN_MESA: winAt('mesa'),
  WIN_NEON: winAt('neon'),
  WIN_MOON: winAt('moon'),
  WIN_PRO: [[on('mesa', 'pro')], [on('mesa')]],
  WIN_LEGEND: [[on('mesa', 'legend')], [on('mesa', 'pro')]],
  ALL_LEGEND: ['legend', 'pro'].map((last) => PARK_IDS.map((park) => on(park, park === 'moon' ? last : 'legend'))),
  NO_EXTRAS: [[{ tokens: 3 }], [{ tokens: 2 }, { tokens: 3, terms: { innings: 1 } }, { tokens: 3, result: 'lost' }]],
  FULL_TEAM: [[{ people: 4 }], [{ people: 3 }, { people: 3 }]],
  ALL_PITCHERS: [seeded(SEEDS), seeded(SEEDS.filter((seed) => !rotationFor(seed).includes(PITCHER_IDS[1])))],
  BIG_PITCH: [[{ bestPitch: 750_000 }], [{ bestPitch: 749_999 }, { bestPitch: 749_999 }]],
  LONG_HOMER: [700, 699].map((longestFt) => [{ own: { longestFt } }]),
  HOMERS: inTwoRuns('homers', 100),
  RELAYS: inTwoRuns('relays', 500),
  PERFECTS: inTwoRuns('perfects', 500),
  CIRCUITS: [[{ circuits: 999 }, { circuits: 1 }], [{ circuits: 999 }]],
  RESCUES: inTwoRuns('rescues', 50),
  SIGNS: inTwoRuns('signs', 100),
};

test.each(ACHIEVEMENT_IDS)('%s is earned at its goal, and not short of it', (id) => {
  expect(CASES[id].map((runs) => achievementsOf(careerOf(runs)).includes(id))).toEqual([true, false]);
});

test('the greatest run in a handmade park earns none, and raises no stat but the count of runs', () => {
  const own = { homers: 999, relays: 999, perfects: 999, rescues: 999, signs: 999, longestFt: 999 };
  const terms = { park: packPark(BLUEPRINTS.moon), difficulty: 'legend' };
  const career = careerOf([{ terms, own, people: 4, tokens: 1, bestPitch: 1e9, circuits: 9999 }]);
  expect([achievementsOf(career), statsOf(career).filter(([, value]) => value > 0)]).toEqual([[], [['runs', 1]]]);
});

test.each(ACHIEVEMENT_IDS)('runs on autoplay do not earn %s or help toward it, and count for all else', (id) => {
  const [runs] = CASES[id];
  const career = runs.reduce(
    (held, each, runId) => recordRun(held, 'pc', playedThroughout(runId, run(each), true)),
    NEW_CAREER,
  );
  expect(career).toEqual({ ...careerOf(runs), byHand: NEW_CAREER.byHand });
  const [after, alone] = [career, NEW_CAREER].map((held) =>
    recordRun(held, 'pc', playedThroughout(-1, run({ result: 'lost' }))),
  );
  expect([achievementsOf(after), statsOf(after)]).toEqual([achievementsOf(alone), statsOf(alone)]);
});

test('the results name only what that run earned', () => {
  const [before, after] = [careerOf([{}]), careerOf([{}, { people: 4 }])];
  expect(rewardsBetween(before, after, 1).achievements).toEqual(['FULL_TEAM']);
});

test('a stat stops at the largest that Steam can hold', () => {
  expect(statsOf({ byHand: addCounts(NEW_CAREER.byHand, 'pc', { homers: 2 ** 40 }) })).toContainEqual([
    'homers',
    MAX_STAT,
  ]);
});

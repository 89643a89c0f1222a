import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newRun, playedThroughout } from '../../tests/support/staged-run';
import { RELEASE_1 } from '../../tests/support/release-1';
import { MIGRATIONS } from '../files/migrations';
import { awardsOf } from '../game/awards';
import { BATTER_IDS } from '../game/content/batters';
import { BOSS_IDS } from '../game/content/bosses';
import { PARK_IDS } from '../game/content/parks';
import { PERKS } from '../game/content/perks';
import { createRun, endlessTermsAfter } from '../game/innings';
import { rosterOf } from '../game/rules';
import { MAX_POINTS } from '../game/tuning';
import { MAX_STAT, statsOf } from './achievements';
import { addCounts, careerSchema, countOf, mergeCareers, NEW_CAREER } from './career';
import { withPitchFeats } from './feats';
import { levelAdvice } from './level-advice';
import { giveUpRun, recordRun, rewardsBetween } from './rewards';
import { rulesTermsFor } from './run-terms';
import { nearestGoalOf, unlocksOf } from './unlocks';

function won(terms = {}, figures = {}) {
  const state = newRun({ difficulty: 'rookie', innings: 5, bosses: ['gull', 'blackout'], ...terms });
  state.inning.number = 5;
  return Object.assign(state, { result: 'won', ...figures });
}

function record(career, runId, state, feats = {}, machine = 'pc') {
  const run = playedThroughout(runId, state);
  return recordRun(career, machine, { ...run, credit: { ...run.credit, feats } });
}

function endlessTo(inning, figures = {}) {
  const state = createRun(endlessTermsAfter(won({}, { score: 900 })));
  state.inning.number = inning;
  return Object.assign(state, figures);
}

const migrated = (save) => careerSchema.parse(MIGRATIONS.save.reduce((stored, step) => step(stored), save).career);
const releasedSave = (profile) => JSON.parse(readFileSync(`${RELEASE_1}/${profile}/save.json`, 'utf8'));

describe('what a save had open', () => {
  test.each(['veteran', 'late-joiner'])('%s, with a win, keeps all of Classic’s perks', (profile) => {
    expect(unlocksOf(migrated(releasedSave(profile))).perks).toEqual(expect.arrayContaining(rosterOf({}).perks));
  });

  test('the veteran keeps every batter, also after a merge with a new career', () => {
    expect(unlocksOf(mergeCareers(NEW_CAREER, migrated(releasedSave('veteran')))).batters).toEqual(BATTER_IDS);
  });

  test('without a win, it is what the old goals had opened, over all machines', () => {
    const save = releasedSave('veteran');
    const counts = { desk: { circuits: 6, relays: 20 }, deck: { circuits: 4 } };
    const career = migrated({ ...save, career: { ...save.career, wins: [], counts } });
    expect(rewardsBetween(NEW_CAREER, career, 0)).toMatchObject({ batters: ['maestro'], perks: ['closer'] });
  });
});

describe('goals', () => {
  test('a first run has spot perks and three bosses', () => {
    const { perks, bosses } = unlocksOf(NEW_CAREER);
    expect([perks.filter((id) => PERKS[id].family === 'spot').length, bosses.length]).toEqual([3, 3]);
  });

  test('counted feats add up over runs and machines, and the best of one ball does not', () => {
    const [desk, deck] = ['desk', 'deck'].map((name, id) =>
      record(NEW_CAREER, id, won(), { gifts: 2, ballSpots: 3 }, name),
    );
    expect(rewardsBetween(desk, mergeCareers(desk, deck), 0)).toMatchObject({
      perks: ['landlord'],
      bosses: ['critic'],
    });
    expect(rewardsBetween(desk, record(desk, 5, won(), { ballSpots: 4 }), 5).perks).toEqual(['doubleDip']);
  });

  test.each([
    ['Quick', { innings: 1 }],
    ['Classic', { rules: undefined }],
  ])('a %s win opens nothing that asks for Routes', (_, terms) => {
    const career = record(NEW_CAREER, 1, won({ park: 'harbor', ...terms }), { ballSpots: 6 });
    expect(rewardsBetween(NEW_CAREER, career, 1)).toMatchObject({ perks: [], bosses: [], cosmetics: [] });
  });

  test('wins on Legend count as wins on Pro, and different bosses are collected', () => {
    const career = PARK_IDS.reduce(
      (held, park, id) =>
        record(held, id, won({ park, difficulty: 'legend', bosses: BOSS_IDS.slice(2 * id, 2 * id + 2) })),
      NEW_CAREER,
    );
    expect(unlocksOf(career)).toMatchObject({
      bosses: BOSS_IDS,
      perks: expect.arrayContaining(['encore', 'splitter']),
      cosmetics: expect.arrayContaining(['bat.golden']),
    });
  });

  test('the nearest is the one with most of it done', () => {
    expect(nearestGoalOf(addCounts(NEW_CAREER, 'pc', { cars: 190, gifts: 2 })).prize).toBe('perk.odometer');
  });

  test('a ball that busts counts its spots, and sets no best', () => {
    const state = won();
    state.routes.pings = [2, 0, 1];
    state.routes.shots = [[], [0], [1], [2]].map((spots) => ({ kind: 'hit', spots }));
    state.pitch.tally = { outcome: 'bust', bonuses: [], points: 0 };
    expect(withPitchFeats({ spots: 1 }, state)).toEqual({ spots: 4, plans: 1, busts: 1 });
    state.pitch.tally = { outcome: 'homer', bonuses: [{ kind: 'ride' }], points: 5 };
    expect(withPitchFeats({}, state)).toEqual({ spots: 3, plans: 1, rides: 1, ballSpots: 3, ballRides: 1 });
  });
});

describe('records', () => {
  test('each ruleset has its own, and the largest survives a save and fits Steam', () => {
    const classic = record(NEW_CAREER, 1, won({ rules: undefined }, { score: 500, bestPitch: 50 }));
    const both = record(classic, 2, won({}, { score: MAX_POINTS.total, bestPitch: MAX_POINTS.pitch }));
    const reread = mergeCareers(classic, careerSchema.parse(JSON.parse(JSON.stringify(both))));
    expect(reread.bests).toMatchObject({
      'score/sandlot/rookie/5': 500,
      pitch: 50,
      'routes/score/sandlot/rookie/5': MAX_POINTS.total,
      'routes/pitch': MAX_POINTS.pitch,
    });
    expect(statsOf(reread)).toContainEqual(['best_pitch', MAX_STAT]);
  });

  test('endless innings pay for themselves alone, and leave the win’s record and the count of runs', () => {
    const before = record(NEW_CAREER, 1, won({}, { score: 900 }));
    const after = record(before, 2, endlessTo(8, { result: 'lost', score: 7000 }));
    expect(rewardsBetween(before, after, 2)).toMatchObject({ tickets: 12, perks: ['goldDigger'] });
    expect([after.wins, countOf(after, 'runs'), countOf(after, 'bosses')]).toEqual([before.wins, 1, 3]);
    expect(after.bests).toMatchObject({
      'routes/score/sandlot/rookie/5': 900,
      'routes/endlessScore/sandlot/rookie/5': 7000,
      'routes/endlessInning/sandlot/rookie/5': 8,
    });
  });

  test('a crew that gives up endless innings keeps how far it got', () => {
    const career = giveUpRun(NEW_CAREER, 'pc', playedThroughout(2, endlessTo(7)));
    expect([countOf(career, 'tickets'), career.bests['routes/endlessInning/sandlot/rookie/5']]).toEqual([6, 7]);
  });
});

test('Classic and the scored drills get the terms of the first release', () => {
  const choice = { rules: 'classic', drill: null, unlocks: unlocksOf(NEW_CAREER, true), firstRun: true };
  expect(rulesTermsFor(choice)).toStrictEqual({ perks: rosterOf({}).perks, drill: null });
  expect(rulesTermsFor({ ...choice, rules: 'routes', drill: 'medal' })).toStrictEqual({ perks: [], drill: 'medal' });
  expect(rulesTermsFor({ ...choice, drill: 'lesson' })).toStrictEqual({ perks: [], drill: 'lesson', rules: 2 });
});

test.each([
  ['pro', 20, 6, 2, { level: 'rookie', harder: false }],
  ['pro', 20, 0, 15, { level: 'legend', harder: true }],
  ['pro', 20, 2, 10, null],
  ['pro', 8, 8, 0, null],
  ['rookie', 20, 10, 0, null],
  ['legend', 20, 0, 20, null],
])(
  'on %s, %i swings with %i poor and %i Perfect get the advice %j',
  (difficulty, swings, poorSwings, perfects, advice) => {
    const state = won({ difficulty });
    Object.assign(state.routes.players[0], { swings, poorSwings });
    state.players[0].perfects = perfects;
    expect(levelAdvice(state, 0)).toEqual(advice);
  },
);

test('saves, rides and spots are praised', () => {
  const state = won();
  [{ spots: 9 }, { saves: 1 }, { rides: 2 }].forEach((figures, place) =>
    Object.assign(state.routes.players[place], figures),
  );
  expect(awardsOf(state).map(({ id, place }) => [id, place])).toEqual([
    ['goodHands', 1],
    ['daredevil', 2],
    ['pathfinder', 0],
  ]);
});

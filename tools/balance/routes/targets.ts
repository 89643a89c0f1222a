import { least, sum } from '@shared/core/list';
import { BATTER_IDS } from '@shared/game/content/batters';
import { BOSS_IDS } from '@shared/game/content/bosses';
import { DIFFICULTY_IDS } from '@shared/game/content/difficulties';
import { PARK_IDS } from '@shared/game/content/parks';
import { BUILDS, RANKINGS } from './cards';
import { INTENDED, mean, typicalScore, winMinutes, winPercent } from './figures';
import { SELFISH_CREWS } from './rival-crews';
import type { Runner } from './runner';
import type { CrewId, Trial } from './trial';

export interface Check {
  what: string;
  figure: number;
  unit: '×' | '%' | ' min' | ' h' | '';
  least?: number;
  most?: number;
  /** Which park, rival or the like gave the figure. */
  where?: string;
}

/** "About" a win rate, over all five parks. */
const WIN_TOLERANCE_POINTS = 7;
/** An inning, or a few Gold Balls, costs little and varies much, so they are played on this many times the seeds. */
const SHORT_TRIAL_SEEDS = 2;
const FIXED_RIDES = [0, 1, 2, 3];
const SEEDS_PER_CAREER = 33;

type Named = Pick<Check, 'figure' | 'where'>;

async function byName<Name extends string | number>(
  names: readonly Name[],
  measure: (name: Name) => Promise<number>,
): Promise<Named[]> {
  return Promise.all(names.map(async (name) => ({ where: String(name), figure: await measure(name) })));
}

const lowest = (all: Named[]): Named => least(all, ({ figure }) => figure) ?? { figure: NaN };
const highest = (all: Named[]): Named => least(all, ({ figure }) => -figure) ?? { figure: NaN };
const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];
const over = (ours: number, { figure, where }: Named): Named => ({ figure: ours / figure, where });

async function score(runner: Runner, trial: Trial): Promise<number> {
  return typicalScore(await runner.play(trial));
}

async function lossPercent(runner: Runner, trial: Trial, overlooks: Trial['overlooks']): Promise<number> {
  const [heeding, ignoring] = await Promise.all([score(runner, trial), score(runner, { ...trial, overlooks })]);
  return 100 * (1 - ignoring / heeding);
}

/** Each park has seeds of its own, so that luck in the draft evens out over the five. */
function intendedRuns(runner: Runner, trial: Trial): ReturnType<Runner['play']>[] {
  return PARK_IDS.map((park, series) => runner.play({ ...trial, park }, series, runner.runsInEachPark));
}

export const TARGETS = {
  async planning(runner) {
    const ratios = await byName(PARK_IDS, async (park) => {
      const rivals = await byName<CrewId>(['chain', 'oneButton'], (crew) => score(runner, { park, crew }));
      return (await score(runner, { park })) / highest(rivals).figure;
    });
    return [{ what: 'routing, over the best crew that ignores the spots', ...lowest(ratios), unit: '×', least: 2 }];
  },
  async oneButton(runner) {
    const runs = await runner.play({ ...INTENDED.rookie.trial, crew: 'oneButton', park: 'each' });
    return [{ what: 'Rookie wins with no stick, at 60 ms', figure: winPercent(runs), unit: '%', least: 50 }];
  },
  async brains(runner) {
    const trials: Trial[] = [{ timingMs: 60 }, { timingMs: 22 }, { timingMs: 22, crew: 'oneButton' }];
    const [slow = 0, quick = 0, noStick = 0] = await Promise.all(trials.map((trial) => score(runner, trial)));
    return [
      { what: 'routing at 60 ms, over no stick at 22', figure: slow / noStick, unit: '×', least: 1 },
      { what: 'routing at 22 ms, over routing at 60', figure: quick / slow, unit: '×', least: 1.5, most: 3 },
    ];
  },
  async talking(runner) {
    const selfish = await byName(keysOf(SELFISH_CREWS), (crew) => score(runner, { crew }));
    const [together, alone] = await Promise.all([score(runner, {}), score(runner, { crew: 'plannerAmongBots' })]);
    return [
      { what: 'one plan, over the best selfish crew', ...over(together, highest(selfish)), unit: '×', least: 2 },
      { what: 'one plan, over a planner among unpinged bots', figure: together / alone, unit: '×', least: 1.3 },
    ];
  },
  async pitches(runner) {
    const ends = (await runner.play({})).flatMap(({ outcomes }) => Object.entries(outcomes));
    const countOf = (wanted?: string): number => sum(ends.map(([end, count]) => (end === (wanted ?? end) ? count : 0)));
    const shares = ends.map(([where]) => ({ where, figure: (100 * countOf(where)) / countOf() }));
    return [{ what: 'the commonest outcome', ...highest(shares), unit: '%', most: 50 }];
  },
  async builds(runner) {
    const drafted = (trial: Trial): Promise<number> => score(runner, { length: 'allInnings', park: 'each', ...trial });
    const [best, worst, builds, rankings] = await Promise.all([
      drafted({ draft: 'best' }),
      drafted({ draft: 'worst' }),
      byName(keysOf(BUILDS), (build) => drafted({ draft: RANKINGS.usualGain, perks: BUILDS[build] })),
      byName(keysOf(RANKINGS), (ranking) => drafted({ draft: RANKINGS[ranking] })),
    ]);
    const [top, { figure, where }] = [Math.max(best, highest(builds).figure), highest(rankings)];
    return [
      { what: 'the best drafting, over the worst', figure: best / worst, unit: '×', least: 10 },
      { what: 'the best of all, over the weakest of three builds', ...over(top, lowest(builds)), unit: '×', most: 2 },
      {
        what: 'the best fixed ranking, of adaptive drafting',
        figure: (100 * figure) / best,
        where,
        unit: '%',
        most: 70,
      },
    ];
  },
  async riding(runner) {
    const points = async (rides: Trial['rides']): Promise<number> => {
      const runs = await runner.play({ length: 'goldBalls', rides }, 0, SHORT_TRIAL_SEEDS * runner.runs);
      return mean(runs.map(({ goldPoints }) => goldPoints));
    };
    const [judged, fixed] = await Promise.all([points('judged'), byName(FIXED_RIDES, points)]);
    return [
      {
        what: 'judging each ride, over the best fixed number',
        ...over(judged, highest(fixed)),
        unit: '×',
        least: 1.15,
      },
    ];
  },
  async rules(runner) {
    const [parks, bosses] = await Promise.all([
      byName(PARK_IDS, (park) => lossPercent(runner, { park }, 'rule')),
      byName(BOSS_IDS, (boss) => lossPercent(runner, { boss }, 'boss')),
    ]);
    return [
      { what: 'lost by ignoring a park’s rule', ...lowest(parks), unit: '%', least: 20 },
      { what: 'lost by ignoring a boss', ...lowest(bosses), unit: '%', least: 20 },
    ];
  },
  async batters(runner) {
    const scoreOf = async (trial: Trial): Promise<number> =>
      typicalScore(await runner.play(trial, 0, SHORT_TRIAL_SEEDS * runner.runs));
    const mixed = await scoreOf({});
    const gaps = await byName(BATTER_IDS, async (batter) => 100 * Math.abs((await scoreOf({ batter })) / mixed - 1));
    return [{ what: 'four of one batter, off a mixed crew', ...highest(gaps), unit: '%', most: 20 }];
  },
  async weakFriend(runner) {
    const trial: Trial = { ...INTENDED.pro.trial, park: 'each' };
    const friend = { timingMs: 90, level: 'rookie' } as const;
    const [usual, runs] = await Promise.all([runner.play(trial), runner.play({ ...trial, friend })]);
    const touched = sum(runs.map(({ friendTouched }) => friendTouched)) / sum(runs.map(({ ballsHit }) => ballsHit));
    return [
      {
        what: 'of the Pro win rate, kept with a 90 ms friend',
        figure: (100 * winPercent(runs)) / winPercent(usual),
        unit: '%',
        least: 50,
      },
      { what: 'of the balls, touched by that friend', figure: 100 * touched, unit: '%', least: 20 },
    ];
  },
  async pace(runner) {
    const all = await Promise.all(
      DIFFICULTY_IDS.map(async (id) => ({
        id,
        runs: (await Promise.all(intendedRuns(runner, INTENDED[id].trial))).flat(),
      })),
    );
    const longest = all.map(({ id, runs }) => ({ where: id, figure: winMinutes(runs).at(-1) ?? NaN }));
    return [
      ...all.map(({ id, runs }): Check => {
        const [least, most] = [
          INTENDED[id].winPercent - WIN_TOLERANCE_POINTS,
          INTENDED[id].winPercent + WIN_TOLERANCE_POINTS,
        ];
        return { what: `the intended crew’s wins on ${id}`, figure: winPercent(runs), unit: '%', least, most };
      }),
      { what: 'the longest win', ...highest(longest), unit: ' min', most: 22 },
    ];
  },
  async career(runner) {
    const count = Math.ceil(runner.runs / SEEDS_PER_CAREER);
    const careers = await Promise.all(Array.from({ length: count }, (_, index) => runner.career(index)));
    const [opens, hours] = [
      careers.map((each) => each.opensInFirstTen),
      careers.map((each) => each.hoursForEverything),
    ];
    return [
      { what: 'of the first ten runs, those that open something', figure: Math.min(...opens), unit: '', least: 10 },
      { what: 'until everything is open, at the soonest', figure: Math.min(...hours), unit: ' h', least: 10 },
    ];
  },
} satisfies Record<string, (runner: Runner) => Promise<Check[]>>;

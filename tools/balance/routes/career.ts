import { HOME } from '@shared/core/geometry';
import { at, least } from '@shared/core/list';
import { randomAt } from '@shared/core/random';
import { SKILLS } from '@shared/game/bots';
import { COSMETIC_IDS, COSMETICS } from '@shared/game/content/cosmetics';
import { DIFFICULTY_IDS, type DifficultyId } from '@shared/game/content/difficulties';
import type { DrillId } from '@shared/game/content/drills';
import { PARK_IDS, type ParkId } from '@shared/game/content/parks';
import { createRun, endlessTermsAfter } from '@shared/game/innings';
import { actionOf, IDLE, type Input, packInput, PLACES, valueOf } from '@shared/game/input';
import type { GameState } from '@shared/game/state';
import { MAX_SEED, type Terms } from '@shared/game/terms';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import { type Career, type Count, countOf, mergeCareers, NEW_CAREER } from '@shared/progress/career';
import { type Goal, hasWon } from '@shared/progress/goals';
import { hasPlayedRoutes } from '@shared/progress/records';
import { recordRun, rewardsBetween } from '@shared/progress/rewards';
import { endOf, NO_CREDIT } from '@shared/progress/run-credit';
import { rulesTermsFor } from '@shared/progress/run-terms';
import { frontierOf, pendingGoalsOf, ticketsOf, unlocksOf } from '@shared/progress/unlocks';
import { CreditTracker } from '../../../src-main/app/runs/credit-tracker';
import { playOut, type Policy, scriptedCrew, teamFor } from '../play';
import { policyOf } from './trial';

const MAX_RUNS = 200;
const FIRST_RUNS = 10;
/** The runs from which the crew are regulars, and then experts. */
const GROWTH = { regular: 3, expert: 10 };
const CAGE_EVERY_RUNS = 3;
/** Nobody else misses a relay, so a save waits for this friend, who comes now and then until there has been one. */
const WEAK_FRIEND = { everyRuns: 4, timingMs: 90, level: 'pro' } as const;
const FRAMES_PER_HOUR = FRAMES_PER_SECOND * 3600;

export interface CareerFigures {
  /** How many of the first ten runs opened a perk, a batter, a boss, a map or a cosmetic. Purchases do not count. */
  opensInFirstTen: number;
  /** Of play alone, with no time in menus. Infinity if something was still locked after the last run. */
  hoursForEverything: number;
  runs: number;
}

type CareerMap = ReturnType<typeof frontierOf>;

function skillAt(run: number): keyof typeof SKILLS {
  return run >= GROWTH.expert ? 'expert' : run >= GROWTH.regular ? 'regular' : 'novice';
}

/** The feats that only one park's rule allows. */
const PARK_OF_FEAT: Partial<Record<string, ParkId>> = { updrafts: 'mesa', sequences: 'neon' };

/** The frontier until every park is open. Then the easiest map that a goal names, or else each park in turn. */
function mapFor(career: Career, goals: Goal[]): CareerMap {
  const { difficulties } = unlocksOf(career);
  const frontier = frontierOf(career);
  if (Object.values(difficulties).some((open) => open.length === 0)) return frontier;
  const toward = (park: ParkId, difficulty: DifficultyId): CareerMap => {
    const open = difficulties[park];
    return { park, difficulty: open.includes(difficulty) ? difficulty : (open.at(-1) ?? 'rookie') };
  };
  const wanted = goals.flatMap((goal): CareerMap[] => {
    if ('win' in goal) return [toward(goal.win, goal.difficulty)];
    if ('collect' in goal) {
      const { collect } = goal;
      if (collect === 'bosses') return [];
      return PARK_IDS.filter((park) => !hasWon(career, park, collect)).map((park) => toward(park, collect));
    }
    const park = 'count' in goal && PARK_OF_FEAT[goal.count];
    return park ? [toward(park, 'rookie')] : [];
  });
  const anyPark = toward(at(PARK_IDS, countOf(career, 'runs') % PARK_IDS.length), 'pro');
  return least(wanted, ({ difficulty }) => DIFFICULTY_IDS.indexOf(difficulty)) ?? anyPark;
}

/** The first place hands its first card of the run to the next. */
function givingOneCard(policy: Policy): Policy {
  return (state, place) => {
    const input = policy(state, place);
    const gives = place === 0 && state.inning.number === 1 && input !== null && actionOf(input) === 'pick';
    return gives ? packInput(HOME, 'give', valueOf(input) + PLACES) : input;
  };
}

/** Plays a run, and records it for the first place as the game would. */
function play(career: Career, runId: number, terms: Terms, policy: Policy): { career: Career; end: GameState } {
  const state = createRun(terms);
  const tracker = new CreditTracker(NO_CREDIT, state);
  tracker.rebase(0);
  let input: Input | null = IDLE;
  const watched: Policy = (now, place) => (place === 0 ? (input = policy(now, place)) : policy(now, place));
  playOut(state, watched, () => tracker.stepped([input]));
  const run = { runId, terms, credit: tracker.credit, end: endOf(state) };
  return { career: recordRun(career, 'simulated', run), end: state };
}

/** Cheapest first. */
function spendTickets(career: Career): Career {
  const owned = unlocksOf(career).cosmetics;
  const id = least(
    COSMETIC_IDS.filter((each) => !owned.includes(each)),
    (each) => COSMETICS[each].price,
  );
  if (!id || COSMETICS[id].price > ticketsOf(career)) return career;
  return spendTickets(mergeCareers(career, { bought: { [id]: COSMETICS[id].price } }));
}

function hasEverything(career: Career): boolean {
  return pendingGoalsOf(career).length === 0 && unlocksOf(career).cosmetics.length === COSMETIC_IDS.length;
}

/** A crew that improves, and plays Full runs of Routes for its goals until everything is open. `onRun` sees each run's effect. */
export function simulateCareer(
  seed: number,
  onRun?: (before: Career, after: Career, end: GameState) => void,
): CareerFigures {
  let [career, frames, runs, played, opensInFirstTen] = [NEW_CAREER, 0, 0, 0, 0];
  const playNext = (terms: Terms, policy: Policy): GameState => {
    const outcome = play(career, ++played, terms, policy);
    [career, frames] = [outcome.career, frames + outcome.end.frame];
    return outcome.end;
  };
  const termsOn = (map: CareerMap, drill: DrillId | null): Terms => {
    const runSeed = 1 + Math.floor(randomAt(seed, played) * MAX_SEED);
    const ruled = rulesTermsFor({
      rules: 'routes',
      drill,
      unlocks: unlocksOf(career),
      firstRun: !hasPlayedRoutes(career),
    });
    return { ...map, innings: drill ? 1 : 5, seed: runSeed, batters: teamFor(runSeed), ...ruled };
  };
  while (runs < MAX_RUNS && !hasEverything(career)) {
    const [before, skill] = [career, skillAt(runs++)];
    const goals = pendingGoalsOf(career).map(({ goal }) => goal);
    const wants = (count: Count): boolean => goals.some((goal) => 'count' in goal && goal.count === count);
    const friend = wants('saves') && runs % WEAK_FRIEND.everyRuns === 0 ? WEAK_FRIEND : undefined;
    const crew = (): Policy => policyOf({ skill, friend });
    const end = playNext(termsOn(mapFor(career, goals), null), wants('gifts') ? givingOneCard(crew()) : crew());
    const endless = endlessTermsAfter(end);
    if (endless && goals.some((goal) => 'best' in goal && goal.best === 'endless')) playNext(endless, crew());
    const { maps, perks, batters, bosses, cosmetics } = rewardsBetween(before, career, played);
    if (runs <= FIRST_RUNS && [maps, perks, batters, bosses, cosmetics].flat().length > 0) opensInFirstTen++;
    onRun?.(before, career, end);
    if (runs % CAGE_EVERY_RUNS === 0 && goals.some((goal) => 'medal' in goal))
      playNext(termsOn(frontierOf(NEW_CAREER), 'medal'), scriptedCrew(SKILLS[skill]));
    career = spendTickets(career);
  }
  return { opensInFirstTen, hoursForEverything: hasEverything(career) ? frames / FRAMES_PER_HOUR : Infinity, runs };
}

import type { BatterId } from '../game/content/batters';
import type { BossId } from '../game/content/bosses';
import type { CosmeticId } from '../game/content/cosmetics';
import { DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../game/content/difficulties';
import type { MedalId } from '../game/content/drills';
import { PARK_IDS, type ParkId } from '../game/content/parks';
import type { PerkId } from '../game/content/perks';
import { firstInningOf } from '../game/innings';
import { rotationFor } from '../game/pitching';
import { rulesetOf } from '../game/rules';
import type { Terms } from '../game/terms';
import { bossFor } from '../game/turns';
import { isPacked } from '../parks/packed';
import { type AchievementId, achievementsOf, FEATS } from './achievements';
import { addCounts, type Career, countOf, mergeCareers, mergeTallies, type Tallies } from './career';
import { FEAT_BESTS, FEAT_COUNTS, type Feats } from './feats';
import { bossKey, featKey, MEDAL_DRILL_BEST, recordsIn, routesWinKey } from './records';
import type { RunCredit, RunEnd } from './run-credit';
import { medalOf, unlocksOf } from './unlocks';

const FULL_RUN_INNINGS = 5;
const TICKETS = { run: 4, eachInningWon: 6, fullWin: 20, eachDifficultyUp: 0.5 };

/** One person's part in a run. For one that they give up, `end` is how it stood then. */
export interface PlayedRun {
  runId: number;
  terms: Terms;
  credit: RunCredit;
  end: RunEnd;
}

/** What one run changed in a career. */
export interface Rewards {
  runId: number;
  tickets: number;
  maps: { park: ParkId; difficulty: DifficultyId }[];
  batters: BatterId[];
  perks: PerkId[];
  bosses: BossId[];
  cosmetics: CosmeticId[];
  /** A better medal than before. */
  medal: MedalId | null;
  /** The keys in `bests` that rose. */
  bests: string[];
  achievements: AchievementId[];
}

/** Only these count toward unlocks. */
function isRanked({ innings, park }: Terms): boolean {
  return innings === FULL_RUN_INNINGS && !isPacked(park);
}

/** A run id has 32 bits. Above them, an entry in `counted` says that the run was given up after that many innings were won. */
function givenUpMark(runId: number, inningsWon: number): number {
  return runId + inningsWon * 2 ** 32;
}

function inningsWonIn({ won, inning }: RunEnd): number {
  return inning - Number(!won);
}

/** The innings that were won with this player there. Those before endless innings belong to the run before. */
function inningsHelped({ terms, credit, end }: PlayedRun): number[] {
  const first = Math.max(firstInningOf(terms), credit.firstInning ?? Infinity);
  return Array.from({ length: inningsWonIn(end) }, (_, index) => index + 1).filter((inning) => inning >= first);
}

/** How many of those they have not been paid for. */
function inningsOwed({ counted }: Career, run: PlayedRun): number {
  const won = Array.from({ length: inningsWonIn(run.end) }, (_, index) => index + 1);
  const paidUpTo = won.findLast((inning) => counted.includes(givenUpMark(run.runId, inning))) ?? 0;
  return inningsHelped(run).filter((inning) => inning > paidUpTo).length;
}

function atDifficulty(tickets: number, { difficulty }: Terms): number {
  return Math.round(tickets * (1 + TICKETS.eachDifficultyUp * DIFFICULTY_IDS.indexOf(difficulty)));
}

function ticketsForFinishing(career: Career, run: PlayedRun): number {
  const win = run.end.won && isRanked(run.terms) ? TICKETS.fullWin : 0;
  const finishing = run.terms.endless ? 0 : TICKETS.run;
  return atDifficulty(finishing + TICKETS.eachInningWon * inningsOwed(career, run) + win, run.terms);
}

export function ticketsForGivingUp(career: Career, run: PlayedRun): number {
  if (run.terms.drill || career.counted.includes(run.runId)) return 0;
  return atDifficulty(TICKETS.eachInningWon * inningsOwed(career, run), run.terms);
}

function bestsIn({ terms, end, credit }: PlayedRun): Career['bests'] {
  const clean = isRanked(terms) && end.won && end.tokens === DIFFICULTIES[terms.difficulty].tokens;
  return {
    ...recordsIn(terms, { ...end, ...credit.figures }),
    [FEATS.people]: end.people,
    [FEATS.cleanWin]: Number(clean),
  };
}

/** What a Full run of Routes adds toward goals. */
function tallyFeats(tallies: Tallies, machine: string, run: PlayedRun): Tallies {
  const { terms, end, credit } = run;
  if (!isRanked(terms) || isPacked(terms.park) || rulesetOf(terms).id !== 'routes') return tallies;
  const bosses = inningsHelped(run).flatMap((inning) => bossFor(terms, inning) ?? []);
  const feats: Feats = { ...credit.feats, bosses: bosses.length, endless: terms.endless ? end.inning : 0 };
  const figures = <Id extends string>(ids: readonly Id[], keyOf: (id: Id) => string): Feats =>
    Object.fromEntries(ids.flatMap((id) => (feats[id] ? [[keyOf(id), feats[id]]] : [])));
  const win = end.won && { [routesWinKey(terms.park)]: DIFFICULTY_IDS.indexOf(terms.difficulty) + 1 };
  return mergeTallies(addCounts(tallies, machine, figures(FEAT_COUNTS, String)), {
    bests: { ...figures(FEAT_BESTS, featKey), ...Object.fromEntries(bosses.map((id) => [bossKey(id), 1])), ...win },
  });
}

/** A Quick run pays tickets and sets records, but counts toward no unlock. A handmade park pays tickets alone. */
function tallyRun(tallies: Tallies, machine: string, run: PlayedRun, tickets: number): Tallies {
  const { terms, end, credit } = run;
  if (terms.drill) {
    return mergeTallies(tallies, {
      // A lesson with a skipped step is not won.
      drills: end.won ? [terms.drill] : [],
      bests: terms.drill === 'medal' ? { [MEDAL_DRILL_BEST]: end.score } : {},
    });
  }
  const { circuits, rescues, homers, relays, perfects, signs } = credit.figures;
  const full = isRanked(terms);
  const fullRuns = Number(end.inning === FULL_RUN_INNINGS);
  const runs = Number(!terms.endless);
  const feats = full ? { fullRuns, circuits, rescues, homers, relays, perfects, signs } : {};
  return mergeTallies(addCounts(tallyFeats(tallies, machine, run), machine, { tickets, runs, ...feats }), {
    wins: full && end.won ? [`${terms.park}/${terms.difficulty}`] : [],
    met: isPacked(terms.park) ? [] : rotationFor(terms.seed, terms).slice((credit.firstInning ?? 1) - 1, end.inning),
    bests: isPacked(terms.park) ? {} : bestsIn(run),
  });
}

function tallied(career: Career, { credit }: PlayedRun, mark: number, add: (tallies: Tallies) => Tallies): Career {
  return mergeCareers(career, {
    ...add(career),
    byHand: credit.autoplayed ? career.byHand : add(career.byHand),
    counted: [mark],
  });
}

/** The career after a finished run. It is counted once, however often it is seen, and not at all for one who pressed nothing. */
export function recordRun(career: Career, machine: string, run: PlayedRun): Career {
  if (career.counted.includes(run.runId) || run.credit.firstInning === null) return career;
  const tickets = ticketsForFinishing(career, run);
  return tallied(career, run, run.runId, (tallies) => tallyRun(tallies, machine, run, tickets));
}

/** The career after leaving a run for good. Whoever comes back to it after all is not paid for those innings again. */
export function giveUpRun(career: Career, machine: string, run: PlayedRun): Career {
  const tickets = ticketsForGivingUp(career, run);
  if (tickets === 0) return career;
  const { terms, end } = run;
  // Endless innings have no end but a loss, so a crew that stops keeps its records.
  const bests = terms.endless && isRanked(terms) ? { ...bestsIn(run), [featKey('endless')]: end.inning } : {};
  const mark = givenUpMark(run.runId, inningsWonIn(end));
  return tallied(career, run, mark, (tallies) => mergeTallies(addCounts(tallies, machine, { tickets }), { bests }));
}

export function rewardsBetween(before: Career, after: Career, runId: number): Rewards {
  const [had, has] = [unlocksOf(before), unlocksOf(after)];
  const gained = <Id>(old: Id[], now: Id[]): Id[] => now.filter((id) => !old.includes(id));
  return {
    runId,
    tickets: countOf(after, 'tickets') - countOf(before, 'tickets'),
    maps: PARK_IDS.flatMap((park) =>
      gained(had.difficulties[park], has.difficulties[park]).map((difficulty) => ({ park, difficulty })),
    ),
    batters: gained(had.batters, has.batters),
    perks: gained(had.perks, has.perks),
    bosses: gained(had.bosses, has.bosses),
    cosmetics: gained(had.cosmetics, has.cosmetics),
    medal: medalOf(after) === medalOf(before) ? null : medalOf(after),
    bests: Object.keys(after.bests).filter((key) => (after.bests[key] ?? 0) > (before.bests[key] ?? 0)),
    achievements: gained(achievementsOf(before), achievementsOf(after)),
  };
}

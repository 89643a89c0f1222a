import { sum } from '../core/list';
import type { BatterId } from '../game/content/batters';
import { DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../game/content/difficulties';
import type { MedalId } from '../game/content/drills';
import { PARK_IDS, type ParkId } from '../game/content/parks';
import type { PerkId } from '../game/content/perks';
import { rotationFor } from '../game/pitching';
import { type GameState, playerAt } from '../game/state';
import { isPacked } from '../parks/packed';
import { type AchievementId, achievementsOf, FEATS } from './achievements';
import { addCounts, type Career, countOf, mergeCareers, mergeTallies, type Tallies } from './career';
import { MEDAL_DRILL_BEST, medalOf, unlocksOf } from './unlocks';

const FULL_RUN_INNINGS = 5;
const TICKETS = { run: 4, eachInningWon: 6, fullWin: 20, eachDifficultyUp: 0.5 };

/** What one run changed in a career. */
export interface Rewards {
  runId: number;
  tickets: number;
  maps: { park: ParkId; difficulty: DifficultyId }[];
  batters: BatterId[];
  perks: PerkId[];
  /** A better medal than before. */
  medal: MedalId | null;
  /** The keys in `bests` that rose. */
  bests: string[];
  achievements: AchievementId[];
}

/** The key in `bests` of the team's score on a map. */
export function scoreKey({
  park,
  difficulty,
  innings,
}: Pick<GameState['terms'], 'park' | 'difficulty' | 'innings'>): string {
  return `score/${park}/${difficulty}/${innings}`;
}

/** Only these count toward unlocks. */
function isRanked({ innings, park }: GameState['terms']): boolean {
  return innings === FULL_RUN_INNINGS && !isPacked(park);
}

function ticketsFor({ terms, inning, result }: GameState): number {
  const won = result === 'won';
  const earned =
    TICKETS.run +
    TICKETS.eachInningWon * (inning.number - Number(!won)) +
    (won && isRanked(terms) ? TICKETS.fullWin : 0);
  return Math.round(earned * (1 + TICKETS.eachDifficultyUp * DIFFICULTY_IDS.indexOf(terms.difficulty)));
}

function bestsIn(state: GameState, place: number): Career['bests'] {
  const { terms, players, result, tokens } = state;
  const clean = isRanked(terms) && result === 'won' && tokens === DIFFICULTIES[terms.difficulty].tokens;
  return {
    [scoreKey(terms)]: state.score,
    pitch: state.bestPitch,
    longestFt: playerAt(state, place).longestFt,
    [FEATS.people]: players.filter((player) => !player.bot).length,
    [FEATS.cleanWin]: Number(clean),
  };
}

/** A Quick run pays tickets and sets records, but counts toward no unlock. A handmade park pays tickets alone. */
function tallyRun(tallies: Tallies, machine: string, state: GameState, place: number): Tallies {
  const { terms, players, score, circuits } = state;
  if (terms.drill) {
    return mergeTallies(tallies, {
      drills: [terms.drill],
      bests: terms.drill === 'medal' ? { [MEDAL_DRILL_BEST]: score } : {},
    });
  }
  const { homers, relays, perfects, signs } = playerAt(state, place);
  const full = isRanked(terms);
  const rescues = sum(players.map((player) => player.rescues));
  const feats = full ? { fullRuns: 1, circuits, rescues, homers, relays, perfects, signs } : {};
  return mergeTallies(addCounts(tallies, machine, { tickets: ticketsFor(state), runs: 1, ...feats }), {
    wins: full && state.result === 'won' ? [`${terms.park}/${terms.difficulty}`] : [],
    met: isPacked(terms.park) ? [] : rotationFor(terms.seed).slice(0, state.inning.number),
    bests: isPacked(terms.park) ? {} : bestsIn(state, place),
  });
}

/** The career after a finished run in which the player held `place`. The same run is counted once, however often it is seen. */
export function recordRun(
  career: Career,
  machine: string,
  runId: number,
  state: GameState,
  place: number,
  autoplayed = false,
): Career {
  if (career.counted.includes(runId)) return career;
  return mergeCareers(career, {
    ...tallyRun(career, machine, state, place),
    byHand: autoplayed ? career.byHand : tallyRun(career.byHand, machine, state, place),
    counted: [runId],
  });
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
    medal: medalOf(after) === medalOf(before) ? null : medalOf(after),
    bests: Object.keys(after.bests).filter((key) => (after.bests[key] ?? 0) > (before.bests[key] ?? 0)),
    achievements: gained(achievementsOf(before), achievementsOf(after)),
  };
}

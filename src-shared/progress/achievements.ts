import { DIFFICULTY_IDS, type DifficultyId } from '../game/content/difficulties';
import { MEDALS } from '../game/content/drills';
import { PARK_IDS, type ParkId } from '../game/content/parks';
import { PITCHER_IDS } from '../game/content/pitchers';
import { PLACES } from '../game/input';
import { RULESET_IDS } from '../game/rules';
import { type Message, message, type MessageCode } from '../text/message';
import { type Career, type Count, countOf } from './career';
import { MEDAL_DRILL_BEST, recordKey } from './records';

// Achievements and stats are read from the career's `byHand` tallies, which only rise. So they need no record of their
// own, they merge as the career does, and what was earned without Steam can be granted at any later time.

type Measure = (career: Career) => number;

/** Keys in `bests` that only achievements read: the most people on a team, and 1 after a win with no Extra Innings. */
export const FEATS = { people: 'feat/people', cleanWin: 'feat/cleanWin' } as const;

function count(id: Count): Measure {
  return (career) => countOf(career.byHand, id);
}

function best(key: string): Measure {
  return (career) => career.byHand.bests[key] ?? 0;
}

function bestUnderAnyRules(record: 'pitch' | 'longestFt'): Measure {
  return (career) => Math.max(...RULESET_IDS.map((rules) => best(recordKey(rules, record))(career)));
}

/** In how many of these parks a Full run has been won, on this difficulty or a harder one. */
function parksWon(parks: ParkId[], easiest: DifficultyId = 'rookie'): Measure {
  const difficulties = DIFFICULTY_IDS.slice(DIFFICULTY_IDS.indexOf(easiest));
  return ({ byHand: { wins } }) =>
    parks.filter((park) => difficulties.some((each) => wins.includes(`${park}/${each}`))).length;
}

/** By API name, which must never change once it is published. Their words come from `wordsOf`. */
export const ACHIEVEMENTS = {
  LESSON: { measure: ({ byHand }) => Number(byHand.drills.includes('lesson')), atLeast: 1 },
  GOLD_MEDAL: { measure: best(MEDAL_DRILL_BEST), atLeast: MEDALS[2].score },
  WIN_SANDLOT: { measure: parksWon(['sandlot']), atLeast: 1 },
  WIN_HARBOR: { measure: parksWon(['harbor']), atLeast: 1 },
  WIN_MESA: { measure: parksWon(['mesa']), atLeast: 1 },
  WIN_NEON: { measure: parksWon(['neon']), atLeast: 1 },
  WIN_MOON: { measure: parksWon(['moon']), atLeast: 1 },
  WIN_PRO: { measure: parksWon(PARK_IDS, 'pro'), atLeast: 1 },
  WIN_LEGEND: { measure: parksWon(PARK_IDS, 'legend'), atLeast: 1 },
  ALL_LEGEND: { measure: parksWon(PARK_IDS, 'legend'), atLeast: PARK_IDS.length },
  NO_EXTRAS: { measure: best(FEATS.cleanWin), atLeast: 1 },
  FULL_TEAM: { measure: best(FEATS.people), atLeast: PLACES },
  ALL_PITCHERS: {
    measure: ({ byHand }) => PITCHER_IDS.filter((id) => byHand.met.includes(id)).length,
    atLeast: PITCHER_IDS.length,
  },
  BIG_PITCH: { measure: bestUnderAnyRules('pitch'), atLeast: 750_000 },
  LONG_HOMER: { measure: bestUnderAnyRules('longestFt'), atLeast: 700 },
  HOMERS: { measure: count('homers'), atLeast: 100 },
  RELAYS: { measure: count('relays'), atLeast: 500 },
  PERFECTS: { measure: count('perfects'), atLeast: 500 },
  CIRCUITS: { measure: count('circuits'), atLeast: 1000 },
  RESCUES: { measure: count('rescues'), atLeast: 50 },
  SIGNS: { measure: count('signs'), atLeast: 100 },
} satisfies Record<string, { measure: Measure; atLeast: number }>;

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];

/** By API name. Each is an INT that only rises. */
export const STATS = {
  runs: { measure: count('runs'), title: 'record.runs' },
  homers: { measure: count('homers'), title: 'record.homers' },
  relays: { measure: count('relays'), title: 'record.relays' },
  perfects: { measure: count('perfects'), title: 'record.perfects' },
  circuits: { measure: count('circuits'), title: 'record.circuits' },
  rescues: { measure: count('rescues'), title: 'record.rescues' },
  signs: { measure: count('signs'), title: 'record.signs' },
  best_pitch: { measure: bestUnderAnyRules('pitch'), title: 'record.pitch' },
  longest_ft: { measure: bestUnderAnyRules('longestFt'), title: 'record.longestFt' },
} satisfies Record<string, { measure: Measure; title: MessageCode }>;

/** Steam's stats are signed 32-bit integers. */
export const MAX_STAT = 0x7fff_ffff;

export function wordsOf(id: AchievementId): { title: Message; description: Message } {
  const { atLeast } = ACHIEVEMENTS[id];
  return { title: message(`achievement.${id}`), description: message(`achievement.${id}.goal`, { atLeast }) };
}

export function achievementsOf(career: Career): AchievementId[] {
  return ACHIEVEMENT_IDS.filter((id) => ACHIEVEMENTS[id].measure(career) >= ACHIEVEMENTS[id].atLeast);
}

export function statsOf(career: Career): [name: string, value: number][] {
  return Object.entries(STATS).map(([name, { measure }]) => [name, Math.min(measure(career), MAX_STAT)]);
}

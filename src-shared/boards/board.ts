import { z } from 'zod';
import { NEWEST_RULES, rosterOf, RULES, rulesOf } from '../game/rules';
import { dailySeed, mapSchema, parkIdSchema, type Terms } from '../game/terms';

// Which runs are ranked together.

export const MS_PER_DAY = 86_400_000;

export const boardSchema = z.discriminatedUnion('kind', [
  /** `day` is in UTC. */
  z.strictObject({ kind: z.literal('daily'), day: z.iso.date() }),
  z.strictObject({ kind: z.literal('endless'), park: parkIdSchema, difficulty: mapSchema.shape.difficulty }),
]);
export type Board = z.infer<typeof boardSchema>;

/** The daily run is on the map that every player has open. Its seed can be played on any other, unranked. */
export const DAILY_MAP = { park: 'sandlot', difficulty: 'rookie', innings: 1, rules: 'routes' } as const;

/** Every perk is in the draft, whatever the host has unlocked. One inning has no boss. */
const DAILY_POOL = { perks: [...rosterOf(NEWEST_RULES).perks], bosses: [] };

export function dayOf(dateMs: number): string {
  return new Date(dateMs).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

function isOnDailyMap(terms: Terms): boolean {
  const { park, difficulty, innings } = DAILY_MAP;
  const isOrdinary = rulesOf(terms) === RULES && !terms.drill && !terms.endless;
  return isOrdinary && terms.park === park && terms.difficulty === difficulty && terms.innings === innings;
}

/** Takes the host's own progress out of today's run, so that it is the same for everyone. Other terms stay as they are. */
export function withDailyPool(terms: Terms, dateMs: number): Terms {
  if (terms.seed !== dailySeed(dateMs) || !isOnDailyMap(terms)) return terms;
  const ranked = { ...terms, ...DAILY_POOL };
  delete ranked.firstRun;
  return ranked;
}

export function belongsOn(board: Board, terms: Terms): boolean {
  if (board.kind === 'endless') {
    const isEndless = terms.endless !== undefined && rulesOf(terms) === RULES && terms.innings > 1 && !terms.drill;
    return isEndless && terms.park === board.park && terms.difficulty === board.difficulty;
  }
  const hasPool = !terms.firstRun && terms.perks.join() === DAILY_POOL.perks.join();
  return isOnDailyMap(terms) && hasPool && terms.seed === dailySeed(Date.parse(board.day));
}

/** The day whose seed this is. A run may end after midnight, and its host's clock may be ahead of this one. */
export function dayOfSeed(seed: number, dateMs: number): string | null {
  const found = [0, -1, 1].map((days) => dateMs + days * MS_PER_DAY).find((eachMs) => dailySeed(eachMs) === seed);
  return found === undefined ? null : dayOf(found);
}

/** The board for a run that ends now. Null for most runs. */
export function boardOf(terms: Terms, dateMs: number): Board | null {
  const { park, difficulty } = terms;
  const day = dayOfSeed(terms.seed, dateMs);
  const board = boardSchema.safeParse(terms.endless ? { kind: 'endless', park, difficulty } : { kind: 'daily', day });
  return board.success && belongsOn(board.data, terms) ? board.data : null;
}

export const DAILY_PREFIX = 'moonshot-derby-daily-';

/** Every developer shares app 480's boards, so the name says whose it is. New rules start new boards. */
export function boardName(board: Board): string {
  const stem =
    board.kind === 'daily' ? DAILY_PREFIX + board.day : `moonshot-derby-endless-${board.park}-${board.difficulty}`;
  return `${stem}-r${RULES}`;
}

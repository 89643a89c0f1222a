import { z } from 'zod';
import { sum } from '../core/list';
import { actionOf, held, IDLE, type Input } from '../game/input';
import { type GameState, playerAt } from '../game/state';

const count = z.int().min(0);

/** How a run ended, in few enough bytes for the table to keep it for a player who was away. */
export const runEndSchema = z.object({ won: z.boolean(), inning: count, score: count, tokens: count, people: count });
export type RunEnd = z.infer<typeof runEndSchema>;

export function endOf({ result, inning, score, tokens, players }: GameState): RunEnd {
  const people = players.filter((player) => !player.bot).length;
  return { won: result === 'won', inning: inning.number, score, tokens, people };
}

const COUNTED = ['circuits', 'rescues', 'homers', 'relays', 'perfects', 'signs'] as const;
const BESTS = ['longestFt', 'bestPitch'] as const;
export type Figures = Record<(typeof COUNTED | typeof BESTS)[number], number>;

/** What one person did in a run. A place's own figures also hold what bots and earlier players did there. */
export const runCreditSchema = z.object({
  /** The inning in which they first moved or pressed anything. Null for someone who never has. */
  firstInning: count.nullable(),
  autoplayed: z.boolean(),
  figures: z.record(z.enum([...COUNTED, ...BESTS]), z.number().min(0)),
  /** Absent under Classic rules. */
  feats: z.record(z.string(), count).optional(),
});
export type RunCredit = z.infer<typeof runCreditSchema>;

export const NO_CREDIT: RunCredit = {
  firstInning: null,
  autoplayed: false,
  figures: { circuits: 0, rescues: 0, homers: 0, relays: 0, perfects: 0, signs: 0, longestFt: 0, bestPitch: 0 },
};

/** These are sent by the game, or stop it, and are no sign of anyone playing. */
const PASSIVE_ACTIONS = ['none', 'enter', 'assist', 'level', 'pause', 'resume'];

export function isPlaying(input: Input): boolean {
  return held(input) !== IDLE || !PASSIVE_ACTIONS.includes(actionOf(input));
}

/** A place's running totals, and the bests of the pitch that has just been tallied. */
export function figuresOf(state: GameState, place: number): Figures {
  const { homers, relays, perfects, signs } = playerAt(state, place);
  const { batter, homer, touches, tally } = state.pitch;
  const longestFt = batter === place && homer ? (touches[0]?.feet ?? 0) : 0;
  const rescues = sum(state.players.map((player) => player.rescues));
  return {
    circuits: state.circuits,
    rescues,
    homers,
    relays,
    perfects,
    signs,
    longestFt,
    bestPitch: tally?.points ?? 0,
  };
}

/** Adds one pitch, given the figures at its tally and at the one before. */
export function creditPitch(credit: RunCredit, before: Figures, after: Figures): RunCredit {
  const figures = { ...credit.figures };
  for (const key of COUNTED) figures[key] += after[key] - before[key];
  for (const key of BESTS) figures[key] = Math.max(figures[key], after[key]);
  return { ...credit, figures };
}

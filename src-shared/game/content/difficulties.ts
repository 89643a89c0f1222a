export const GRADES = ['perfect', 'great', 'good', 'weak'] as const;
export type Grade = (typeof GRADES)[number];

export interface Difficulty {
  /** The largest timing error that earns each grade. */
  windowsMs: Record<Grade, number>;
  fastballMs: number;
  /** The timing ring shows up to and including this inning. */
  timingRingInnings: number;
  /** Extra Innings that the team may call in a run. */
  tokens: number;
  /** Under Routes, each touch by a player with this timing multiplies the ball by this. */
  touchPay: number;
}

/** From easiest to hardest: a Full win on one opens the next. */
export const DIFFICULTIES = {
  rookie: {
    windowsMs: { perfect: 35, great: 70, good: 110, weak: 160 },
    fastballMs: 650,
    timingRingInnings: 5,
    tokens: 3,
    touchPay: 1,
  },
  pro: {
    windowsMs: { perfect: 25, great: 55, good: 90, weak: 130 },
    fastballMs: 550,
    timingRingInnings: 2,
    tokens: 2,
    touchPay: 1.06,
  },
  legend: {
    windowsMs: { perfect: 18, great: 42, good: 70, weak: 105 },
    fastballMs: 450,
    timingRingInnings: 0,
    tokens: 1,
    touchPay: 1.14,
  },
} as const satisfies Record<string, Difficulty>;

export type DifficultyId = keyof typeof DIFFICULTIES;
export const DIFFICULTY_IDS = Object.keys(DIFFICULTIES) as DifficultyId[];

/** A short run in the batting cage, with no draft and no target. The player is always place 0. */
export interface Drill {
  /** Who bats each pitch. */
  batters: readonly number[];
  /** Whether anyone is in the field to relay. */
  crew: boolean;
  /** Whether the ball is followed to the ground, or the next pitch comes at once. */
  flight: boolean;
}

export const DRILLS = {
  /** Two steps at bat, then two in the field. Each is pitched until it is done: see `lesson.ts`. */
  lesson: { batters: [0, 0, 1, 1], crew: true, flight: true },
  /** The median error of these swings is the screen's and the hand's delay. */
  timing: { batters: Array<number>(8).fill(0), crew: false, flight: false },
  medal: { batters: Array<number>(10).fill(0), crew: false, flight: true },
} satisfies Record<string, Drill>;

export type DrillId = keyof typeof DRILLS;
export const DRILL_IDS = Object.keys(DRILLS) as DrillId[];

/** The score that each medal takes in the medal drill, from bronze to gold. Ten Perfects make about 12,500. */
export const MEDALS = [
  { id: 'bronze', score: 4000 },
  { id: 'silver', score: 7500 },
  { id: 'gold', score: 10_500 },
] as const;
export type MedalId = (typeof MEDALS)[number]['id'];

export interface Batter {
  batMph: number;
  /** Scales every timing window. */
  windows: number;
  /** Scales running speed. */
  run: number;
  /** +1 bats right-handed, −1 left-handed. */
  hand: 1 | -1;
  dashes: number;
  relayBonusFt: number;
  /** Draft rerolls in a run. */
  rerolls: number;
  /** Outs of their own, each inning, that do not count. */
  freeOuts: number;
  /** Scales the windows of whoever touches the ball after their Perfect. */
  assistAfterPerfect: number;
  /** Scales how far from the ring they can still hit. */
  reach: number;
  /** Added to Mult when their relay carries a short ball over the wall. */
  rescueMult: number;
}

const PLAIN: Batter = {
  batMph: 76,
  windows: 1,
  run: 1,
  hand: 1,
  dashes: 1,
  relayBonusFt: 0,
  rerolls: 0,
  freeOuts: 0,
  assistAfterPerfect: 1,
  reach: 1,
  rescueMult: 0,
};

/** Names and traits in words are in the message catalogue, under `batter.<id>`. Add new ids at the end. */
export const BATTERS = {
  rook: { ...PLAIN, rerolls: 1 },
  tank: { ...PLAIN, batMph: 80, windows: 0.85, run: 0.85, relayBonusFt: 20 },
  zip: { ...PLAIN, batMph: 74, run: 1.25, hand: -1, dashes: 2 },
  gran: { ...PLAIN, batMph: 74, windows: 1.25, run: 0.9, freeOuts: 1 },
  maestro: { ...PLAIN, windows: 0.9, hand: -1, assistAfterPerfect: 1.5 },
  mascot: { ...PLAIN, batMph: 75, reach: 2, rescueMult: 2 },
} satisfies Record<string, Batter>;

export type BatterId = keyof typeof BATTERS;
export const BATTER_IDS = Object.keys(BATTERS) as BatterId[];
/** Open from the start, and the ones that bots play. */
export const FIRST_BATTERS: readonly BatterId[] = ['rook', 'tank', 'zip'];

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
}

/** Names and traits in words are in the message catalogue, under `batter.<id>`. Add new ids at the end. */
export const BATTERS = {
  rook: { batMph: 76, windows: 1, run: 1, hand: 1, dashes: 1, relayBonusFt: 0 },
  tank: { batMph: 80, windows: 0.85, run: 0.85, hand: 1, dashes: 1, relayBonusFt: 20 },
  zip: { batMph: 74, windows: 1, run: 1.25, hand: -1, dashes: 2, relayBonusFt: 0 },
} as const satisfies Record<string, Batter>;

export type BatterId = keyof typeof BATTERS;
export const BATTER_IDS = Object.keys(BATTERS) as BatterId[];

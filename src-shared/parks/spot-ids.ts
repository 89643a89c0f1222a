// This file imports nothing, so that parks, the rules and the message catalogue can all name these.

export const SPOT_KINDS = ['grill', 'dunk-tank', 'parked-car', 'trampoline', 'popcorn-cart'] as const;
export const SPOT_RULE_IDS = ['special', 'barges', 'updraft', 'sequence', 'longShot'] as const;

export type SpotKind = (typeof SPOT_KINDS)[number];
export type SpotRuleId = (typeof SPOT_RULE_IDS)[number];

export const SLOTS = ['bat', 'cap', 'trail', 'cheer'] as const;
export type Slot = (typeof SLOTS)[number];

/** Bought with tickets, seen by friends, and of no effect on play. The free one in each slot is worn at first. */
export const COSMETICS = {
  'bat.ash': { slot: 'bat', price: 0 },
  'bat.candy': { slot: 'bat', price: 30 },
  'bat.baguette': { slot: 'bat', price: 60 },
  'bat.neon': { slot: 'bat', price: 100 },
  'bat.golden': { slot: 'bat', price: 200 },
  'cap.own': { slot: 'cap', price: 0 },
  'cap.propeller': { slot: 'cap', price: 30 },
  'cap.party': { slot: 'cap', price: 60 },
  'cap.cowboy': { slot: 'cap', price: 100 },
  'cap.viking': { slot: 'cap', price: 200 },
  'trail.plain': { slot: 'trail', price: 0 },
  'trail.comet': { slot: 'trail', price: 40 },
  'trail.frost': { slot: 'trail', price: 80 },
  'trail.rainbow': { slot: 'trail', price: 160 },
  'cheer.wave': { slot: 'cheer', price: 0 },
  'cheer.spin': { slot: 'cheer', price: 40 },
  'cheer.flip': { slot: 'cheer', price: 80 },
  'cheer.bow': { slot: 'cheer', price: 160 },
} as const satisfies Record<string, { slot: Slot; price: number }>;

export type CosmeticId = keyof typeof COSMETICS;
export const COSMETIC_IDS = Object.keys(COSMETICS) as CosmeticId[];
export type Outfit = Record<Slot, CosmeticId>;

export const PLAIN_OUTFIT: Outfit = { bat: 'bat.ash', cap: 'cap.own', trail: 'trail.plain', cheer: 'cheer.wave' };

/** The outfit that a list of ids makes. Ids that this version does not know are passed over. */
export function outfitOf(ids: readonly string[]): Outfit {
  const outfit = { ...PLAIN_OUTFIT };
  for (const id of COSMETIC_IDS) if (ids.includes(id)) outfit[COSMETICS[id].slot] = id;
  return outfit;
}

import { z } from 'zod';
import { RULESET_IDS } from '../game/rules';
import { mapSchema } from '../game/terms';

export const SEATS = 4;
export const MAX_WATCHERS = 4;
export const DEFAULT_PORT = 7777;
export const MAX_PORT = 65_535;

export const BACKENDS = ['local', 'steam'] as const;
export type BackendId = (typeof BACKENDS)[number];

/** IF THE HOST LEAVES: end the game, pass it on, or let players choose. */
export const HOST_LEAVE_RULES = ['end', 'auto', 'claim'] as const;

/** WHO CAN JOIN, on STEAM: a friend of anyone at the table, while others knock; or anyone with the code. */
export const JOIN_POLICIES = ['friends', 'anyone'] as const;

/**
 * The lobby settings: all that the host decides for the table. A player's own are in `preferences.ts`. `series` is the
 * number of crowns that wins it. Saved runs store this too, so see docs/contributing.md before adding a field.
 */
export const settingsSchema = mapSchema.extend({
  rules: z.enum(RULESET_IDS),
  /** Runs use the day's seed. */
  daily: z.boolean(),
  series: z.literal([1, 2, 3]),
  onHostLeave: z.enum(HOST_LEAVE_RULES),
  whoCanJoin: z.enum(JOIN_POLICIES),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  park: 'sandlot',
  difficulty: 'rookie',
  innings: 1,
  rules: 'routes',
  daily: false,
  series: 1,
  onHostLeave: 'auto',
  whoCanJoin: 'anyone',
};

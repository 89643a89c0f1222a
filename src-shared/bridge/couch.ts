import { z } from 'zod';
import { assistsSchema } from '../game/assists';
import { PLACES } from '../game/input';
import { batterSchema } from '../game/terms';
import { nothing, text } from './payloads';
import { LEVELS } from './preferences';

export const MAX_COUCH_GUESTS = PLACES - 1;

/** Which of this machine's players: 0 is its own, and the guests on the couch follow. */
export const localIndexSchema = z.int().min(0).max(MAX_COUCH_GUESTS);
const guestIndex = localIndexSchema.min(1);

export const couchGuestSchema = z.object({
  name: text,
  batter: batterSchema,
  assists: assistsSchema,
  level: z.enum(LEVELS),
});
export type CouchGuest = z.infer<typeof couchGuestSchema>;

export const COUCH_REQUESTS = {
  /** Between runs, and while the table has room. */
  addToCouch: nothing,
  /** Those after them move up. */
  removeFromCouch: z.strictObject({ localIndex: guestIndex }),
  /** Assists and level may change during a run. */
  setCouchGuest: couchGuestSchema.partial().extend({ localIndex: guestIndex }).strict(),
  /** Steam streams this game to that friend, whose pad then counts as one of this machine's. */
  inviteToRemotePlay: z.strictObject({ id: text }),
  /** A bot's skill plays for a guest whose pad has gone. */
  setUnplugged: z.strictObject({ localIndex: guestIndex, unplugged: z.boolean() }),
};

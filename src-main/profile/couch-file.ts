import { z } from 'zod';
import { couchGuestSchema, MAX_COUCH_GUESTS } from '@shared/bridge/couch';
import { MIGRATIONS } from '@shared/files/migrations';
import type { Format } from './guarded-file';

const couchSchema = z.object({
  /** Those on the couch first, then those who have left it, whose choices the next to join start with. */
  guests: z.array(couchGuestSchema).max(MAX_COUCH_GUESTS),
  /** It is 0 after a proper exit. After a crash it brings the couch back, to rejoin together. */
  seated: z.int().min(0).max(MAX_COUCH_GUESTS),
});
export type StoredCouch = z.infer<typeof couchSchema>;

export const COUCH: Format<StoredCouch> = {
  name: 'couch',
  migrations: MIGRATIONS.couch,
  schema: couchSchema,
  fresh: { guests: [], seated: 0 },
};

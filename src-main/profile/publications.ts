import { z } from 'zod';
import { itemIdSchema, WORKSHOP_VISIBILITIES } from '@shared/bridge/workshop';
import { MIGRATIONS } from '@shared/files/migrations';
import type { Format } from './guarded-file';

/** More than a profile has room for parks, deleted ones included. */
export const MAX_PUBLICATIONS = 500;

const publicationsSchema = z.object({
  items: z.array(
    z.object({
      /** The Steam account that owns the item, and the id of the park in it. */
      account: z.string(),
      park: z.string(),
      id: itemIdSchema,
      description: z.string(),
      visibility: z.enum(WORKSHOP_VISIBILITIES),
    }),
  ),
});
export type Publications = z.infer<typeof publicationsSchema>;

/** Which Workshop item each park was published as. It is not in the park's file, which gets passed on to other people. */
export const PUBLICATIONS: Format<Publications> = {
  name: 'workshop',
  migrations: MIGRATIONS.workshop,
  schema: publicationsSchema,
  fresh: { items: [] },
};

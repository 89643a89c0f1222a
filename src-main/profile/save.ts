import { z } from 'zod';
import { cleanName } from '@shared/bridge/names';
import { MIGRATIONS } from '@shared/files/migrations';
import { careerSchema, mergeCareers, NEW_CAREER } from '@shared/progress/career';
import type { Format } from './guarded-file';

const saveSchema = z.object({
  /** What the player picked under CUSTOMIZE. `revision` counts their changes, and stands in for a date. */
  choices: z.object({
    revision: z.int().min(0),
    name: z.string().transform(cleanName),
    batter: z.string(),
    wearing: z.array(z.string()),
  }),
  career: careerSchema,
});
export type Save = z.infer<typeof saveSchema>;

export const SAVE: Format<Save> = {
  name: 'save',
  migrations: MIGRATIONS.save,
  schema: saveSchema,
  fresh: { choices: { revision: 0, name: '', batter: 'rook', wearing: [] }, career: NEW_CAREER },
};

/** Both careers, and the choices that were changed more often. The result is the same whichever copy comes first. */
export function mergeSaves(a: Save, b: Save): Save {
  const key = ({ choices: { name, batter, wearing } }: Save): string => JSON.stringify([name, batter, wearing]);
  const lead = a.choices.revision - b.choices.revision || Number(key(a) > key(b));
  return { choices: (lead > 0 ? a : b).choices, career: mergeCareers(a.career, b.career) };
}

import { z } from 'zod';
import { cleanName } from '@shared/bridge/names';
import { MIGRATIONS } from '@shared/files/migrations';
import { careerSchema, mergeCareers, NEW_CAREER } from '@shared/progress/career';
import type { Format } from './guarded-file';
import { savedPicksSchema } from './picks';

const saveSchema = z.object({
  /** What the player picked under CUSTOMIZE. `revision` counts their changes, and stands in for a date. */
  choices: z.object({
    revision: z.int().min(0),
    name: z.string().transform(cleanName),
    batter: z.string(),
    wearing: z.array(z.string()),
  }),
  career: careerSchema,
  /** Absent until something has been picked. A pick that this version does not know costs the picks alone. */
  picks: savedPicksSchema.optional().catch(undefined),
});
export type Save = z.infer<typeof saveSchema>;

export const SAVE: Format<Save> = {
  name: 'save',
  migrations: MIGRATIONS.save,
  schema: saveSchema,
  fresh: { choices: { revision: 0, name: '', batter: 'rook', wearing: [] }, career: NEW_CAREER },
};

/** The one that was changed more often, whichever comes first. */
function moreChanged<Part extends { revision: number } | undefined>(a: Part, b: Part): Part {
  if (!a || !b) return a ?? b;
  return (a.revision - b.revision || Number(JSON.stringify(a) > JSON.stringify(b))) > 0 ? a : b;
}

/** Both careers, and the choices and picks that were changed more often. The result is the same whichever copy comes first. */
export function mergeSaves(a: Save, b: Save): Save {
  const picks = moreChanged(a.picks, b.picks);
  return {
    choices: moreChanged(a.choices, b.choices),
    career: mergeCareers(a.career, b.career),
    ...(picks && { picks }),
  };
}

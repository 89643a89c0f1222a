import { z } from 'zod';
import { fail, type Result } from '../core/result';
import { checkFields } from '../files/json';
import { type Message, message } from '../text/message';
import {
  type Blueprint,
  blueprintSchema,
  groundOf,
  groundSchema,
  isSame,
  MAX_OBJECTS,
  objectIdSchema,
  objectSchema,
  type ParkObject,
} from './blueprint';

/** Enough to replace every object, and the ground. */
export const MAX_EDITS = 2 * MAX_OBJECTS + 1;

const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(['spawn', 'change']), object: objectSchema }),
  z.strictObject({ type: z.literal('destroy'), id: objectIdSchema }),
  z.strictObject({ type: z.literal('ground'), ground: groundSchema }),
]);
export type Edit = z.infer<typeof editSchema>;

/** Edits that travel as one message, and happen together or not at all. */
export const batchSchema = z.array(editSchema).min(1).max(MAX_EDITS);

/** Only the outcome has to be a whole park, so a child may be spawned before its parent. */
export function applyEdits(park: Blueprint, edits: readonly Edit[]): Result<Blueprint, Message> {
  const objects = new Map(park.objects.map((object) => [object.id, object]));
  let ground = groundOf(park);
  for (const edit of edits) {
    if (edit.type === 'ground') {
      ({ ground } = edit);
      continue;
    }
    const { id } = edit.type === 'destroy' ? edit : edit.object;
    if (objects.has(id) === (edit.type === 'spawn'))
      return fail(message(objects.has(id) ? 'blueprint.idTwice' : 'blueprint.noObject', { id }));
    if (edit.type === 'destroy') objects.delete(id);
    else objects.set(id, edit.object);
  }
  return checkFields(blueprintSchema, { ...ground, objects: [...objects.values()] });
}

/** The fewest edits that turn one park into another. */
export function editsBetween(before: Blueprint, after: Blueprint): Edit[] {
  const byId = ({ objects }: Blueprint): Map<number, ParkObject> => new Map(objects.map((each) => [each.id, each]));
  const [had, has, ground] = [byId(before), byId(after), groundOf(after)];
  return [
    ...(isSame(groundOf(before), ground) ? [] : [{ type: 'ground', ground } as const]),
    ...before.objects.filter(({ id }) => !has.has(id)).map(({ id }): Edit => ({ type: 'destroy', id })),
    ...after.objects
      .filter((object) => !isSame(had.get(object.id), object))
      .map((object): Edit => ({ type: had.has(object.id) ? 'change' : 'spawn', object })),
  ];
}

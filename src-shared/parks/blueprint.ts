import { z } from 'zod';
import { cleanLine } from '../bridge/names';
import { SPOT_DEAL } from '../game/tuning';
import { t } from '../text/say';
import { SPOT_KINDS, SPOT_RULE_IDS, type SpotKind, type SpotRuleId } from './spot-ids';

export { SPOT_KINDS, SPOT_RULE_IDS, type SpotKind, type SpotRuleId };

// A park as it is drawn up: what its file holds, and what the editor changes. Built-in parks are blueprints too.

export const PALETTES = ['sandlot', 'harbor', 'mesa', 'neon', 'moon'] as const;
/** These pay when the last relay lands within their radius. */
export const SIGN_KINDS = [
  'cars',
  'water-tower',
  'barge',
  'windmill',
  'wagon',
  'billboard',
  'rover',
  'dish',
  'target',
] as const;
/** These are only for show. */
export const PROP_KINDS = ['scoreboard', 'crate', 'tree', 'cactus', 'rock', 'tent', 'lamp', 'flag', 'balloon'] as const;
/** Under Routes, the hot spots among a park's objects are there on every turn. */
export const OBJECT_KINDS = [...SIGN_KINDS, 'geyser', ...PROP_KINDS, ...SPOT_KINDS] as const;

export type Palette = (typeof PALETTES)[number];
export type SignKind = (typeof SIGN_KINDS)[number];
export type PropKind = (typeof PROP_KINDS)[number];
export type ObjectKind = (typeof OBJECT_KINDS)[number];

export function isSpotKind(kind: string): kind is SpotKind {
  return SPOT_KINDS.some((spot) => spot === kind);
}

export function countSpots(objects: readonly { kind: string }[]): number {
  return objects.filter(({ kind }) => isSpotKind(kind)).length;
}

/** In UTF-16 code units. */
export const MAX_PARK_NAME_LENGTH = 120;
export const MAX_OBJECTS = 200;
export const MAX_OBJECT_ID = 9999;
/** How many ancestors an object may have. */
export const MAX_ANCESTORS = 4;
export const MAX_OFFSET_FT = 1500;

const MAX_DATE_LENGTH = 40;

const between = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);
/** Kept to a tenth, so that the fullest park still packs into one message. Adding zero turns −0 into 0. */
const tenths = (min: number, max: number): z.ZodNumber =>
  between(min, max).overwrite((value) => Math.round(value * 10) / 10 + 0);

export const objectIdSchema = z.int().min(1).max(MAX_OBJECT_ID);

export const objectSchema = z.strictObject({
  id: objectIdSchema.describe('Unique within the park. Signs light up in the order of their ids.'),
  kind: z.enum(OBJECT_KINDS),
  parent: objectIdSchema.optional().describe('The id of the object that this one moves, turns and sways with.'),
  x: tenths(-MAX_OFFSET_FT, MAX_OFFSET_FT).describe('Feet toward first base, from home plate or from the parent.'),
  y: tenths(-MAX_OFFSET_FT, MAX_OFFSET_FT).describe('Feet toward centre field, from home plate or from the parent.'),
  turnDeg: tenths(-360, 360).describe('Clockwise from above. A geyser flings the crew this way.'),
  radiusFt: tenths(2, 80).describe(
    "A sign pays within this. It is a prop's size; a geyser's and a hot spot's are fixed.",
  ),
  sway: z
    .strictObject({ feet: tenths(0, 300), frames: z.int().min(120).max(7200) })
    .optional()
    .describe(
      'It swings this far to either side, and back again in this many frames, at 60 a second. Geysers and hot spots stay put.',
    ),
  offsetFrames: z.int().min(0).max(600).optional().describe('Where in its cycle a geyser starts.'),
});
export type ParkObject = z.infer<typeof objectSchema>;

const nameSchema = z
  .string()
  .max(MAX_PARK_NAME_LENGTH)
  .overwrite(cleanLine)
  .refine((name) => name !== '', { error: () => t('blueprint.emptyName') })
  .refine((name) => !name.includes('\ufffd'), { error: () => t('blueprint.garbledName') });

const windMph = between(-40, 40);

/** All of a park but its objects. */
export const groundSchema = z.strictObject({
  // These two stay optional: the parks in old files and replays have neither, and must pack to the same text as ever.
  id: z
    .string()
    .regex(/^[\w-]{1,40}$/, { error: () => t('parkField.badId') })
    .optional()
    .describe('The same in every version of one park. Remove it to make a copy a park of its own.'),
  edited: z.iso
    .datetime({ offset: true, error: () => t('parkField.badDate') })
    .max(MAX_DATE_LENGTH)
    .optional()
    .describe('When it was last changed, which tells the newer of two versions.'),
  name: nameSchema,
  palette: z.enum(PALETTES).describe('Whose colours, sky and scenery it has.'),
  wall: z.strictObject({
    heightFt: between(2, 100),
    distancesFt: z
      .array(between(180, 900))
      .min(3)
      .max(19)
      .describe('From home plate, at evenly spaced bearings from the left-field line to the right-field line.'),
  }),
  air: z.strictObject({
    densityKgPerM3: between(0.3, 2).describe('1.2 at sea level.'),
    gravity: between(0.3, 2.5).describe('1 on Earth.'),
    windMph: z.strictObject({ x: windMph, y: windMph }).describe('Where the wind blows to: positive y is out.'),
  }),
  gustsMph: z
    .tuple([windMph, windMph])
    .refine(([low, high]) => low <= high, { error: () => t('blueprint.gustOrder') })
    .optional()
    .describe("Each pitch draws a wind between these two, on top of the air's own. Positive is out."),
  flightSpeed: between(0.5, 2).optional().describe('The first flight is played this many times as fast.'),
  signsLitInTurn: z
    .int()
    .min(2)
    .max(8)
    .optional()
    .describe(
      'Only one sign in this many is lit, in turn from pitch to pitch. A lit one pays double, a dark one nothing.',
    ),
  spotRule: z
    .enum(SPOT_RULE_IDS)
    .optional()
    .describe("What the park does to hot spots under Routes. Without it, the palette's park decides."),
});
export type Ground = z.infer<typeof groundSchema>;

function checkFamilies(objects: readonly ParkObject[], context: z.RefinementCtx): void {
  const byId = new Map(objects.map((object) => [object.id, object]));
  const parentOf = (object?: ParkObject): ParkObject | undefined => byId.get(object?.parent ?? 0);
  objects.forEach((object, index) => {
    const complain = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [index, field], message });
    const { id, parent } = object;
    let beyond = parentOf(object);
    for (let step = 0; step < MAX_ANCESTORS; step++) beyond = parentOf(beyond);
    if (byId.get(id) !== object) complain('id', t('blueprint.idTwice', { id }));
    else if (parent !== undefined && !byId.has(parent)) complain('parent', t('blueprint.noParent', { id: parent }));
    else if (beyond) complain('parent', t('blueprint.tooDeep', { max: MAX_ANCESTORS }));
  });
}

/** Objects may come in any order, children before their parents too. They come out in the order of their ids. */
export const blueprintSchema = groundSchema.extend({
  objects: z
    .array(objectSchema)
    .max(MAX_OBJECTS)
    .superRefine(checkFamilies)
    .refine((objects) => countSpots(objects) <= SPOT_DEAL.most, {
      error: () => t('parkField.tooManySpots', { max: SPOT_DEAL.most }),
    })
    .overwrite((objects) => objects.toSorted((a, b) => a.id - b.id)),
});
export type Blueprint = z.infer<typeof blueprintSchema>;

/** For checked blueprints, or their parts: the schema has put their keys in one order. */
export function isSame<Part extends Ground | ParkObject>(a: Part | undefined, b: Part | undefined): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function groundOf(blueprint: Blueprint): Ground {
  return groundSchema.strip().parse(blueprint);
}

import { z } from 'zod';
import { fail, ok, type Result } from '../core/result';
import { readJson } from '../files/json';
import { MIGRATIONS } from '../files/migrations';
import { newestVersion, readVersioned } from '../files/versioned';
import { type Message, message } from '../text/message';
import { type Blueprint, blueprintSchema } from './blueprint';
import { withPlainErrors } from './field-errors';
import { strandedSpot } from './placing';

export const PARK_FORMAT = newestVersion(MIGRATIONS.park);
export const PARK_EXTENSION = '.park.json';
export const MAX_PARK_FILE_BYTES = 512 * 1024;

/** `npm run schema` publishes this as `docs/park.schema.json`. It fits older files too, since fields were only added. */
export const parkFileSchema = z
  .strictObject({ $schema: z.string().optional(), version: z.int().min(1).max(PARK_FORMAT), ...blueprintSchema.shape })
  .meta({ title: 'A Moonshot Derby park' });

/** The park in a file's JSON. A failure names the field. */
export function parkInJson(json: unknown): Result<Blueprint, Message> {
  const checked = readVersioned({ migrations: MIGRATIONS.park, schema: withPlainErrors(parkFileSchema) }, json);
  if (!checked.ok) return checked;
  const park = blueprintSchema.strip().parse(checked.value);
  const id = strandedSpot(park);
  return id === undefined ? ok(park) : fail(message('parkField.strandedSpot', { id }));
}

/** The park in a file. A failure names the file, and the line or the field. */
export function readParkFile(file: string, bytes: Uint8Array): Result<Blueprint, Message> {
  const json = readJson(bytes, MAX_PARK_FILE_BYTES);
  const park = json.ok ? parkInJson(json.value) : json;
  return park.ok ? park : fail(message('error.badPark', { file, problem: park.error }));
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${fieldsOf(value).join(', ')} }`;
}

function fieldsOf(record: object): string[] {
  return Object.entries(record).flatMap(([key, value]) => (value === undefined ? [] : `"${key}": ${oneLine(value)}`));
}

/** One line for each setting and each object, so that it is easy to read and to compare. */
export function writeParkFile({ objects, ...ground }: Blueprint): string {
  const list = objects.map((object) => `\n    ${oneLine(object)}`).join(',');
  const fields = [...fieldsOf({ version: PARK_FORMAT, ...ground }), `"objects": [${list && `${list}\n  `}]`];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

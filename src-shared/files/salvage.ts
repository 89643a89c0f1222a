import { z } from 'zod';
import { newestVersion, readVersioned, type Versioned } from './versioned';

type Fields = Record<string, unknown>;

export interface Salvaged<Value> {
  value: Value;
  /** The paths of the fields that were there but wrong, as in `volumes.master`. */
  badFields: string[];
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function withField(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined ? value : { ...(whole as Fields), [key]: withField((whole as Fields)[key], rest, value) };
}

/**
 * The defaults, with each stored field that the schema accepts, at any depth. Null if there is no such field, since
 * the file is then of some other kind.
 */
export function salvageFields<Value>(
  { migrations, schema }: Versioned<Value>,
  defaults: Value,
  json: unknown,
): Salvaged<Value> | null {
  if (!isFields(json)) return null;
  const version = z.int().min(1).catch(newestVersion(migrations)).parse(json.version);
  const migrated = readVersioned({ migrations, schema: z.looseObject({}) }, { ...json, version });
  if (!migrated.ok) return null;
  const salvaged: Salvaged<Value> = { value: defaults, badFields: [] };
  const restore = (path: string[], stored: unknown, fallback: unknown): void => {
    if (stored === undefined) return;
    const parsed = path.length > 0 ? schema.safeParse(withField(salvaged.value, path, stored)) : null;
    if (parsed?.success) salvaged.value = parsed.data;
    else if (isFields(stored) && isFields(fallback))
      for (const key of Object.keys(fallback)) restore([...path, key], stored[key], fallback[key]);
    else salvaged.badFields.push(path.join('.'));
  };
  restore([], migrated.value, defaults);
  return salvaged.value === defaults ? null : salvaged;
}

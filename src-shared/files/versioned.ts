import { z } from 'zod';
import { describeError, fail, type Result } from '../core/result';
import { type Message, message } from '../text/message';
import { checkFields } from './json';
import type { Migration } from './migrations';

export interface Versioned<Value> {
  migrations: readonly Migration[];
  /** Of the newest version alone. */
  schema: z.ZodType<Value>;
}

const headSchema = z.object({ version: z.int().min(1) });

export function newestVersion(migrations: readonly Migration[]): number {
  return migrations.length + 1;
}

/** What a file's JSON holds, brought up to date. One from a newer game fails with `file.newer`. */
export function readVersioned<Value>({ migrations, schema }: Versioned<Value>, json: unknown): Result<Value, Message> {
  const head = checkFields(headSchema, json);
  if (!head.ok) {
    // It may be some other kind of file, and the whole schema tells that better.
    const whole = checkFields(schema, json);
    return whole.ok ? head : whole;
  }
  const [{ version }, newest] = [head.value, newestVersion(migrations)];
  if (version > newest) return fail(message('file.newer', { version, max: newest }));
  let stored = json as Record<string, unknown>;
  try {
    for (const migrate of migrations.slice(version - 1)) stored = migrate(stored);
  } catch (error) {
    return fail(message('file.badShape', { detail: describeError(error) }));
  }
  return checkFields(schema, { ...stored, version: newest });
}

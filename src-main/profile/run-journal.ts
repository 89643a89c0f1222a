import { gunzipSync, gzipSync } from 'node:zlib';
import { decode, encode } from '@msgpack/msgpack';
import { z } from 'zod';
import { BACKENDS, settingsSchema } from '@shared/bridge/settings';
import { PLACES } from '@shared/game/input';
import { stateSchema } from '@shared/game/snapshot';
import type { GameState } from '@shared/game/state';
import { runCreditSchema } from '@shared/progress/run-credit';
import { MAX_STEPS } from '@shared/replays/limits';
import type { Stretch } from '@shared/replays/recording';

// A run on disk is a journal: one line for each checkpoint, only ever appended to. Each line stands alone, so a crash in
// the middle of a write costs that line and no more. The format is described in docs/saved-runs.md.

export const JOURNAL_VERSION = 2;
const MAX_ENTRY_BYTES = 16 * 1024 * 1024;

const count = z.int().min(0).max(0xffff_ffff);
const id = z.string().regex(/^[\w-]{1,40}$/);
/** The terms may hold a whole park, so the entry has them once, in its last state. */
const bareState = z.looseObject({});

const checkpointSchema = z.object({
  runId: count,
  dateMs: z.number(),
  /** The save that the run pays into, and whether it was played under `--dev`. */
  owner: z.object({ save: z.string(), dev: z.boolean() }),
  /** Null for a solo run. */
  backend: z.enum(BACKENDS).nullable(),
  table: z.object({
    id: count,
    secret: count,
    epoch: count,
    code: z.string().max(64),
    settings: settingsSchema,
    series: z.object({ run: count, crowns: z.array(z.object({ id, count })), champion: id.nullable() }),
    others: z.array(z.object({ id, address: z.string().max(64).nullable() })),
    holders: z.array(id.nullable()).length(PLACES),
  }),
  place: count.max(PLACES - 1),
  credit: runCreditSchema,
  replay: z.object({
    file: z.string().nullable(),
    dateMs: z.number(),
    players: z.array(z.object({ name: z.string(), cosmetics: z.array(z.string()) }).nullable()).length(PLACES),
  }),
  state: stateSchema,
});
/** All that is needed to go on with a run, but for its replay so far. */
export type Checkpoint = Omit<z.infer<typeof checkpointSchema>, 'state'> & { state: GameState };

const stretchSchema = z
  .object({ from: bareState, jumps: z.boolean(), inputs: z.array(z.int()), frames: z.array(count).max(MAX_STEPS) })
  .refine(({ inputs, frames }) => inputs.length === frames.length * PLACES);
const entrySchema = z.object({ serial: count, checkpoint: checkpointSchema, stretches: z.array(stretchSchema) });

/** Format 1 had no lobby setting for the rules, since there were only Classic's. */
const entrySchema1 = entrySchema.extend({
  checkpoint: checkpointSchema.extend({
    table: checkpointSchema.shape.table.extend({
      settings: settingsSchema.extend({ rules: settingsSchema.shape.rules.default('classic') }),
    }),
  }),
});
const ENTRY_SCHEMAS = new Map<string | undefined, z.ZodType<z.infer<typeof entrySchema>>>([
  ['1', entrySchema1],
  [String(JOURNAL_VERSION), entrySchema],
]);

export interface Entry {
  /** Counts the journal's entries, so that a lost one is noticed. */
  serial: number;
  checkpoint: Checkpoint;
  /** The steps since the entry before. */
  stretches: Stretch[];
}

export function writeEntry({ serial, checkpoint, stretches }: Entry): string {
  const bare = stretches.map((stretch) => ({ ...stretch, from: { ...stretch.from, terms: null } }));
  // Gzip, for its checksum.
  const packed = gzipSync(encode({ serial, checkpoint, stretches: bare }), { level: 1 });
  return `${JOURNAL_VERSION} ${packed.toString('base64')}`;
}

/** Null for a line that is cut short, damaged, or from a newer version. */
export function readEntry(line: string): Entry | null {
  const [version, text = ''] = line.trim().split(' ');
  const schema = ENTRY_SCHEMAS.get(version);
  if (!schema) return null;
  try {
    const bytes = gunzipSync(Buffer.from(text, 'base64'), { maxOutputLength: MAX_ENTRY_BYTES });
    const { serial, checkpoint, stretches } = schema.parse(decode(bytes));
    const { terms } = checkpoint.state;
    const whole = stretches.map((stretch) => ({ ...stretch, from: stateSchema.parse({ ...stretch.from, terms }) }));
    return { serial, checkpoint, stretches: whole };
  } catch {
    return null;
  }
}

/** The steps of all these lines. Where one is lost, the next begins with a jump, as after a rejoin. */
export function stretchesIn(lines: string[]): Stretch[] {
  const entries = lines.flatMap((line) => readEntry(line) ?? []);
  return entries.flatMap(({ serial, stretches }, index) => {
    const follows = entries[index - 1]?.serial === serial - 1;
    return stretches.map((stretch, at) => (at === 0 && !follows ? { ...stretch, jumps: true } : stretch));
  });
}

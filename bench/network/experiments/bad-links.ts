import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';

const PROGRAM = fileURLToPath(new URL('../../../tests/links/cli.ts', import.meta.url));

const caseSchema = z.object({
  on: z.enum(['nobody', 'guest', 'host']),
  link: z.string(),
  pace: z.number(),
  stalled: z.number(),
  hitLateMs: z.object({ median: z.number(), p95: z.number() }),
  ownSwings: z.object({ turns: z.number(), wellTimed: z.number(), kept: z.number() }),
  botTakeovers: z.number(),
  hostChanges: z.number(),
  desyncs: z.literal(0),
});
export type LinkCase = z.infer<typeof caseSchema>;

/** These are measured in virtual time, by the tests' simulator, which prints its own table. */
export function badLinks(): LinkCase[] {
  const json = execFileSync(process.execPath, ['--import', 'tsx', PROGRAM], { encoding: 'utf8' });
  return z.array(caseSchema).parse(JSON.parse(json));
}

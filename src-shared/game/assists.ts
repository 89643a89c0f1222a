import { z } from 'zod';

/** A player may use these on any difficulty. They are part of the run's state, so that every peer applies them. */
export const assistsSchema = z.object({ wideWindows: z.boolean(), autoRun: z.boolean(), noDraftTimer: z.boolean() });
export type Assists = z.infer<typeof assistsSchema>;

/** As the value of an `assist` input. */
export function packAssists({ wideWindows, autoRun, noDraftTimer }: Assists): number {
  return Number(wideWindows) | (Number(autoRun) << 1) | (Number(noDraftTimer) << 2);
}

export function unpackAssists(bits: number): Assists {
  return { wideWindows: (bits & 1) !== 0, autoRun: (bits & 2) !== 0, noDraftTimer: (bits & 4) !== 0 };
}

export const NO_ASSISTS = unpackAssists(0);

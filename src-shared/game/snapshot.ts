import { decode, encode } from '@msgpack/msgpack';
import { z } from 'zod';
import { GRADES } from './content/difficulties';
import { PLACES } from './input';
import { BONUSES, type GameState, OUTCOMES, PHASES } from './state';
import { batterSchema, termsSchema } from './terms';

export const MAX_SNAPSHOT_BYTES = 4096;

const count = z.int().min(0);
const place = count.max(PLACES - 1);
const bounded = z.number().min(-10_000).max(10_000);
const point = z.object({ x: bounded, y: bounded });
const point3 = point.extend({ z: bounded });
const moment = z.number();

const player = point.extend({
  batter: batterSchema,
  bot: z.boolean(),
  velocity: point,
  dashesLeft: count,
  dash: z.object({ untilFrame: count, bearingDeg: bounded }).nullable(),
  flag: point.nullable(),
  swungAt: moment.nullable(),
  cheeredAt: moment.nullable(),
  points: count,
  homers: count,
  relays: count,
  perfects: count,
});

const swing = z.object({ place, moment, errorMs: bounded });

const leg = z.object({
  kind: z.enum(['pitch', 'flight', 'relay']),
  from: point3,
  to: point3,
  start: moment,
  arrival: moment,
  launch: z
    .object({ exitMph: bounded, launchDeg: bounded, sprayDeg: bounded, hand: bounded, headingDeg: bounded })
    .nullable(),
  hitter: place.nullable(),
  attempt: swing.extend({ grade: z.enum([...GRADES, 'miss', 'out-of-reach']) }).nullable(),
});

const tally = z.object({
  outcome: z.enum(OUTCOMES),
  feet: count,
  bonuses: z.array(z.object({ kind: z.enum(BONUSES), place: place.nullable(), add: bounded, times: bounded })),
  mult: z.number(),
  points: count,
  sign: count.nullable(),
});

const stateSchema = z
  .object({
    terms: termsSchema,
    frame: count,
    phase: z.enum(PHASES),
    phaseFrame: count,
    pause: z.object({ by: place, stopFrame: count, countdown: count.min(1).nullable() }).nullable(),
    players: z.array(player).length(PLACES),
    inning: z.object({
      number: count.min(1),
      thrown: count,
      outs: count,
      score: count,
      target: count,
      stage: z.enum(['regular', 'gold', 'extra']),
      left: count,
    }),
    pitch: z.object({
      serial: count,
      batter: place,
      gold: z.boolean(),
      aimDeg: bounded,
      leg: leg.nullable(),
      touches: z.array(swing.extend({ grade: z.enum(GRADES), feet: count })).max(PLACES),
      landing: point.nullable(),
      homer: z.boolean(),
      over: z.boolean(),
      tally: tally.nullable(),
    }),
    score: count,
    tokens: count,
    bestPitch: count,
    circuits: count,
    result: z.enum(['won', 'lost']).nullable(),
  })
  .refine(({ inning, terms }) => inning.number <= terms.innings) satisfies z.ZodType<GameState>;

export function snapshotOf(state: GameState): Uint8Array {
  return encode(state).slice();
}

/** The state in a snapshot, or null if the bytes are not one. */
export function restoreSnapshot(bytes: Uint8Array): GameState | null {
  if (bytes.length > MAX_SNAPSHOT_BYTES) return null;
  try {
    return stateSchema.parse(decode(bytes, { maxArrayLength: MAX_SNAPSHOT_BYTES }));
  } catch {
    return null;
  }
}

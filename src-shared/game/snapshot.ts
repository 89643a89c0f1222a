import { decode, encode } from '@msgpack/msgpack';
import { deflateSync, inflateSync } from 'fflate';
import { z } from 'zod';
import { MAX_PACKED_LENGTH } from '../parks/packed';
import { assistsSchema } from './assists';
import { BOSS_IDS } from './content/bosses';
import { DIFFICULTY_IDS, GRADES } from './content/difficulties';
import { DELIVERY_IDS, PITCHER_IDS } from './content/pitchers';
import { SPOT_RULE_IDS } from './content/spot-rules';
import { SPOT_KINDS } from './content/spots';
import { PLACES } from './input';
import { rulesetOf } from './rules';
import { BONUSES, type GameState, OUTCOMES, PHASES } from './state';
import { batterSchema, heldPerkSchema, perkSchema, termsSchema } from './terms';
import { MAX_PINGS, SPOT_DEAL } from './tuning';

/** On a built-in park. A handmade one adds its own packed size. */
export const MAX_STATE_BYTES = 4096;
export const MAX_SNAPSHOT_BYTES = MAX_STATE_BYTES + MAX_PACKED_LENGTH;
/** Each of the crew twice, a second touch from every spot, and a ride to every spot and one more. */
const MAX_TOUCHES = 2 * PLACES + 2 * SPOT_DEAL.most;
const MAX_UNPACKED_BYTES = 32_768 + MAX_PACKED_LENGTH;

const count = z.int().min(0);
const place = count.max(PLACES - 1);
const bounded = z.number().min(-10_000).max(10_000);
const point = z.object({ x: bounded, y: bounded });
const point3 = point.extend({ z: bounded });
const moment = z.number();
const delivery = z.enum(DELIVERY_IDS);

const player = point.extend({
  batter: batterSchema,
  bot: z.boolean(),
  velocity: point,
  dashesLeft: count,
  dash: z.object({ untilFrame: count, bearingDeg: bounded, flung: z.boolean() }).nullable(),
  flag: point.nullable(),
  swungAt: moment.nullable(),
  cheeredAt: moment.nullable(),
  assists: assistsSchema,
  perks: z.array(heldPerkSchema),
  hand: z.object({ cards: z.array(perkSchema), picked: count.nullable() }).nullable(),
  rerollsLeft: count,
  freeOutsUsed: count,
  points: count,
  homers: count,
  relays: count,
  perfects: count,
  rescues: count,
  flags: count,
  signs: count,
  longestFt: count,
});

const swing = z.object({ place, moment, errorMs: bounded });

const leg = z.object({
  kind: z.enum(['pitch', 'flight', 'relay']),
  from: point3,
  to: point3,
  start: moment,
  arrival: moment,
  delivery: delivery.nullable(),
  launch: z
    .object({
      exitMph: bounded,
      launchDeg: bounded,
      sprayDeg: bounded,
      hand: bounded,
      headingDeg: bounded,
      gustMph: bounded,
    })
    .nullable(),
  hitter: place.nullable(),
  attempt: swing.extend({ grade: z.enum([...GRADES, 'miss', 'out-of-reach']) }).nullable(),
});

const tally = z.object({
  outcome: z.enum(OUTCOMES),
  feet: count,
  bonuses: z.array(
    z.object({
      kind: z.enum([...BONUSES, ...SPOT_KINDS, ...SPOT_RULE_IDS, ...BOSS_IDS]).or(perkSchema),
      place: place.nullable(),
      feet: count,
      add: bounded,
      times: bounded,
      echo: z.boolean(),
    }),
  ),
  mult: z.number(),
  points: count,
  sign: count.nullable(),
});

const spotIndex = count.max(SPOT_DEAL.most - 1);

const routes = z
  .object({
    turn: count,
    rule: z.enum(SPOT_RULE_IDS).nullable(),
    boss: z.enum(BOSS_IDS).nullable(),
    spots: z
      .array(point.extend({ kind: z.enum(SPOT_KINDS), lit: z.boolean(), featured: z.boolean() }))
      .max(SPOT_DEAL.most),
    pings: z.array(spotIndex).max(MAX_PINGS),
    shots: z.array(z.object({ kind: z.enum(['hit', 'bobble', 'ride']), to: point, spots: z.array(spotIndex) })),
    aimFt: bounded.nullable(),
    onTheRun: z.boolean(),
    ready: z.array(place).nullable(),
    towed: z.array(place),
    players: z
      .array(
        z.object({
          level: z.enum(DIFFICULTY_IDS).nullable(),
          swings: count,
          poorSwings: count,
          spots: count,
          saves: count,
          rides: count,
        }),
      )
      .length(PLACES),
  })
  .refine(({ spots, pings, shots }) =>
    [...pings, ...shots.flatMap((shot) => shot.spots)].every((index) => index < spots.length),
  );

export const stateSchema = z
  .object({
    terms: termsSchema,
    frame: count,
    phase: z.enum(PHASES),
    phaseFrame: count,
    pause: z.object({ by: place, stopFrame: count, countdown: count.min(1).nullable() }).nullable(),
    players: z.array(player).length(PLACES),
    inning: z.object({
      number: count.min(1),
      pitcher: z.enum(PITCHER_IDS),
      thrown: count,
      outs: count,
      score: count,
      target: count,
      stage: z.enum(['regular', 'gold', 'extra']),
      left: count,
      lesson: z.object({ stepDone: z.boolean(), retries: count, skipped: count }).optional(),
    }),
    pitch: z.object({
      serial: count,
      batter: place,
      gold: z.boolean(),
      delivery,
      gustMph: bounded,
      ping: place.nullable(),
      aimDeg: bounded,
      leg: leg.nullable(),
      touches: z.array(swing.extend({ grade: z.enum(GRADES), feet: count })).max(MAX_TOUCHES),
      landing: point.nullable(),
      homer: z.boolean(),
      over: z.boolean(),
      rescuer: place.nullable(),
      out: z.enum(['counted', 'free']).nullable(),
      tally: tally.nullable(),
    }),
    score: count,
    tokens: count,
    bestPitch: count,
    circuits: count,
    streak: count,
    drillErrorsMs: z.array(bounded),
    result: z.enum(['won', 'lost']).nullable(),
    routes: routes.optional(),
  })
  .refine(({ inning, terms }) => terms.endless !== undefined || inning.number <= terms.innings)
  .refine(
    (state) => (state.routes !== undefined) === (rulesetOf(state.terms).id === 'routes'),
  ) satisfies z.ZodType<GameState>;

export function snapshotOf(state: GameState): Uint8Array {
  return deflateSync(encode(state), { level: 1, mem: 0 });
}

/** The state in a snapshot, or null if the bytes are not one. */
export function restoreSnapshot(bytes: Uint8Array): GameState | null {
  if (bytes.length > MAX_SNAPSHOT_BYTES) return null;
  try {
    // What does not fit in `out` is cut off, and then fails to decode.
    const unpacked = inflateSync(bytes, { out: new Uint8Array(MAX_UNPACKED_BYTES) });
    return stateSchema.parse(decode(unpacked, { maxArrayLength: MAX_STATE_BYTES }));
  } catch {
    return null;
  }
}

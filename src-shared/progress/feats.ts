import { saverOf } from '../game/route-scoring';
import type { Bonus, GameState } from '../game/state';

// What goals ask of a run under Routes. They are the whole crew's doing, and count for everyone who played that pitch.

/** The number of spots that a plan must have for following it to count. */
const PLAN_SPOTS = 3;
export const LONG_RELAY_FT = 130;
export const SHORT_RELAY_FT = 70;

type Measure = (state: GameState) => number;

function spotsFired({ routes }: GameState): number[] {
  return routes?.shots.flatMap(({ spots }) => spots) ?? [];
}

function paid(kind: Bonus['kind']): Measure {
  return ({ pitch }) => pitch.tally?.bonuses.filter((bonus) => bonus.kind === kind && !bonus.echo).length ?? 0;
}

function relaysIntoSpots(fits: (feet: number) => boolean): Measure {
  return ({ routes, pitch }) =>
    pitch.touches.filter(({ feet }, index) => index > 0 && fits(feet) && routes?.shots[index]?.spots.length).length;
}

function followedPlan(state: GameState): boolean {
  const [plan, fired] = [state.routes?.pings.slice(0, PLAN_SPOTS) ?? [], spotsFired(state)];
  return plan.length === PLAN_SPOTS && plan.every((spot) => fired.includes(spot));
}

/** Added up over a career. Each is given the state at a pitch's tally. */
const PITCH_COUNTS = {
  spots: (state) => spotsFired(state).length,
  saves: (state) => Number(saverOf(state) !== undefined),
  rides: paid('ride'),
  busts: ({ pitch }) => Number(pitch.tally?.outcome === 'bust'),
  plans: (state) => Number(followedPlan(state)),
  dunks: paid('dunk-tank'),
  cars: paid('parked-car'),
  updrafts: paid('updraft'),
  sequences: paid('sequence'),
  longRelays: relaysIntoSpots((feet) => feet >= LONG_RELAY_FT),
  shortRelays: relaysIntoSpots((feet) => feet <= SHORT_RELAY_FT),
} satisfies Record<string, Measure>;

/** The most in one ball, if it scored. */
const PITCH_BESTS = {
  ballSpots: (state) => spotsFired(state).length,
  ballRides: paid('ride'),
} satisfies Record<string, Measure>;

type PitchCount = keyof typeof PITCH_COUNTS;
type PitchBest = keyof typeof PITCH_BESTS;

/** `gifts` are cards handed to a friend, and `bosses` the innings won against one. */
export const FEAT_COUNTS = [...(Object.keys(PITCH_COUNTS) as PitchCount[]), 'gifts', 'bosses'] as const;
export type FeatCount = (typeof FEAT_COUNTS)[number];
/** `endless` is the furthest endless inning reached. */
export const FEAT_BESTS = [...(Object.keys(PITCH_BESTS) as PitchBest[]), 'endless'] as const;
export type FeatBest = (typeof FEAT_BESTS)[number];

/** One person's, in one run. Those at zero are left out. */
export type Feats = Record<string, number>;

export function withPitchFeats(feats: Feats, state: GameState): Feats {
  const counts = Object.entries<Measure>(PITCH_COUNTS).map(
    ([id, measure]) => [id, (feats[id] ?? 0) + measure(state)] as const,
  );
  const bests = Object.entries<Measure>(state.pitch.tally?.points ? PITCH_BESTS : {}).map(
    ([id, measure]) => [id, Math.max(feats[id] ?? 0, measure(state))] as const,
  );
  return { ...feats, ...Object.fromEntries([...counts, ...bests].filter(([, value]) => value > 0)) };
}

import { type Blueprint, blueprintSchema } from '../../parks/blueprint';
import { parkFileSchema } from '../../parks/park-file';
import { type Layout, layoutOf } from '../layout';
import type { DifficultyId } from './difficulties';
import harbor from './parks/harbor.park.json' with { type: 'json' };
import mesa from './parks/mesa.park.json' with { type: 'json' };
import moon from './parks/moon.park.json' with { type: 'json' };
import neon from './parks/neon.park.json' with { type: 'json' };
import sandlot from './parks/sandlot.park.json' with { type: 'json' };

/** What a run goes by, besides the park's layout. A handmade park's is worked out by `estimateTargets`. */
export interface Targets {
  /** A long home run here, for the Tape Measure. */
  markFt: number;
  /** Scales each difficulty's targets, so that its intended team wins as often here as anywhere. */
  targetScale: Record<DifficultyId, number>;
}

export type Park = Layout & Targets;

/** In the order that they are unlocked. Their targets are tuned with `npm run balance`. */
const ALL = {
  sandlot: { file: sandlot, markFt: 360, targetScale: { rookie: 1, pro: 1, legend: 1 } },
  harbor: { file: harbor, markFt: 365, targetScale: { rookie: 1.09, pro: 1.29, legend: 1.18 } },
  mesa: { file: mesa, markFt: 390, targetScale: { rookie: 0.97, pro: 1.02, legend: 1 } },
  neon: { file: neon, markFt: 365, targetScale: { rookie: 1.04, pro: 1.07, legend: 1.1 } },
  moon: { file: moon, markFt: 612, targetScale: { rookie: 1.25, pro: 1.44, legend: 1.47 } },
} satisfies Record<string, Targets & { file: unknown }>;

export type ParkId = keyof typeof ALL;
export const PARK_IDS = Object.keys(ALL) as ParkId[];

function forEachPark<Value>(make: (id: ParkId) => Value): Record<ParkId, Value> {
  return Object.fromEntries(PARK_IDS.map((id) => [id, make(id)])) as Record<ParkId, Value>;
}

export const BLUEPRINTS = forEachPark((id): Blueprint =>
  blueprintSchema.strip().parse(parkFileSchema.parse(ALL[id].file)),
);
export const PARKS = forEachPark((id): Park => {
  const { markFt, targetScale } = ALL[id];
  return { ...layoutOf(BLUEPRINTS[id]), markFt, targetScale };
});

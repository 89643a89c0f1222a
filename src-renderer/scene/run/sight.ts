import type { PerspectiveCamera } from 'three';
import { along, HOME, type Point } from '@shared/core/geometry';
import { hitAtBat } from '@shared/game/contact';
import { type Outfit, PLAIN_OUTFIT } from '@shared/game/content/cosmetics';
import type { Park } from '@shared/game/content/parks';
import { carryFt } from '@shared/game/flight';
import { parkOf } from '@shared/game/park';
import type { GameState } from '@shared/game/state';
import { airWith } from '@shared/game/twists';
import type { DrawnBall } from '../timing/ball-track';

/** All that one drawn frame of a run is made from. */
export interface Sight {
  /** The predicted state. */
  state: GameState;
  confirmed: GameState;
  park: Park;
  place: number | null;
  /** By place. */
  outfits: readonly Outfit[];
  moment: number;
  ball: DrawnBall | null;
  /** Where a Perfect would come down, until the ball is hit. */
  aimSpot: Point | null;
  /** Whether the camera is the batter's. Watchers share it. */
  fromPlate: boolean;
  camera: PerspectiveCamera;
  seconds: number;
  elapsedSeconds: number;
  /** The player has asked for less motion. */
  calm: boolean;
}

export function outfitAt({ outfits }: Pick<Sight, 'outfits'>, place: number): Outfit {
  return outfits[place] ?? PLAIN_OUTFIT;
}

/** Flying a ball is too slow to repeat for every frame, so the last answer is kept. */
let carry = { key: '', feet: 0 };

export function aimSpotOf(state: GameState): Point | null {
  const { pitch, terms } = state;
  if (pitch.touches.length > 0 || state.phase === 'tally') return null;
  const hit = hitAtBat(state, 0);
  const key = [terms.park, pitch.gustMph, hit.exitMph, hit.hand, Math.round(pitch.aimDeg)].join();
  if (key !== carry.key) carry = { key, feet: carryFt(hit, airWith(parkOf(terms.park), pitch.gustMph)) };
  return along(HOME, pitch.aimDeg, carry.feet);
}

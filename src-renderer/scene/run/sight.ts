import type { PerspectiveCamera, Vector3 } from 'three';
import type { Point } from '@shared/core/geometry';
import { type Outfit, PLAIN_OUTFIT } from '@shared/game/content/cosmetics';
import type { Park } from '@shared/game/content/parks';
import type { GameState } from '@shared/game/state';
import type { DrawnBall } from '../timing/ball-track';

/** All that one drawn frame of a run is made from. */
export interface Sight {
  /** The predicted state. */
  state: GameState;
  confirmed: GameState;
  park: Park;
  place: number | null;
  /** Everyone who plays on this machine. On a couch, `place` is whichever of them the view follows. */
  ownPlaces: readonly number[];
  /** By place. */
  outfits: readonly Outfit[];
  moment: number;
  ball: DrawnBall | null;
  /** Where a Perfect would come down, until the ball is hit. */
  aimSpot: Point | null;
  /** Whether the camera is the batter's. Watchers share it. */
  fromPlate: boolean;
  /** The batter's camera has left the plate to look over the plaza. */
  surveying: boolean;
  camera: PerspectiveCamera;
  /** Where the ball is seen from: the inset's camera while that has it. */
  eye: Vector3;
  seconds: number;
  elapsedSeconds: number;
  /** The player has asked for less motion. */
  calm: boolean;
  /** It is the replay of the best ball, which has its own camera and no aids. */
  cinematic: boolean;
}

export function outfitAt({ outfits }: Pick<Sight, 'outfits'>, place: number): Outfit {
  return outfits[place] ?? PLAIN_OUTFIT;
}

const LEAST_OVERHEAD_FT = 20;

/** From as low as the plate, the plaza's labels and markings would lie over the wall, its numbers and the pitch. */
export function isOverhead({ camera }: Pick<Sight, 'camera'>): boolean {
  return camera.position.y > LEAST_OVERHEAD_FT;
}

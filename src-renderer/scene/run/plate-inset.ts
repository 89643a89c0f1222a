import { PerspectiveCamera, Vector3 } from 'three';
import type { GameState } from '@shared/game/state';
import type { Inset } from '../painter';
import { applyShot, type Shot } from '../shots';
import type { DrawnBall } from '../timing/ball-track';

const SHOT: Shot = { position: new Vector3(0, 8, 24), target: new Vector3(0, -1, -60), fovDeg: 26 };
/** In shares of the viewport's height. It takes the room that the route map gives up for the pitch, or else the corner. */
const BOX = { height: 0.29, aspect: 1.36, left: 0.022, top: { overMap: 0.27, inCorner: 0.6 } };
/** It stays for this share of the first flight, to show the ball leave the bat. */
const FOLLOW_THROUGH = 0.16;

export function showsPlate({ phase }: GameState, ball: DrawnBall | null): boolean {
  return phase === 'windup' || phase === 'pitch' || (ball?.leg.kind === 'flight' && ball.share < FOLLOW_THROUGH);
}

/** The pitch and the swing, for a fielder, whose own camera has its back to them. */
export class PlateInset {
  private readonly camera = new PerspectiveCamera(SHOT.fovDeg, BOX.aspect, 4, 6000);

  constructor() {
    applyShot(this.camera, SHOT);
  }

  within({ routes }: GameState, viewportAspect: number): Inset {
    const { height, aspect, left, top } = BOX;
    const [x, width] = [left / viewportAspect, (height * aspect) / viewportAspect];
    return { camera: this.camera, rect: { x, y: routes ? top.overMap : top.inCorner, width, height } };
  }
}

import { PerspectiveCamera, Vector3 } from 'three';
import type { GameState } from '@shared/game/state';
import type { Inset } from '../painter';
import { applyShot, type Rect, type Shot } from '../shots';
import type { DrawnBall } from '../timing/ball-track';

const SHOT: Shot = { position: new Vector3(0, 8, 24), target: new Vector3(0, -1, -60), fovDeg: 26 };
/** In shares of the viewport's height. It takes the room that the route map gives up for the pitch, or else the corner. */
const BOX = { height: 0.29, aspect: 1.36, left: 0.022, top: { overMap: 0.27, inCorner: 0.6 } };
/** Both in shares of the viewport's height. With less room than this, the inset is left out. */
const [LEAST_HEIGHT, GAP] = [0.12, 0.012];
/** It stays for this share of the first flight, to show the ball leave the bat. */
const FOLLOW_THROUGH = 0.16;

export function showsPlate({ phase }: GameState, ball: DrawnBall | null): boolean {
  return phase === 'windup' || phase === 'pitch' || (ball?.leg.kind === 'flight' && ball.share < FOLLOW_THROUGH);
}

/** Moves the inset down, and shrinks it, to fit between the HUD's panels above and below it. Those are in pixels. */
export function fitBetween(
  inset: Inset,
  panels: readonly Rect[],
  viewport: Pick<Rect, 'width' | 'height'>,
): Inset | null {
  const { x, y, width, height } = inset.rect;
  const spans = panels
    .filter((panel) => panel.x < (x + width) * viewport.width)
    .map((panel) => ({ top: panel.y / viewport.height, bottom: (panel.y + panel.height) / viewport.height }));
  const top = Math.max(y, ...spans.filter((span) => span.top < y).map((span) => span.bottom + GAP));
  const bottom = Math.min(top + height, ...spans.filter((span) => span.top >= y).map((span) => span.top - GAP));
  if (bottom - top < LEAST_HEIGHT) return null;
  return { ...inset, rect: { x, y: top, width: (width * (bottom - top)) / height, height: bottom - top } };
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

import type { PerspectiveCamera } from 'three';
import { clamp } from '@shared/core/geometry';
import type { Layout } from '@shared/game/layout';
import { outlineOf } from '@shared/parks/placing';
import { applyShot, frame, mixShots, type Shot } from '../shots';
import { approach, toScene } from '../space';
import { PANEL_SHARE, type Sketch } from './sketch';

const TILT_DEG = 50;
/** The share of the viewport that the park may fill, each way from the middle of what the panels leave. */
const ROOM = { across: 0.72, up: 0.76 };
const BEHIND_HOME_FT = 25;
const ZOOM = { min: 0.5, max: 12 };
const FOLLOW_PER_SECOND = 9;

function wantedShot(park: Layout, view: Sketch['camera'], aspect: number): Shot {
  const outline = [...outlineOf(park), { x: 0, y: -BEHIND_HOME_FT }].map((spot) => toScene(spot));
  const whole = frame(outline, TILT_DEG, aspect, ROOM);
  if (!view) return whole;
  const target = toScene(view.focus, 0);
  const back = whole.position.sub(whole.target).divideScalar(clamp(view.zoom, ZOOM.min, ZOOM.max));
  return { position: back.add(target), target };
}

/** The editor's camera, high behind home plate. It shifts the viewport, and so keeps the park square beside the panels. */
export class Overview {
  private shot: Shot | null = null;

  constructor(private readonly camera: PerspectiveCamera) {}

  update(park: Layout, view: Sketch['camera'], elapsedSeconds: number, calm: boolean): void {
    const { camera } = this;
    const wanted = wantedShot(park, view, camera.aspect);
    this.shot = this.shot && !calm ? mixShots(this.shot, wanted, approach(FOLLOW_PER_SECOND, elapsedSeconds)) : wanted;
    camera.setViewOffset(camera.aspect, 1, (-camera.aspect * PANEL_SHARE) / 2, 0, camera.aspect, 1);
    applyShot(camera, this.shot);
  }

  leave(): void {
    if (this.shot) this.camera.clearViewOffset();
    this.shot = null;
  }
}

import { BufferAttribute, type BufferGeometry } from 'three';
import { distance, type Point } from '@shared/core/geometry';
import type { Layout, Placed } from '@shared/game/layout';
import { GEYSER } from '@shared/game/tuning';
import type { PlotRun } from '../kit';

/** Whether a piece of scenery may stand, given the objects in the park. */
export type Plot = (park: Layout) => boolean;

/** How far a spot is from all the ground that an object covers as it sways. */
export function gapFt({ x, y, radiusFt, sway }: Placed<unknown>, spot: Point): number {
  const [across, deep] = [Math.max(0, Math.abs(spot.x - x) - (sway?.feet ?? 0)), spot.y - y];
  return Math.sqrt(across * across + deep * deep) - radiusFt;
}

/** Whether a spot keeps this far from every object. */
export function isClear({ signs, props, geysers, spots }: Layout, spot: Point, marginFt: number): boolean {
  const isAway = (object: Placed<unknown>): boolean => gapFt(object, spot) > marginFt;
  return (
    signs.every(isAway) &&
    props.every(isAway) &&
    spots.every(isAway) &&
    geysers.every((geyser) => distance(geyser, spot) > GEYSER.radiusFt * 2 + marginFt)
  );
}

interface Piece extends PlotRun {
  attribute: BufferAttribute;
  positions: ArrayLike<number>;
  standing: boolean;
}

/** Takes scenery out of the way of a park's objects, and puts it back, by shrinking its faces to nothing in place. */
export class Plots {
  private readonly pieces: Piece[] = [];

  constructor(private readonly plots: readonly Plot[]) {}

  /** Takes charge of a geometry that a `Kit` made. */
  tend(geometry: BufferGeometry): BufferGeometry {
    const attribute = geometry.getAttribute('position');
    if (!(attribute instanceof BufferAttribute)) throw new Error('Scenery must have positions of its own');
    geometry.computeBoundingSphere();
    for (const run of geometry.userData.plots as PlotRun[]) {
      this.pieces.push({ ...run, attribute, positions: attribute.array.slice(run.from, run.to), standing: true });
    }
    return geometry;
  }

  clearFor(park: Layout): void {
    const standing = this.plots.map((mayStand) => mayStand(park));
    for (const piece of this.pieces) {
      const { attribute, plot, from, to } = piece;
      if (piece.standing === standing[plot]) continue;
      piece.standing = !piece.standing;
      if (piece.standing) attribute.array.set(piece.positions, from);
      else attribute.array.fill(0, from, to);
      attribute.needsUpdate = true;
    }
  }
}

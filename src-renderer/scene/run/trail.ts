import { BufferAttribute, BufferGeometry, Color, Vector3 } from 'three';
import { at } from '@shared/core/list';
import type { CosmeticId } from '@shared/game/content/cosmetics';
import { ACCENT, GOLD } from '../colours';
import { Decal } from '../decals';
import { worn } from '../figures/wardrobe';
import { TRAIL_LOOKS } from '../look/trails';
import { steps } from '../park/site';
import type { Sparks } from '../sparks';

const POINTS = 26;
/** Wound to face the eye. */
const QUAD = [0, 1, 2, 2, 1, 3];
const SHED_SECONDS = 0.07;

/** A strip of paired vertices. */
function stripGeometry(): BufferGeometry {
  return new BufferGeometry()
    .setIndex(steps(0, POINTS * 2 - 2, 2).flatMap((first) => QUAD.map((corner) => first + corner)))
    .setAttribute('position', new BufferAttribute(new Float32Array(POINTS * 2 * 3), 3))
    .setAttribute('color', new BufferAttribute(new Float32Array(POINTS * 2 * 4), 4));
}

/** The ribbon behind a ball, which faces the eye and fades toward its tail. */
export class Trail {
  readonly ribbon = new Decal(stripGeometry(), '#ffffff', 0.95, 5);
  private look = TRAIL_LOOKS['trail.plain'];
  private dressedAs = '';
  private sinceShedSeconds = 0;

  constructor(private readonly sparks: Sparks) {
    this.ribbon.frustumCulled = false;
  }

  dress(id: CosmeticId, plainColour: string): void {
    if (this.dressedAs === id + plainColour) return;
    this.dressedAs = id + plainColour;
    this.look = worn(TRAIL_LOOKS, id) ?? TRAIL_LOOKS['trail.plain'];
    const stops = this.look.colours.length > 0 ? this.look.colours : [plainColour];
    const colours = this.ribbon.geometry.getAttribute('color');
    for (let vertex = 0; vertex < POINTS * 2; vertex++) {
      const share = Math.floor(vertex / 2) / POINTS;
      const { r, g, b } = new Color(at(stops, Math.floor(share * stops.length)));
      colours.setXYZW(vertex, r, g, b, 1 - share ** (stops.length > 1 ? 5 : 2));
    }
    colours.needsUpdate = true;
  }

  /** `path` runs from the ball, at 0, to the tail, at 1. The ribbon keeps the ball's size on the screen. */
  lay(path: (share: number) => Vector3, eye: Vector3, ballFt: number): void {
    const { width, beads } = this.look;
    const positions = this.ribbon.geometry.getAttribute('position');
    const apparentSize = ballFt / path(0).distanceTo(eye);
    for (let index = 0; index < POINTS; index++) {
      const share = index / POINTS;
      const point = path(share);
      const heading = path(share + 1 / POINTS).sub(point);
      const view = point.clone().sub(eye);
      const taper = (1 - share) * (1 - 0.75 * Math.abs(Math.sin(share * beads * Math.PI)));
      const side = new Vector3()
        .crossVectors(heading, view)
        .setLength((view.length() * apparentSize * width * taper) / 2);
      positions.setXYZ(index * 2, point.x + side.x, point.y + side.y, point.z + side.z);
      positions.setXYZ(index * 2 + 1, point.x - side.x, point.y - side.y, point.z - side.z);
    }
    positions.needsUpdate = true;
  }

  /** From the second relay on, even a plain trail sheds embers, and more with each. */
  shed(from: Vector3, ballFt: number, elapsedSeconds: number, relays = 0): void {
    const colours = this.look.sparks.length === 0 && relays >= 2 ? [GOLD, ACCENT] : this.look.sparks;
    if (colours.length === 0 || (this.sinceShedSeconds += elapsedSeconds) < SHED_SECONDS) return;
    this.sinceShedSeconds = 0;
    this.sparks.burst({
      at: from.clone(),
      colours,
      count: 3 + relays,
      radiusFt: ballFt * (1.8 + relays * 0.4),
      sizeFt: ballFt * 0.3,
      seconds: 0.7,
    });
  }
}

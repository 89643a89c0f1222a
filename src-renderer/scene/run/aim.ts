import { BufferGeometry, CylinderGeometry, Float32BufferAttribute, Group } from 'three';
import { distance, HOME, type Point } from '@shared/core/geometry';
import { calledHitter, isLiningUp, relayFt } from '@shared/game/relay';
import { CREW } from '@shared/game/tuning';
import { CHALK } from '../colours';
import { Decal, overlay } from '../decals';
import { Kit } from '../kit';
import { seatStyle } from '../look/seats';
import { ringPiece, steps } from '../park/site';
import { toScene, yawOf } from '../space';
import type { Sight } from './sight';

const BEAM = { heightFt: 120, radiusFt: 5 };
/** As shares of the line's length. */
const BAT_LINE = { nearWidth: 0.002, farWidth: 0.028 };
/** A relay's arrowheads widen with its length only up to this. */
const WIDEST_RELAY_LINE_FT = 130;
const WHITE = '#ffffff';

/** Arrowheads along a line of length 1. They widen with distance, so they look even from the plate. */
function arrows(count: number, nearWidth: number, farWidth: number): BufferGeometry {
  const kit = new Kit();
  for (const y of steps(1.6 / count, 0.95, 1 / count)) {
    const [half, depth] = [(nearWidth + (farWidth - nearWidth) * y) / 2, 0.45 / count];
    for (const x of [-half, half]) {
      kit.flat(WHITE, [
        { x: 0, y: y + depth / 3 },
        { x, y: y - depth },
        { x, y: y - depth * 0.1 },
        { x: 0, y: y + depth * 1.2 },
      ]);
    }
  }
  return kit.geometry();
}

/** A faint strip under the arrowheads, which carries the line where they are too far off to see. */
function lane(): BufferGeometry {
  const kit = new Kit();
  const edge = (side: number): Point[] => [
    { x: (side * BAT_LINE.nearWidth) / 2, y: 0.01 },
    { x: (side * BAT_LINE.farWidth) / 2, y: 0.97 },
  ];
  kit.flat(WHITE, [...edge(-1), ...edge(1).reverse()]);
  return kit.geometry();
}

/** Dashed, to tell where a ball would land from the solid ring where one will. */
function reticle(): BufferGeometry {
  const kit = new Kit();
  for (const fromDeg of steps(0, 360, 30)) {
    kit.flat(WHITE, ringPiece(HOME, fromDeg, fromDeg + 19, CREW.reachFt - 1.8, CREW.reachFt));
  }
  return kit.geometry();
}

function beam(): BufferGeometry {
  const geometry = new CylinderGeometry(BEAM.radiusFt, BEAM.radiusFt, BEAM.heightFt, 8, 1, true);
  const positions = geometry.translate(0, BEAM.heightFt / 2, 0).getAttribute('position');
  const colours = steps(0, positions.count, 1).flatMap((index) => [1, 1, 1, positions.getY(index) > 1 ? 0 : 1]);
  return geometry.setAttribute('color', new Float32BufferAttribute(colours, 4));
}

/** Where the batter, or the hitter who is lining up a relay, would send a Perfect. Everyone sees it. */
export class Aim {
  readonly root = new Group();
  private readonly batLine = new Decal(arrows(24, BAT_LINE.nearWidth, BAT_LINE.farWidth), CHALK, 0.8, 1);
  private readonly relayLine = overlay(arrows(8, 0.08, 0.08), CHALK, 0.95, 1);
  private readonly reticle = overlay(reticle(), CHALK, 0.95, 1);
  private readonly beam = new Decal(beam(), CHALK, 0.95, 1);

  constructor() {
    const core = new Decal(beam(), CHALK, 1, 2);
    core.scale.set(0.4, 1, 0.4);
    this.beam.add(core);
    this.batLine.add(new Decal(lane(), CHALK, 0.3));
    this.root.add(this.batLine, this.relayLine, this.reticle, this.beam);
  }

  update({ state, aimSpot, fromPlate }: Sight): void {
    const { pitch } = state;
    const hitter = calledHitter(state);
    const relaying = hitter !== null && isLiningUp(state, hitter) && pitch.leg?.attempt?.grade !== 'miss';
    this.root.visible = relaying || aimSpot !== null;
    if (!this.root.visible) return;
    const place = hitter ?? pitch.batter;
    const from = relaying && pitch.leg ? pitch.leg.to : HOME;
    const feet = aimSpot ? distance(HOME, aimSpot) : relayFt(state, place, 'perfect', from);
    this.root.position.copy(toScene(from, 0));
    this.root.rotation.y = yawOf(pitch.aimDeg);
    this.relayLine.visible = relaying;
    this.batLine.visible = !relaying;
    this.reticle.visible = relaying || !fromPlate;
    this.beam.visible = !relaying && fromPlate;
    // Nothing may compete with the pitch for the batter's eye.
    this.batLine.material.opacity = fromPlate && state.phase !== 'set' && state.phase !== 'intro' ? 0.25 : 0.8;
    this.batLine.scale.setScalar(feet);
    this.relayLine.scale.set(Math.min(feet, WIDEST_RELAY_LINE_FT), 1, feet);
    for (const end of [this.reticle, this.beam]) end.position.z = -feet;
    for (const part of [this.batLine, this.relayLine, this.reticle, this.beam]) {
      part.colour.set(seatStyle(place).colour);
    }
  }
}

import { type BufferGeometry, Group, RingGeometry } from 'three';
import { along, HOME } from '@shared/core/geometry';
import { DIFFICULTIES } from '@shared/game/content/difficulties';
import { PLATE } from '@shared/game/flight';
import { calledHitter } from '@shared/game/relay';
import { mayStillHit } from '@shared/game/touches';
import type { Leg } from '@shared/game/state';
import { CREW, RELAY } from '@shared/game/tuning';
import { ACCENT, CHALK, GOLD, INK, WARNING } from '../colours';
import { Decal, groundRing, overlay, roundSides } from '../decals';
import { Kit } from '../kit';
import { Label } from '../labels/label';
import { steps } from '../park/site';
import { rideOf } from '../routes/plan-view';
import { SEAT_STYLES, type SeatStyle } from '../../styles/seats';
import { toScene } from '../space';
import type { Sight } from './sight';

/** Each shape as a polygon about the ring: its sides, its turn, and how far its corners reach, in ring radii. */
const OUTLINES: Record<SeatStyle['shape'], { sides: number; turn: number; reach: number }> = {
  circle: { sides: 48, turn: 0, reach: 1.3 },
  square: { sides: 4, turn: Math.PI / 4, reach: 1.7 },
  triangle: { sides: 3, turn: 0, reach: 2.3 },
  diamond: { sides: 4, turn: 0, reach: 1.7 },
};
/** The timing ring closes from this many times its final size. */
const OPEN_SCALE = 4;
const RELAY_CLOSING_FRAMES = RELAY.callFrames * 2;
const PLATE_RING_FT = 0.8;

/** 1 as the ball arrives. It shrinks at an even pace, so the eye can tell when that will be. */
function closingScale(leg: Leg, moment: number, frames: number): number {
  return 1 + ((OPEN_SCALE - 1) * Math.max(0, leg.arrival - moment)) / frames;
}

/** Edged in ink, so that it shows against dirt and grass alike. */
function plateRing(colour: string, widthFt: number): Group {
  const band = (spreadFt: number): RingGeometry =>
    new RingGeometry(PLATE_RING_FT - spreadFt, PLATE_RING_FT + spreadFt, roundSides());
  return new Group().add(
    new Decal(band(widthFt * 0.85), INK, 0.6, 0, 'front'),
    new Decal(band(widthFt / 2), colour, 1, 1, 'front'),
  );
}

/** Teeth about the landing ring, so that a ride differs by shape as well as by colour. */
function sunburst(outerFt: number): BufferGeometry {
  const kit = new Kit();
  for (const tipDeg of steps(0, 360, 30)) {
    const [left, right] = [along(HOME, tipDeg - 15, outerFt * 0.62), along(HOME, tipDeg + 15, outerFt * 0.62)];
    kit.flat('#ffffff', [HOME, left, along(HOME, tipDeg, outerFt), right]);
  }
  return kit.geometry();
}

/** The landing ring, and the timing rings that close on it and on the plate. */
export class Rings {
  readonly root = new Group();
  private readonly landing = new Group();
  private readonly plate = new Group();
  private readonly fill = overlay(groundRing(0, CREW.reachFt), INK, 0.4, 2);
  private readonly closing = overlay(groundRing(CREW.reachFt - 1, CREW.reachFt + 0.2), CHALK, 1, 4);
  private readonly ride = overlay(sunburst(CREW.reachFt * 2.4), GOLD, 0.95, 0.5);
  private readonly plateClosing = plateRing(ACCENT, 0.07);
  private readonly calls = SEAT_STYLES.map(({ shape, colour }, place) => {
    const { sides, turn, reach } = OUTLINES[shape];
    const badge = new Label('call', [{ seat: place }]);
    badge.position.z = CREW.reachFt * 1.3;
    return new Group().add(overlay(groundRing(0, CREW.reachFt * reach, sides, turn), colour, 0.9, 1), badge);
  });

  constructor() {
    this.landing.add(this.fill, overlay(groundRing(CREW.reachFt - 1.6, CREW.reachFt), CHALK, 1, 3));
    this.ride.add(overlay(sunburst(CREW.reachFt * 2.6), INK, 0.7, 0));
    this.landing.add(this.ride, this.closing, ...this.calls);
    this.plate.add(plateRing(CHALK, 0.12), this.plateClosing);
    this.root.add(this.landing, this.plate);
  }

  update(sight: Sight): void {
    const { state, moment } = sight;
    const { leg } = state.pitch;
    this.updatePlate(sight);
    this.landing.visible = state.phase === 'flight' && leg !== null;
    if (!leg) return;
    const hitter = calledHitter(state);
    this.landing.position.copy(toScene(leg.to, 0));
    this.calls.forEach((call, place) => (call.visible = place === hitter));
    const ride = rideOf(state);
    this.ride.visible = ride !== null;
    this.ride.colour.set(ride === 'onTheRun' ? WARNING : GOLD);
    this.ride.rotation.y = sight.calm ? 0 : sight.seconds;
    const scale = closingScale(leg, moment, RELAY_CLOSING_FRAMES);
    const hittable = mayStillHit(state).length > 0;
    this.closing.visible = hittable && scale <= OPEN_SCALE && moment <= leg.arrival;
    this.closing.scale.setScalar(scale);
    this.closing.material.opacity = Math.min(1, OPEN_SCALE - scale);
    this.closing.colour.set(hitter === null ? CHALK : ACCENT);
  }

  private updatePlate({ state, moment, fromPlate, camera }: Sight): void {
    const { leg } = state.pitch;
    const helped = state.inning.number <= DIFFICULTIES[state.terms.difficulty].timingRingInnings;
    const pitched = state.phase === 'pitch' && leg !== null && moment <= leg.arrival + 3;
    this.plate.visible = helped && fromPlate && (pitched || state.phase === 'windup');
    this.plate.position.copy(toScene(PLATE));
    this.plate.quaternion.copy(camera.quaternion);
    this.plateClosing.visible = pitched;
    if (pitched) this.plateClosing.scale.setScalar(closingScale(leg, moment, leg.arrival - leg.start));
  }
}

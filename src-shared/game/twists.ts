import { distance, lerp, type Point } from '../core/geometry';
import { randomAt } from '../core/random';
import { sinDeg } from '../core/trig';
import type { Air, Geyser, Layout, Sign } from './layout';
import { GEYSER, STREAMS } from './tuning';

// What a park does besides stand there. Each is a function of the moment or the pitch, so none needs any state.

/** The wind for one pitch, in whole miles an hour; positive is out. */
export function gustFor({ gustsMph }: Layout, seed: number, serial: number): number {
  return gustsMph ? Math.round(lerp(gustsMph[0], gustsMph[1], randomAt(seed, STREAMS.wind, serial))) : 0;
}

export function airWith({ air }: Layout, gustMph: number): Air {
  return { ...air, windMph: { x: air.windMph.x, y: air.windMph.y + gustMph } };
}

export interface SignNow extends Sign {
  /** What it pays, as a share of the usual: 0 when dark, 2 when it is its turn, and otherwise 1. */
  worth: number;
}

export function swayedX({ x, sway }: Pick<Sign, 'x' | 'sway'>, moment: number): number {
  return x + (sway ? sway.feet * sinDeg((360 * moment) / sway.frames) : 0);
}

/** Each sign where it is at a moment of the pitch with this serial. */
export function signsAt({ signs, signsLitInTurn: turns }: Layout, moment: number, serial: number): SignNow[] {
  return signs.map((sign, index) => {
    const { id, kind, y, turnDeg, radiusFt, sway } = sign;
    const worth = turns === undefined ? 1 : index % turns === serial % turns ? 2 : 0;
    return { id, kind, x: swayedX(sign, moment), y, turnDeg, radiusFt, sway, worth };
  });
}

/** Frames since this geyser last began to erupt. It is erupting while that is below `GEYSER.eruptFrames`. */
export function geyserAge({ offsetFrames }: Geyser, moment: number): number {
  return (moment + offsetFrames) % GEYSER.cycleFrames;
}

export function eruptionUnder(park: Layout, point: Point, frame: number): Geyser | undefined {
  return park.geysers.find(
    (geyser) => geyserAge(geyser, frame) < GEYSER.eruptFrames && distance(geyser, point) <= GEYSER.radiusFt,
  );
}

import { along, HOME } from '@shared/core/geometry';
import { ACCENT, CHALK, INK } from '../colours';
import type { Kit } from '../kit';
import type { Model } from '../objects/instancer';
import { circle, rectangle, ringPiece, steps } from '../park/site';

// Each has an ink edge, so that it shows on any ground, and is built to a radius of 1.

const LANDING = '#6fe8ff';

function ring(kit: Kit, colour: string, inner: number, outer: number, dashDeg = 10, strideDeg = 10): void {
  for (const fromDeg of steps(0, 360, strideDeg))
    kit.flat(colour, ringPiece(HOME, fromDeg, fromDeg + dashDeg, inner, outer), true);
}

function paintSelected(kit: Kit): void {
  ring(kit, INK, 0.96, 1.24);
  ring(kit, ACCENT, 1.02, 1.18);
}

function paintHovered(kit: Kit): void {
  ring(kit, INK, 0.97, 1.21, 24, 36);
  kit.standing(HOME, 3, () => ring(kit, CHALK, 1.02, 1.16, 18, 36));
}

function paintCursor(kit: Kit): void {
  for (const [colour, edge] of [
    [INK, 0.1],
    [CHALK, 0],
  ] as const) {
    for (const bearingDeg of steps(0, 360, 90))
      kit.line(colour, along(HOME, bearingDeg, 0.4 - edge), along(HOME, bearingDeg, 1 + edge), 0.2 + edge * 2, true);
    kit.flat(colour, circle(HOME, 0.1 + edge, 8), true);
  }
}

/** A shape of so many sides, with a corner pointing along its bearing. */
function token(colour: string, sides: number): Model['build'] {
  return (kit) => {
    kit.flat(INK, circle(HOME, sides === 3 ? 1.2 : 1, sides), true);
    kit.flat(colour, circle(HOME, 0.72, sides), true);
  };
}

function bar(colour: string, width: number): Model['build'] {
  return (kit) => kit.flat(colour, rectangle(HOME, 1, width), true);
}

const aid = (layer: number, build: Model['build']): Model => ({ build, layer });

export const AIDS = {
  lineEdge: aid(0, bar(INK, 1.7)),
  wallLine: aid(1, bar(CHALK, 1)),
  landingLine: aid(1, bar(LANDING, 1)),
  swayLine: aid(1, bar(ACCENT, 1)),
  landing: aid(2, token(LANDING, 14)),
  handle: aid(3, token(CHALK, 4)),
  hovered: aid(4, paintHovered),
  selected: aid(5, paintSelected),
  arrow: aid(6, token(ACCENT, 3)),
  stop: aid(6, token(ACCENT, 14)),
  cursor: aid(7, paintCursor),
} satisfies Record<string, Model>;

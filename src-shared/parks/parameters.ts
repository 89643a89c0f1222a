import { clamp } from '../core/geometry';
import { FRAMES_PER_SECOND } from '../game/tuning';
import { type Message, message, type MessageCode } from '../text/message';
import { type Ground, isSpotKind, type ParkObject } from './blueprint';
import { type Range, RANGES } from './editor-limits';

/** One number that the editor sets with a slider: how to read it, and what a new value changes. */
export interface Parameter<Subject> {
  range: Range;
  read: (subject: Subject) => number;
  write: (subject: Subject, value: number) => Partial<Subject>;
  words: (value: number) => Message;
}

const FIRST_SWAY_SECONDS = 18;

export function within({ min, max }: Range, value: number): number {
  return clamp(value, min, max);
}

function roomToPullInFt({ distancesFt }: Ground['wall']): number {
  return Math.max(0, Math.min(...distancesFt) - RANGES.wallFt.min);
}

const inUnits = (code: MessageCode) => (value: number) => message(code, { value });
const windWords = (ways: { below: string; above: string }) => (mph: number) =>
  message('editor.windValue', { value: Math.abs(mph), way: mph < 0 ? ways.below : ways.above });

export const GROUND_PARAMETERS = {
  wallHeight: {
    range: RANGES.wallHeightFt,
    read: ({ wall }) => wall.heightFt,
    write: ({ wall }, heightFt) => ({ wall: { ...wall, heightFt } }),
    words: inUnits('editor.feet'),
  },
  /** Moves the whole wall. It stops when its nearest post meets the limit, so that its shape is never lost. */
  wallDepth: {
    range: RANGES.wallFt,
    read: ({ wall }) => Math.max(...wall.distancesFt),
    write: ({ wall }, deepestFt) => {
      const byFt = Math.max(deepestFt - Math.max(...wall.distancesFt), -roomToPullInFt(wall));
      return { wall: { ...wall, distancesFt: wall.distancesFt.map((feet) => feet + byFt) } };
    },
    words: inUnits('editor.feet'),
  },
  density: {
    range: RANGES.density,
    read: ({ air }) => air.densityKgPerM3,
    write: ({ air }, densityKgPerM3) => ({ air: { ...air, densityKgPerM3 } }),
    words: inUnits('editor.densityValue'),
  },
  gravity: {
    range: RANGES.gravity,
    read: ({ air }) => air.gravity,
    write: ({ air }, gravity) => ({ air: { ...air, gravity } }),
    words: inUnits('editor.gravityValue'),
  },
  windOut: {
    range: RANGES.windMph,
    read: ({ air }) => air.windMph.y,
    write: ({ air }, y) => ({ air: { ...air, windMph: { ...air.windMph, y } } }),
    words: windWords({ below: 'in', above: 'out' }),
  },
  windAcross: {
    range: RANGES.windMph,
    read: ({ air }) => air.windMph.x,
    write: ({ air }, x) => ({ air: { ...air, windMph: { ...air.windMph, x } } }),
    words: windWords({ below: 'left', above: 'right' }),
  },
  gusts: {
    range: RANGES.gustsMph,
    read: ({ gustsMph }) => Math.max(0, ...(gustsMph ?? []).map(Math.abs)),
    write: (_ground, mph) => ({ gustsMph: mph > 0 ? [-mph, mph] : undefined }),
    words: inUnits('editor.gustsValue'),
  },
  lit: {
    range: RANGES.litInTurn,
    read: ({ signsLitInTurn }) => signsLitInTurn ?? 1,
    write: (_ground, turns) => ({ signsLitInTurn: turns > 1 ? turns : undefined }),
    words: inUnits('editor.litValue'),
  },
} satisfies Record<string, Parameter<Ground>>;
export type GroundParameter = keyof typeof GROUND_PARAMETERS;

/** The part of a parameter's range that this park can use. */
export function rangeOf(name: GroundParameter, ground: Ground): Range {
  const { range, read }: Parameter<Ground> = GROUND_PARAMETERS[name];
  if (name !== 'wallDepth') return range;
  const shallowestFt = Math.ceil((read(ground) - roomToPullInFt(ground.wall)) / range.step) * range.step;
  return { ...range, min: clamp(shallowestFt, range.min, range.max - range.step) };
}

export const OBJECT_PARAMETERS = {
  turn: {
    range: RANGES.turnDeg,
    read: ({ turnDeg }) => turnDeg,
    write: (_object, turnDeg) => ({ turnDeg }),
    words: inUnits('editor.degrees'),
  },
  size: {
    range: RANGES.radiusFt,
    read: ({ radiusFt }) => radiusFt,
    write: (_object, radiusFt) => ({ radiusFt }),
    words: inUnits('editor.feet'),
  },
  sway: {
    range: RANGES.swayFt,
    read: ({ sway }) => sway?.feet ?? 0,
    write: ({ sway }, feet) => ({
      sway: feet > 0 ? { feet, frames: sway?.frames ?? FIRST_SWAY_SECONDS * FRAMES_PER_SECOND } : undefined,
    }),
    words: inUnits('editor.feet'),
  },
  swayTime: {
    range: RANGES.swaySeconds,
    read: ({ sway }) => (sway ? sway.frames / FRAMES_PER_SECOND : FIRST_SWAY_SECONDS),
    write: ({ sway }, seconds) => ({ sway: sway && { ...sway, frames: Math.round(seconds * FRAMES_PER_SECOND) } }),
    words: inUnits('editor.seconds'),
  },
} satisfies Record<string, Parameter<ParkObject>>;
export type ObjectParameter = keyof typeof OBJECT_PARAMETERS;

/** A geyser has a fixed size and stays put. So does a hot spot, which in play always faces home. */
export function parametersOf({ kind, sway }: ParkObject): ObjectParameter[] {
  if (isSpotKind(kind)) return [];
  if (kind === 'geyser') return ['turn'];
  return sway ? ['turn', 'size', 'sway', 'swayTime'] : ['turn', 'size', 'sway'];
}

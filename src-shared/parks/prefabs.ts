import { SPOTS } from '../game/content/spots';
import { GEYSER } from '../game/tuning';
import { t } from '../text/say';
import { isSpotKind, type ObjectKind, type ParkObject, type SpotKind } from './blueprint';

/** Objects that are placed as one. The first is the root, each comes after its parent, and ids count only within it. */
export type Parts = readonly ParkObject[];

const RADII_FT: Record<Exclude<ObjectKind, SpotKind>, number> = {
  cars: 20,
  'water-tower': 24,
  barge: 28,
  windmill: 22,
  wagon: 20,
  billboard: 24,
  rover: 22,
  dish: 28,
  target: 16,
  geyser: GEYSER.radiusFt,
  scoreboard: 34,
  crate: 6,
  tree: 14,
  cactus: 9,
  rock: 12,
  tent: 18,
  lamp: 8,
  flag: 8,
  balloon: 14,
};

type Piece = Pick<ParkObject, 'kind'> & Partial<ParkObject>;

function linked(...pieces: Piece[]): Parts {
  return pieces.map((piece, index) => ({
    id: index + 1,
    ...(index > 0 && { parent: 1 }),
    x: 0,
    y: 0,
    turnDeg: 0,
    radiusFt: isSpotKind(piece.kind) ? SPOTS[piece.kind].radiusFt : RADII_FT[piece.kind],
    ...piece,
  }));
}

export const PREFABS = {
  bigBoard: linked(
    { kind: 'scoreboard' },
    { kind: 'target', x: -44, y: -42 },
    { kind: 'target', x: 0, y: -54 },
    { kind: 'target', x: 44, y: -42 },
  ),
  cargoBarge: linked(
    { kind: 'barge', radiusFt: 30, sway: { feet: 70, frames: 1080 } },
    { kind: 'crate', x: -18, y: 2, radiusFt: 5 },
    { kind: 'crate', x: -9, y: -4, radiusFt: 5, turnDeg: 20 },
    { kind: 'crate', x: 15, y: 1, radiusFt: 5, turnDeg: -10 },
  ),
  fairground: linked(
    { kind: 'tent', radiusFt: 24 },
    { kind: 'target', x: -42, y: -32 },
    { kind: 'target', x: 42, y: -32 },
    { kind: 'balloon', x: -44, y: 16 },
    { kind: 'flag', x: 40, y: 14 },
  ),
  hotSprings: linked(
    { kind: 'windmill' },
    { kind: 'geyser', x: -62, y: -62, turnDeg: 45, offsetFrames: 0 },
    { kind: 'geyser', x: 62, y: -62, turnDeg: -45, offsetFrames: 150 },
    { kind: 'rock', x: 38, y: 14 },
    { kind: 'cactus', x: -36, y: 10 },
  ),
  driveIn: linked(
    { kind: 'billboard', radiusFt: 28 },
    { kind: 'cars', x: -30, y: -54, turnDeg: 12 },
    { kind: 'cars', x: 30, y: -54, turnDeg: -12 },
    { kind: 'lamp', x: -48, y: -8 },
    { kind: 'lamp', x: 48, y: -8 },
  ),
  grove: linked(
    { kind: 'tree', radiusFt: 18 },
    { kind: 'tree', x: -32, y: -14 },
    { kind: 'tree', x: 30, y: 12, radiusFt: 12 },
    { kind: 'rock', x: 18, y: -26, radiusFt: 8 },
  ),
} satisfies Record<string, Parts>;

export type PrefabId = keyof typeof PREFABS;
export const PREFAB_IDS = Object.keys(PREFABS) as PrefabId[];

/** Anything that the editor offers to place. */
export type Thing = PrefabId | ObjectKind;

function isPrefab(thing: Thing): thing is PrefabId {
  return thing in PREFABS;
}

export function partsOf(thing: Thing): Parts {
  return isPrefab(thing) ? PREFABS[thing] : linked({ kind: thing });
}

export function thingName(thing: Thing): string {
  return isSpotKind(thing) ? t(`spot.${thing}`) : t(`thing.${thing}`);
}

import type { BufferGeometry } from 'three';
import type { Outfit } from '@shared/game/content/cosmetics';
import { CHALK, INK } from '../colours';
import { Kit } from '../kit';
import type { FigureLook } from '../look/figures';
import { type Build, FEATURES } from './features';
import { BATS, CAPS, worn } from './wardrobe';

// A character faces +z. Each part is built about the joint that it turns on.

export type Parts = Record<'head' | 'body' | 'arm' | 'hand' | 'leg' | 'bat', BufferGeometry>;

function buildHumanHead(kit: Kit, { head: [w, h, d], skin }: Build): void {
  kit.add('ball', skin, { at: [0, h / 2, 0], size: [w, h, d] });
  kit.add('bead', skin, { at: [0, h * 0.41, d * 0.5], size: [0.42, 0.34, 0.36] });
  for (const side of [-1, 1]) {
    kit.add('bead', '#f58a7e', { at: [side * w * 0.3, h * 0.38, d * 0.35], size: [0.42, 0.28, 0.2] });
    kit.add('bead', skin, { at: [side * w * 0.5, h * 0.46, 0], size: [0.36, 0.55, 0.45] });
  }
}

function buildBirdHead(kit: Kit, { head: [w, h, d], skin, hair }: Build): void {
  kit.add('ball', skin, { at: [0, h / 2, 0], size: [w, h, d] });
  kit.add('cone', hair, { at: [0, h * 0.38, d * 0.62], size: [1.6, 1.4, 0.8], turn: [Math.PI / 2, 0, 0] });
  for (const side of [-1, 1]) {
    kit.add('ball', '#ffffff', { at: [side * w * 0.16, h * 0.6, d * 0.4], size: [1.1, 1.25, 0.7] });
  }
}

function buildRobotHead(kit: Kit, { head: [w, h, d], skin }: Build): void {
  kit.add('box', skin, { at: [0, h / 2, 0], size: [w, h, d] });
  kit.add('box', INK, { at: [0, h * 0.62, d / 2], size: [w * 0.84, h * 0.38, 0.1] });
}

const HEADS = { human: buildHumanHead, bird: buildBirdHead, robot: buildRobotHead };

function buildBody(kit: Kit, { body: [w, h, d], colour }: Build): void {
  kit.add('ball', colour, { at: [0, h * 0.54, 0], size: [w, h * 1.04, d] });
  kit.add('ball', CHALK, { at: [0, h * 0.17, 0], size: [w * 0.86, h * 0.52, d * 0.88] });
  kit.add('drum', INK, { at: [0, h * 0.25, 0], size: [w * 0.88, 0.22, d * 0.9] });
  kit.add('box', '#ffc53d', { at: [0, h * 0.25, d * 0.45], size: [0.4, 0.3, 0.1] });
  for (const side of [-1, 1]) {
    kit.add('drum', CHALK, {
      at: [0, h * 0.58, side * d * 0.43],
      size: [w * 0.32, d * 0.16, w * 0.32],
      turn: [Math.PI / 2, 0, 0],
    });
  }
}

function part(build: (kit: Kit) => void): BufferGeometry {
  const kit = new Kit();
  build(kit);
  return kit.geometry();
}

export function buildParts(look: FigureLook, colour: string, outfit: Outfit): Parts {
  const build = { ...look, colour };
  const { limbFt, legFt, skin, bat } = look;
  const kits = { head: new Kit(), body: new Kit() };
  HEADS[look.face ?? 'human'](kits.head, build);
  buildBody(kits.body, build);
  for (const feature of look.features) FEATURES[feature](kits, build);
  (worn(CAPS, outfit.cap) ?? FEATURES[look.hat])(kits, build);
  return {
    head: kits.head.geometry(),
    body: kits.body.geometry(),
    // One foot long, and stretched to reach the hand.
    arm: part((kit) => {
      kit.add('drum', skin, { at: [0, 0.5, 0], size: [limbFt * 0.8, 1, limbFt * 0.8] });
      kit.add('bead', colour, { at: [0, 0.18, 0], size: [limbFt * 1.35, 0.75, limbFt * 1.35] });
    }),
    hand: part((kit) => kit.add('bush', CHALK, { at: [0, 0, 0], size: limbFt * 0.7 + 0.36 })),
    leg: part((kit) => {
      kit.add('drum', CHALK, { at: [0, -legFt * 0.2, 0], size: [limbFt * 1.25, legFt * 0.65, limbFt * 1.25] });
      kit.add('drum', colour, { at: [0, -legFt * 0.68, 0], size: [limbFt, legFt * 0.4, limbFt] });
      kit.add('dome', '#2c2850', { at: [0, -legFt + 0.1, 0.22], size: [limbFt + 0.4, 1.05, limbFt + 0.95] });
      kit.add('drum', CHALK, { at: [0, -legFt + 0.07, 0.22], size: [limbFt + 0.45, 0.14, limbFt + 1] });
    }),
    bat: part((kit) => {
      if (!bat) return kit.add('ball', '#9a5c3a', { at: [0, 0.1, 0], size: [1.3, 1.4, 0.9] });
      (worn(BATS, outfit.bat) ?? BATS['bat.ash'])(kit, bat);
    }),
  };
}

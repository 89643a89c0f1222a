import type { BufferGeometry } from 'three';
import { Kit } from '../kit';
import type { Feature, FigureLook } from '../look/figures';
import { CHALK, INK } from '../textures';

// A character faces +z. Each part is built about the joint that it turns on.

interface Outfit extends FigureLook {
  colour: string;
}
interface Kits {
  head: Kit;
  body: Kit;
}

export type Parts = Record<'head' | 'body' | 'arm' | 'hand' | 'leg' | 'bat', BufferGeometry>;

const FEATURES: Record<Feature, (kits: Kits, outfit: Outfit) => void> = {
  cap({ head }, { head: [w, h, d], colour }) {
    head.add('dome', colour, { at: [0, h * 0.66, 0], size: [w * 1.04, h * 0.95, d * 1.06] });
    head.add('drum', colour, { at: [0, h * 0.74, d * 0.5], size: [w * 0.82, 0.16, d * 0.75], turn: [-0.2, 0, 0] });
    head.add('rock', CHALK, { at: [0, h * 1.14, 0], size: 0.34 });
    head.add('bead', CHALK, { at: [0, h * 0.93, d * 0.42], size: [0.62, 0.55, 0.2], turn: [-0.6, 0, 0] });
  },
  tuft({ head }, { head: [w, h, d], hair }) {
    for (const x of [-0.42, -0.2, 0.02, 0.24, 0.42]) {
      const z = -d * (0.48 - x * x * 1.5);
      head.add('cone', hair, { at: [x * w, h * 0.48, z], size: [0.8, 1, 0.7], turn: [Math.PI + 0.4, 0, -x] });
    }
  },
  helmet({ head }, { head: [w, h, d], colour }) {
    head.add('dome', colour, { at: [0, h * 0.68, 0], size: [w * 1.14, h * 0.95, d * 1.16] });
    head.add('dome', CHALK, { at: [0, h * 0.69, 0], size: [w * 0.26, h * 0.99, d * 1.2] });
    head.add('box', colour, { at: [0, h * 0.72, d * 0.55], size: [w * 0.8, 0.16, d * 0.36] });
    for (const side of [-1, 1]) {
      head.add('ball', colour, { at: [side * w * 0.5, h * 0.5, -0.1], size: [0.5, h * 0.62, d * 0.6] });
    }
  },
  beard({ head }, { head: [w, h, d], hair }) {
    head.add('bush', hair, { at: [0, h * 0.1, d * 0.2], size: [w * 0.9, h * 0.56, d * 0.74] });
    head.add('box', CHALK, { at: [0, h * 0.22, d * 0.53], size: [0.6, 0.15, 0.14] });
  },
  pads({ body }, { body: [w, h], colour }) {
    for (const side of [-1, 1]) {
      body.add('ball', colour, { at: [side * w * 0.42, h * 0.8, 0], size: [1.6, 1.35, 1.7] });
    }
  },
  visor({ head }, { head: [w, h, d], colour, hair }) {
    head.add('dome', hair, { at: [0, h * 0.66, 0], size: [w, h * 0.86, d * 1.02] });
    head.add('drum', colour, { at: [0, h * 0.75, 0], size: [w * 1.02, 0.36, d * 1.04] });
    head.add('drum', colour, { at: [0, h * 0.76, d * 0.52], size: [w * 0.76, 0.12, d * 0.8], turn: [-0.15, 0, 0] });
  },
  ponytail({ head }, { head: [w, h, d], hair }) {
    head.add('ball', hair, { at: [0, h * 0.5, -d * 0.16], size: [w * 1.04, h * 0.85, d * 0.82] });
    for (const side of [-1, 1]) {
      head.add('rock', hair, { at: [side * w * 0.5, h * 1.02, -0.3], size: 1.1 });
      const turn = [0, 0, -side * 1.15] as const;
      head.add('cone', hair, { at: [side * (w * 0.5 + 0.75), h * 1.02 + 0.33, -0.3], size: [0.9, 1.4, 0.9], turn });
    }
  },
  scarf({ body }, { body: [w, h, d] }) {
    body.add('drum', CHALK, { at: [0, h * 0.95, 0], size: [w * 0.95, 0.4, d * 1.1] });
    body.add('cone', CHALK, { at: [0.5, h * 0.85, -d * 0.95], size: [0.8, 1.7, 0.25], turn: [1.2, 0, 0.5] });
  },
  moustache({ head }, { head: [w, h, d], hair }) {
    for (const side of [-1, 1]) {
      const turn = [0, 0, -side * 0.35] as const;
      head.add('ball', hair, { at: [side * 0.42, h * 0.3, d * 0.47], size: [1, 0.48, 0.45], turn });
      head.add('rock', hair, { at: [side * w * 0.47, h * 0.56, -0.2], size: 0.8 });
    }
  },
};

function buildHead(kit: Kit, { head: [w, h, d], skin }: Outfit): void {
  kit.add('ball', skin, { at: [0, h / 2, 0], size: [w, h, d] });
  kit.add('bead', skin, { at: [0, h * 0.41, d * 0.5], size: [0.42, 0.34, 0.36] });
  kit.add('dome', '#8c2f43', { at: [0, h * 0.3, d * 0.43], size: [0.72, 0.56, 0.24], turn: [0.4, 0, Math.PI] });
  for (const side of [-1, 1]) {
    kit.add('bead', INK, { at: [side * w * 0.19, h * 0.53, d * 0.44], size: [0.32, 0.5, 0.2] });
    kit.add('rock', '#ffffff', { at: [side * w * 0.19 - 0.05, h * 0.57, d * 0.44 + 0.08], size: 0.14 });
    kit.add('bead', '#f58a7e', { at: [side * w * 0.3, h * 0.38, d * 0.35], size: [0.42, 0.28, 0.2] });
    kit.add('bead', skin, { at: [side * w * 0.5, h * 0.46, 0], size: [0.36, 0.55, 0.45] });
  }
}

function buildBody(kit: Kit, { body: [w, h, d], colour }: Outfit): void {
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

export function buildParts(look: FigureLook, colour: string): Parts {
  const outfit = { ...look, colour };
  const { limbFt, legFt, skin, bat } = look;
  const kits = { head: new Kit(), body: new Kit() };
  buildHead(kits.head, outfit);
  buildBody(kits.body, outfit);
  for (const feature of look.features) FEATURES[feature](kits, outfit);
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
      const { lengthFt, barrelFt } = bat;
      kit.add('drum', INK, { at: [0, 0.3, 0], size: [0.28, 1.6, 0.28] });
      kit.add('bead', INK, { at: [0, -0.55, 0], size: [0.46, 0.26, 0.46] });
      const size = [barrelFt, lengthFt - 1.4, barrelFt] as const;
      kit.add('taper', bat.colour, { at: [0, lengthFt / 2 + 0.2, 0], size, turn: [Math.PI, 0, 0] });
      kit.add('bead', bat.colour, { at: [0, lengthFt - 0.5, 0], size: barrelFt });
    }),
  };
}

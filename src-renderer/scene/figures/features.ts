import { CHALK, INK } from '../colours';
import type { Kit, Triple } from '../kit';
import type { Feature, FigureLook } from '../look/figures';

// A character faces +z. The head is built about the neck, and the body about the hips.

export interface Build extends FigureLook {
  colour: string;
}
export type Dresser = (kits: { head: Kit; body: Kit }, build: Build) => void;

const GOLD = '#ffc53d';
const ON_EDGE: Triple = [Math.PI / 2, 0, 0];
const SIDES = [-1, 1];

export const FEATURES: Record<Feature, Dresser> = {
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
  visor({ head }, { head: [w, h, d], colour }) {
    head.add('drum', colour, { at: [0, h * 0.75, 0], size: [w * 1.02, 0.36, d * 1.04] });
    head.add('drum', colour, { at: [0, h * 0.76, d * 0.52], size: [w * 0.76, 0.12, d * 0.8], turn: [-0.15, 0, 0] });
  },
  ponytail({ head }, { head: [w, h, d], hair }) {
    head.add('dome', hair, { at: [0, h * 0.66, 0], size: [w, h * 0.86, d * 1.02] });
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
  curls({ head }, { head: [w, h, d], hair }) {
    head.add('ball', hair, { at: [0, h * 0.64, -d * 0.1], size: [w * 1.06, h * 0.82, d * 0.98] });
    for (const x of [-0.47, -0.33, -0.12, 0.12, 0.33, 0.47]) {
      head.add('bush', hair, { at: [x * w, h * (0.93 - x * x * 1.2), d * (0.3 - x * x * 0.8)], size: 0.85 });
    }
  },
  bun({ head }, { head: [, h], hair, colour }) {
    head.add('bush', hair, { at: [0, h * 1.28, -0.2], size: 1.5 });
    head.add('drum', colour, { at: [0, h * 1.05, -0.2], size: [1.25, 0.3, 1.25] });
    for (const side of SIDES) {
      head.strut(GOLD, [-side * 0.9, h * 1.12, -0.2], [side * 1.25, h * 1.55, -0.2], 0.12);
      head.add('rock', colour, { at: [side * 1.25, h * 1.55, -0.2], size: 0.36 });
    }
  },
  spectacles({ head }, { head: [w, h, d] }) {
    for (const side of SIDES) {
      head.add('hoop', '#5a3a6e', {
        at: [side * w * 0.2, h * 0.53, d * 0.49],
        size: [w * 0.4, 1.3, w * 0.4],
        turn: ON_EDGE,
      });
    }
  },
  skirt({ body }, { body: [w, h, d], colour }) {
    body.add('taper', colour, { at: [0, h * 0.06, 0], size: [w * 1.5, h * 0.6, d * 1.6] });
    body.add('drum', CHALK, { at: [0, -h * 0.24, 0], size: [w * 1.52, 0.18, d * 1.62] });
    for (const x of [-0.3, -0.16, 0, 0.16, 0.3]) {
      body.add('bead', '#ffffff', { at: [x * w, h * (0.8 + x * x), d * (0.46 - x * x * 1.5)], size: 0.36 });
    }
  },
  mane({ head }, { head: [w, h, d], hair }) {
    head.add('ball', hair, { at: [0, h * 0.62, -d * 0.18], size: [w * 1.08, h * 0.8, d * 0.9] });
    for (const side of SIDES) {
      for (const [y, tilt] of [
        [0.5, 1.9],
        [0.7, 1.4],
        [0.88, 0.95],
      ] as const) {
        head.add('cone', hair, {
          at: [side * w * 0.72, h * y, -0.3],
          size: [0.95, 1.7, 0.95],
          turn: [0, 0, -side * tilt],
        });
      }
    }
  },
  quiff({ head }, { head: [, h, d], hair }) {
    head.add('bush', hair, { at: [0, h * 1.02, d * 0.1], size: [1.6, 1.1, 1.7] });
    head.add('cone', hair, { at: [0.45, h * 1.3, d * 0.1], size: [1, 1.4, 1], turn: [0, 0, -0.6] });
  },
  tails({ body }, { body: [w, h, d], colour }) {
    body.add('ball', CHALK, { at: [0, h * 0.64, d * 0.24], size: [w * 0.5, h * 0.68, d * 0.62] });
    for (const side of SIDES) {
      body.add('cone', colour, {
        at: [side * w * 0.42, -0.35, -d * 0.55],
        size: [1.15, 2.7, 0.4],
        turn: [Math.PI + 0.3, 0, -side * 0.36],
      });
    }
  },
  bowTie({ body }, { body: [, h, d] }) {
    for (const side of SIDES) {
      body.add('cone', INK, {
        at: [side * 0.3, h * 0.84, d * 0.5],
        size: [0.66, 0.72, 0.3],
        turn: [0, 0, (side * Math.PI) / 2],
      });
    }
  },
  comb({ head }, { head: [, h], colour }) {
    for (const lean of [-0.6, 0, 0.6]) {
      head.add('ball', colour, {
        at: [-lean * 1.15, h * (1.12 - Math.abs(lean) * 0.1), 0],
        size: [0.85, 1.7, 1],
        turn: [0, 0, lean],
      });
    }
  },
  plumage({ head, body }, { head: [headW, headH], body: [w, h, d], skin, hair }) {
    for (const lean of [-1.05, -0.5, 0, 0.5, 1.05]) {
      body.add('ball', lean * lean === 0.25 ? skin : hair, {
        at: [-Math.sin(lean) * 1.9, h * 0.3 + Math.cos(lean) * 1.5, -d * 0.62],
        size: [1, 2.8, 0.45],
        turn: [-0.3, 0, lean],
      });
    }
    for (const side of SIDES) {
      body.add('rock', skin, { at: [side * w * 0.22, h * 0.88, d * 0.25], size: 1.2 });
      for (const y of [0.3, 0.44]) {
        head.add('cone', skin, {
          at: [side * headW * 0.54, headH * y, 0],
          size: [0.7, 1, 0.7],
          turn: [0, 0, -side * (2.7 - y * 3)],
        });
      }
    }
  },
  flames({ head }, { head: [w, h, d], hair }) {
    head.add('drum', CHALK, { at: [0, h * 0.74, 0], size: [w * 0.96, 0.4, d * 0.98] });
    for (const x of [-0.36, -0.18, 0, 0.18, 0.36]) {
      const tall = 3 - Math.abs(x) * 3.6;
      head.add('cone', hair, {
        at: [x * w * 1.2, h * 0.8 + tall / 2, 0],
        size: [1.2, tall, 1.5],
        turn: [0, 0, -x],
        glow: true,
      });
      head.add('cone', '#ffdc4a', {
        at: [x * w * 0.8, h * 0.8 + tall / 4, d * 0.3],
        size: [0.7, tall / 2, 0.7],
        turn: [0, 0, -x],
        glow: true,
      });
    }
  },
  mortarboard({ head }, { head: [w, h, d] }) {
    head.add('drum', INK, { at: [0, h * 0.9, 0], size: [w * 0.84, 0.7, d * 0.84] });
    head.add('box', INK, { at: [0, h * 1.06, 0], size: [w * 1.35, 0.18, w * 1.35], turn: [0.22, Math.PI / 4, 0] });
    head.add('cone', GOLD, { at: [w * 0.88, h * 0.84, 0], size: [0.45, 1.1, 0.45] });
  },
  longBeard({ head }, { head: [w, h, d], hair }) {
    head.add('cone', hair, {
      at: [0, -h * 0.16, d * 0.42],
      size: [w * 0.74, h * 0.9, d * 0.5],
      turn: [Math.PI - 0.2, 0, 0],
    });
  },
  bicorne({ head }, { head: [w, h, d] }) {
    head.add('dome', INK, { at: [0, h * 0.76, 0.1], size: [w * 1.25, h * 1.45, d] });
    head.add('bead', CHALK, { at: [0, h * 1.08, d * 0.47], size: [0.7, 0.7, 0.3] });
    head.add('drum', GOLD, { at: [0, h * 0.77, 0.1], size: [w * 1.7, 0.2, d * 1.1] });
    head.add('bead', INK, { at: [w * 0.19, h * 0.53, d * 0.45], size: [0.8, 0.75, 0.3] });
    for (const side of SIDES) {
      head.add('cone', INK, { at: [side * w * 0.72, h * 0.98, 0.1], size: [1.1, 1.7, 1.2], turn: [0, 0, -side * 1.1] });
    }
  },
  antennae({ head }, { head: [w, h, d], hair }) {
    head.add('dome', hair, { at: [0, h * 0.68, 0], size: [w * 1.04, h * 0.8, d * 1.04] });
    for (const side of SIDES) {
      head.strut(INK, [side * 0.3, h, 0], [side * 0.9, h * 1.45, 0], 0.14);
      head.add('ball', hair, { at: [side * 1.25, h * 1.62, 0], size: [0.6, 1.4, 0.3], turn: [0, 0, -side * 0.7] });
    }
  },
  wings({ body }, { body: [w, h, d], hair }) {
    body.add('bush', hair, { at: [0, h * 0.92, 0], size: [w * 1.3, 0.9, d * 1.4] });
    for (const side of SIDES) {
      body.add('ball', '#c9f2c0', {
        at: [side * 2.2, h * 1.1, -d * 0.6],
        size: [3.9, 2.6, 0.3],
        turn: [0, 0, side * 0.6],
      });
      body.add('ball', '#8fd9b0', {
        at: [side * 1.6, h * 0.1, -d * 0.6],
        size: [2.8, 1.7, 0.3],
        turn: [0, 0, -side * 0.7],
      });
      body.add('bead', '#7b4fb8', { at: [side * 2.7, h * 1.25, -d * 0.6], size: [1.1, 1.1, 0.5] });
    }
  },
  headphones({ head }, { head: [w, h, d], hair, colour }) {
    head.add('butte', hair, { at: [0, h * 1.02, -0.1], size: [w * 1.05, h * 0.62, d * 1.05], turn: [Math.PI, 0, 0] });
    for (const side of SIDES) {
      head.add('drum', CHALK, { at: [side * w * 0.56, h * 0.52, 0], size: [1.5, 0.6, 1.5], turn: [0, 0, Math.PI / 2] });
      head.add('bead', colour, { at: [side * w * 0.7, h * 0.52, 0], size: [0.7, 1.2, 1.2] });
    }
  },
  boiler({ head, body }, { head: [, headH], body: [w, h, d], skin, colour }) {
    body.add('box', colour, { at: [0, h * 0.55, 0], size: [w, h * 0.85, d] });
    body.add('drum', '#ffdc4a', { at: [0, h * 0.6, d * 0.5], size: [1.4, 0.2, 1.4], turn: ON_EDGE, glow: true });
    head.strut(skin, [0, headH, 0], [0, headH + 1.1, 0], 0.18);
    head.add('rock', '#ff4a4a', { at: [0, headH + 1.2, 0], size: 0.7, glow: true });
    for (const side of SIDES) {
      body.add('drum', skin, {
        at: [side * w * 0.52, h * 1.15, -d * 0.3],
        size: [0.7, 2.2, 0.7],
        turn: [0, 0, -side * 0.2],
      });
      body.add('drum', INK, {
        at: [side * w * 0.58, h * 1.5, -d * 0.3],
        size: [0.95, 0.35, 0.95],
        turn: [0, 0, -side * 0.2],
      });
    }
  },
};

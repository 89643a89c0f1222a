import { Bone, type BufferGeometry, MathUtils } from 'three';
import { INK } from '../colours';
import { Kit, type Triple } from '../kit';
import type { FigureLook } from '../look/figures';
import type { Pose } from './poses';

// A character faces +z. Each feature is built about its own pivot, which is measured from the neck.

interface Feature {
  pivot: Triple;
  build: (kit: Kit) => void;
}

/** `side` is −1 or 1. */
interface FaceModel {
  eye: (side: number) => Feature;
  brow: (side: number) => Feature;
  /** Turned over, it is a frown. */
  smile: Feature;
  gape: Feature;
}

const SIDES = [-1, 1];
const MOUTH = '#8c2f43';
const BLINK = { everySeconds: 3.4, seconds: 0.12, openness: 0.12 };
/** A bone of no size has no inverse, so a hidden feature is only shrunk. */
const HIDDEN = 0.001;

function bar(pivot: Triple, colour: string, size: Triple, glow = false): Feature {
  return { pivot, build: (kit) => kit.add('box', colour, { at: [0, 0, 0], size, glow }) };
}

function humanFace({ head: [w, h, d], hair }: FigureLook): FaceModel {
  const mouth = [0, h * 0.26, d * 0.43] as const;
  return {
    eye: (side) => ({
      pivot: [side * w * 0.19, h * 0.52, d * 0.45],
      build(kit) {
        kit.add('bead', INK, { at: [0, 0, 0], size: [0.34, 0.5, 0.2] });
        kit.add('rock', '#ffffff', { at: [-0.05, 0.1, 0.08], size: 0.14 });
      },
    }),
    brow: (side) => bar([side * w * 0.19, h * 0.645, d * 0.47], hair, [0.52, 0.13, 0.16]),
    smile: {
      pivot: mouth,
      build: (kit) => kit.add('dome', MOUTH, { at: [0, 0.11, 0], size: [0.74, 0.52, 0.3], turn: [0, 0, Math.PI] }),
    },
    gape: {
      pivot: mouth,
      build(kit) {
        kit.add('bead', MOUTH, { at: [0, 0, 0], size: [0.68, 0.72, 0.34] });
        kit.add('bead', '#f58a7e', { at: [0, -0.17, 0.04], size: [0.4, 0.28, 0.3] });
      },
    },
  };
}

function birdFace({ head: [w, h, d], hair }: FigureLook): FaceModel {
  const lowerBeak = (drop: number): Feature => ({
    pivot: [0, h * 0.26, d * 0.4],
    build: (kit) =>
      kit.add('cone', '#e0602a', { at: [0, -drop * 0.4, 0.4], size: [1.2, 1, 0.5], turn: [Math.PI / 2 + drop, 0, 0] }),
  });
  return {
    eye: (side) => ({
      pivot: [side * w * 0.14, h * 0.6 + side * 0.08, d * 0.4 + 0.32],
      build: (kit) => kit.add('bead', INK, { at: [0, 0, 0], size: [0.46, 0.54, 0.2] }),
    }),
    brow: (side) => bar([side * w * 0.16, h * 0.6 + 0.62, d * 0.4 + 0.15], hair, [0.85, 0.2, 0.3]),
    smile: lowerBeak(0.3),
    gape: lowerBeak(0.9),
  };
}

function robotFace({ head: [w, h, d], hair }: FigureLook): FaceModel {
  return {
    eye: (side) => bar([side * w * 0.2, h * 0.58, d / 2], hair, [0.42, 0.34, 0.2], true),
    brow: (side) => bar([side * w * 0.2, h * 0.72, d / 2], hair, [0.7, 0.12, 0.2], true),
    smile: bar([0, h * 0.22, d / 2], INK, [w * 0.56, 0.16, 0.1]),
    gape: bar([0, h * 0.22, d / 2], INK, [w * 0.5, h * 0.26, 0.12]),
  };
}

const MODELS = { human: humanFace, bird: birdFace, robot: robotFace };

/** The eyes, brows and mouth, each on a bone of the head. */
export class Face {
  readonly parts: [Bone, BufferGeometry][] = [];
  private readonly sides: { side: number; eye: Bone; brow: Bone }[];
  private readonly smile: Bone;
  private readonly gape: Bone;
  /** So that a team does not blink as one. */
  private seconds = Math.random() * BLINK.everySeconds;

  constructor(look: FigureLook, head: Bone) {
    const model = MODELS[look.face ?? 'human'](look);
    const attach = ({ pivot, build }: Feature): Bone => {
      const [bone, kit] = [new Bone(), new Kit()];
      build(kit);
      bone.position.set(...pivot);
      head.add(bone);
      this.parts.push([bone, kit.geometry()]);
      return bone;
    };
    this.sides = SIDES.map((side) => ({ side, eye: attach(model.eye(side)), brow: attach(model.brow(side)) }));
    this.smile = attach(model.smile);
    this.gape = attach(model.gape);
  }

  update({ eyes, worry, smile, gape }: Pose, elapsedSeconds: number): void {
    this.seconds = (this.seconds + elapsedSeconds) % BLINK.everySeconds;
    const openness = this.seconds < BLINK.seconds ? BLINK.openness : eyes;
    for (const { side, eye, brow } of this.sides) {
      eye.scale.set(MathUtils.lerp(1.3, 1, Math.min(1, openness)) * Math.max(1, openness), openness, 1);
      brow.rotation.z = -side * worry * 0.5;
    }
    const gaping = gape > 0.3;
    this.gape.scale.set(1, gaping ? gape : HIDDEN, gaping ? 1 : HIDDEN);
    this.smile.scale.set(1, gaping ? HIDDEN : Math.max(0.3, Math.abs(smile)), gaping ? HIDDEN : 1);
    this.smile.rotation.z = smile < 0 ? Math.PI : 0;
  }
}

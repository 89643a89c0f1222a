import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  OctahedronGeometry,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
} from 'three';

const cylinder = (top: number, sides: number): BufferGeometry => new CylinderGeometry(top / 2, 0.5, 1, sides);
/** Shaded face by face, where the others are smooth. */
function faceted(geometry: BufferGeometry): BufferGeometry {
  const faces = geometry.toNonIndexed();
  faces.computeVertexNormals();
  return faces;
}
const sphere = (around: number, down: number, share = 1): BufferGeometry =>
  new SphereGeometry(0.5, around, down, 0, Math.PI * 2, 0, Math.PI * share);
const hoop = (across: number, around: number): BufferGeometry =>
  new TorusGeometry(0.45, 0.05, across, around).rotateX(Math.PI / 2);

/** Each fills a cube of side 1 about its centre. */
const FINE = {
  box: new BoxGeometry(),
  ball: sphere(14, 9),
  /** A ball too small to need many faces. */
  bead: sphere(7, 4),
  /** One side of a box, facing +z. */
  pane: new PlaneGeometry().translate(0, 0, 0.5),
  dome: sphere(12, 4, 0.5),
  rock: new IcosahedronGeometry(0.5, 0),
  /** A rock of a few pixels, of which a park has hundreds. */
  knob: new IcosahedronGeometry(0.5, 0),
  gem: new OctahedronGeometry(0.5),
  bush: new IcosahedronGeometry(0.5, 1),
  drum: cylinder(1, 12),
  plate: cylinder(1, 18),
  disc: cylinder(1, 48),
  post: cylinder(1, 5),
  taper: faceted(cylinder(0.55, 8)),
  cone: faceted(cylinder(0, 8)),
  /** A drum whose sides lean in a little. */
  butte: faceted(cylinder(0.86, 7)),
  /** Lies flat, and is a tenth as thick as it is wide. */
  hoop: hoop(5, 14),
  /** A ridge along z. */
  roof: faceted(new CylinderGeometry(0.58, 0.58, 1, 3).rotateX(-Math.PI / 2)),
};

const COARSE: Record<SolidId, BufferGeometry> = {
  ...FINE,
  ball: sphere(8, 5),
  bead: sphere(5, 3),
  dome: sphere(8, 2, 0.5),
  knob: FINE.gem,
  bush: FINE.rock,
  drum: cylinder(1, 6),
  plate: cylinder(1, 10),
  disc: cylinder(1, 24),
  post: cylinder(1, 3),
  taper: faceted(cylinder(0.55, 5)),
  cone: faceted(cylinder(0, 5)),
  hoop: hoop(3, 10),
};

export type SolidId = keyof typeof FINE;
/** The low tier has models with fewer triangles. */
export type Detail = 'fine' | 'coarse';

let detail: Detail = 'fine';

export function isCoarse(): boolean {
  return detail === 'coarse';
}

export function solidOf(id: SolidId): BufferGeometry {
  return (isCoarse() ? COARSE : FINE)[id];
}

/** Every model that `work` builds has this detail. */
export function withDetail<Built>(wanted: Detail, work: () => Built): Built {
  const outer = detail;
  detail = wanted;
  try {
    return work();
  } finally {
    detail = outer;
  }
}

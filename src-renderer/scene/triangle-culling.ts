import { BackSide, FrontSide, type Material, Matrix4, type Mesh, type Side, Vector2 } from 'three';
import { Shortlist } from './shortlist';
import { clipMatrixOf, sampleGrid, Triangles } from './triangles';

/** A stretch of a mesh's positions, which its shader moves as one. */
export interface RigidPart {
  positions: ArrayLike<number>;
  placement: Matrix4;
}

/** Has a mesh draw only those of its triangles that may show. Its `parts`, if it has any, cover its positions in order. */
export function cullTriangles(mesh: Mesh, parts?: readonly RigidPart[]): void {
  const geometry = (mesh.geometry = mesh.geometry.index ? mesh.geometry.toNonIndexed() : mesh.geometry);
  const { array } = geometry.getAttribute('position');
  const pieces = (parts ?? [{ positions: array, placement: new Matrix4() }]).map(({ positions, placement }) => ({
    triangles: new Triangles(positions),
    placement,
  }));
  const shortlist = new Shortlist(geometry);
  const [placed, last] = [new Matrix4(), { whole: new Matrix4(), grid: new Vector2() }];
  mesh.onBeforeRender = (_renderer, _scene, camera, _geometry, material) => {
    const whole = clipMatrixOf(camera).multiply(mesh.matrixWorld);
    // The camera at the plate stands still, and has the whole park in view.
    if (!parts && whole.equals(last.whole) && sampleGrid.equals(last.grid)) return;
    last.whole = whole;
    last.grid.copy(sampleGrid);
    const side = sideDrawn(material, mesh);
    let firstCorner = 0;
    for (const { triangles, placement } of pieces) {
      shortlist.addUnculled(triangles, firstCorner, placed.multiplyMatrices(whole, placement), side);
      firstCorner += triangles.cornerCount;
    }
    shortlist.flush();
  };
}

/** three.js draws the other side of a mirror image, such as a left-hander. */
function sideDrawn({ side }: Material, { matrixWorld }: Mesh): Side {
  if (matrixWorld.determinant() >= 0) return side;
  return side === FrontSide ? BackSide : side === BackSide ? FrontSide : side;
}

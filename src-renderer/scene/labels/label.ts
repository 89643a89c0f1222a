import { Object3D, type PerspectiveCamera, Vector3 } from 'three';
import type { Hang, LabelWish, Obstacle, Viewport } from './layout';
import { type LabelPart, widthOfPart } from './parts';

/** From the one that keeps its place to the one that gives way first. Heights are shares of the viewport's. */
const KINDS = {
  tell: { height: 0.068, hang: 'above' },
  self: { height: 0.04, hang: 'above' },
  call: { height: 0.046, hang: 'below' },
  friend: { height: 0.036, hang: 'above' },
  spot: { height: 0.031, hang: 'below' },
  advice: { height: 0.031, hang: 'below' },
  scenery: { height: 0.026, hang: 'above' },
} satisfies Record<string, { height: number; hang: Hang }>;
const LEAST_HEIGHT_PX = 16;

export type LabelKind = keyof typeof KINDS;

/** A row of parts that follows a point of the scene. The page draws it, so it is sharp at any render scale. */
export class Label extends Object3D {
  constructor(
    public kind: LabelKind,
    private shown: readonly LabelPart[] = [],
  ) {
    super();
  }

  get parts(): readonly LabelPart[] {
    return this.shown;
  }

  /** Equal parts keep their identity, so that the page does not draw them again. */
  set parts(parts: readonly LabelPart[]) {
    if (JSON.stringify(parts) !== JSON.stringify(this.shown)) this.shown = parts;
  }
}

/** Something that labels keep off: always, or if it is `soft`, where they can. */
export class KeepClear extends Object3D {
  radiusFt = 0;
  soft = true;
}

export function boxesToKeepClear(root: Object3D, camera: PerspectiveCamera, { width, height }: Viewport): Obstacle[] {
  const boxes: Obstacle[] = [];
  root.traverseVisible((node) => {
    if (!(node instanceof KeepClear)) return;
    const centre = node.getWorldPosition(new Vector3()).applyMatrix4(camera.matrixWorldInverse);
    if (centre.z >= 0) return;
    const half = (node.radiusFt * camera.projectionMatrix.elements[5] * height) / (-2 * centre.z);
    const { x, y } = centre.applyMatrix4(camera.projectionMatrix);
    boxes.push({
      x: ((1 + x) / 2) * width - half,
      y: ((1 - y) / 2) * height - half,
      width: half * 2,
      height: half * 2,
      soft: node.soft,
    });
  });
  return boxes;
}

/** The labels under `root` whose points are in view, in order of precedence. */
export function labelsInView(
  root: Object3D,
  camera: PerspectiveCamera,
  viewport: Viewport,
): (LabelWish & Pick<Label, 'parts'>)[] {
  const labels: Label[] = [];
  root.traverseVisible((node) => node instanceof Label && node.parts.length > 0 && labels.push(node));
  const rankOf = ({ kind }: Label): number => Object.keys(KINDS).indexOf(kind);
  return labels
    .sort((a, b) => rankOf(a) - rankOf(b))
    .flatMap((label) => {
      const { x, y, z } = label.getWorldPosition(new Vector3()).project(camera);
      if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return [];
      const { id, parts, kind } = label;
      const height = Math.max(LEAST_HEIGHT_PX, Math.round(KINDS[kind].height * viewport.height));
      const width = Math.ceil(parts.reduce((sum, part) => sum + widthOfPart(part), 0) * height);
      const anchor = { x: ((1 + x) / 2) * viewport.width, y: ((1 - y) / 2) * viewport.height };
      return [{ id, parts, anchor, width, height, hang: KINDS[kind].hang }];
    });
}

import { Group, type Mesh, Vector3 } from 'three';
import { along, HOME, type Point } from '@shared/core/geometry';
import { SPOTS } from '@shared/game/content/spots';
import type { SpotKind } from '@shared/parks/blueprint';
import { t } from '@shared/text/say';
import { CHALK, GOLD, INK } from '../colours';
import { Kit } from '../kit';
import { KeepClear, Label } from '../labels/label';
import type { Tag } from '../labels/parts';
import { litMaterial, litMesh, PAINTED, type UnlitMesh, unlitMesh } from '../materials';
import { buildGull, buildLitter, SPOT_MODELS } from '../objects/spot-models';
import { rectangle, ringPiece, steps } from '../park/site';
import { isOverhead, type Sight } from '../run/sight';
import { approach, keepToMainView, LAYERS, toScene } from '../space';
import { FIRING_SECONDS, firingPose, popScale } from './spot-motion';
import { setbackFt, type SpotView } from './spot-view';

/** Multiplies the colours of a spot's thing, and of its ground. */
const TINTS: Record<SpotView['status'], { thing: string; ground: string }> = {
  fresh: { thing: '#ffffff', ground: '#ffffff' },
  fired: { thing: '#d0ccd8', ground: '#77738a' },
  stolen: { thing: '#8b88a0', ground: '#55526b' },
  dark: { thing: '#45446a', ground: '#3a3955' },
};
const SEE_THROUGH_OPACITY = 0.4;
const RAFT_RIM_FT = 3;
const CANAL = { kerb: '#efe3c8', water: '#1f86ad', ripple: '#7fcde0' };
const GULL_SCALE = 1.6;
/** Of a spot's radius, what labels keep off. */
const CORE_SHARE = 0.7;

function geometryOf(build: (kit: Kit) => void): ReturnType<Kit['geometry']> {
  const kit = new Kit();
  build(kit);
  return kit.geometry();
}

function groundMesh(build: (kit: Kit) => void, layer: number): UnlitMesh {
  return unlitMesh(geometryOf(build), LAYERS.ground + layer, PAINTED);
}

/** The outer edge of the coloured band is exactly the radius within which it fires. */
function paintMarking(kit: Kit, kind: SpotKind): void {
  const [{ radiusFt }, { colour }] = [SPOTS[kind], SPOT_MODELS[kind]];
  for (const fromDeg of steps(0, 360, 15)) {
    kit.flat(INK, ringPiece(HOME, fromDeg, fromDeg + 15, radiusFt - 4.2, radiusFt + 0.9));
    kit.flat(colour, ringPiece(HOME, fromDeg, fromDeg + 15, radiusFt - 3.3, radiusFt));
  }
}

function paintRaft(kit: Kit, kind: SpotKind): void {
  const halfFt = SPOTS[kind].radiusFt + RAFT_RIM_FT;
  const middle = { x: 0, y: 3 };
  kit.flat('#4a2f26', rectangle(middle, halfFt * 2, halfFt * 1.8));
  steps(0, 9, 1).forEach((log) => {
    const centre = { x: ((log - 4) * halfFt * 2) / 9.6, y: middle.y };
    kit.flat(log % 2 ? '#e6c590' : '#d4ac74', rectangle(centre, (halfFt * 2) / 9.6, halfFt * (log % 2 ? 2.1 : 2)));
  });
}

/** The basin that a drifting spot floats in, where it is dealt on land. Its kerb is drawn apart, so that basins can join. */
function paintCanal(kit: Kit, kind: SpotKind, driftFt: number, part: 'kerb' | 'water'): void {
  const halfFt = SPOTS[kind].radiusFt + RAFT_RIM_FT + (part === 'kerb' ? 8 : 5);
  const end = (side: number): Point[] =>
    steps(0, 181, 20).map((turnDeg) => along({ x: side * driftFt, y: 3 }, turnDeg + (side < 0 ? 180 : 0), halfFt));
  kit.flat(CANAL[part], [...end(1), ...end(-1)]);
  if (part === 'kerb') return;
  steps(-driftFt - 10, driftFt + 11, 7).forEach((x, ripple) => {
    kit.flat(CANAL.ripple, rectangle({ x, y: 3 + Math.sin(ripple * 2.4) * halfFt * 0.75 }, 7 + (ripple % 3) * 3, 0.9));
  });
}

function paintStar(kit: Kit, kind: SpotKind): void {
  const { radiusFt } = SPOTS[kind];
  for (const [colour, feet] of [
    [INK, radiusFt + 2.4],
    [GOLD, radiusFt],
  ] as const) {
    for (const tipDeg of steps(36, 396, 72)) {
      const notch = (side: number): typeof HOME => along(HOME, tipDeg + side * 36, feet * 0.98);
      kit.flat(colour, [HOME, notch(-1), along(HOME, tipDeg, feet * 1.9), notch(1)]);
    }
  }
}

function tagsOf({ kind, status, order, number, featured }: SpotView): Tag[] {
  if (status !== 'fresh') return [];
  return [
    ...(order === null ? [] : [{ words: t('plaza.order', { order }), fill: CHALK, ink: INK }]),
    ...(number === null ? [] : [{ words: t('plaza.number', { number }), fill: '#c22b8f', ink: CHALK }]),
    { words: t(`spot.${kind}.pays`), fill: INK, ink: SPOT_MODELS[kind].colour },
    ...(featured ? [{ words: t('plaza.featured'), fill: GOLD, ink: INK }] : []),
  ];
}

/** One hot spot of one deal. */
export class SpotFigure {
  readonly root = new Group();
  private readonly material = litMaterial({ transparent: true });
  private readonly thing = new Group();
  private readonly label = new Label('spot');
  private readonly pieces: Record<'part' | 'litter' | 'gull', Mesh>;
  private readonly ground: Record<'kerb' | 'canal' | 'raft' | 'star' | 'marking', UnlitMesh>;
  private ageSeconds = 0;
  private firedSeconds = 0;

  /** It drifts up to `driftFt` to either side. */
  constructor(
    readonly kind: SpotKind,
    driftFt: number,
  ) {
    const model = SPOT_MODELS[kind];
    const [x, y, z] = model.pivot;
    this.pieces = {
      part: litMesh(geometryOf(model.part).translate(-x, -y, -z), 0, this.material),
      litter: litMesh(
        geometryOf((kit) => buildLitter(kit, model)),
        0,
        this.material,
      ),
      gull: litMesh(geometryOf(buildGull)),
    };
    this.ground = {
      kerb: groundMesh((kit) => paintCanal(kit, kind, driftFt, 'kerb'), 0.6),
      canal: groundMesh((kit) => paintCanal(kit, kind, driftFt, 'water'), 0.7),
      raft: groundMesh((kit) => paintRaft(kit, kind), 3),
      star: groundMesh((kit) => paintStar(kit, kind), 4),
      marking: groundMesh((kit) => paintMarking(kit, kind), 5),
    };
    this.pieces.gull.position.y = model.topFt;
    this.pieces.gull.scale.setScalar(GULL_SCALE);
    this.thing.position.z = -setbackFt(kind);
    this.thing.add(litMesh(geometryOf(model.body), 0, this.material), ...Object.values(this.pieces));
    this.label.position.z = SPOTS[kind].radiusFt;
    const core = new KeepClear();
    core.position.y = core.radiusFt = SPOTS[kind].radiusFt * CORE_SHARE;
    this.root.add(this.thing, this.label, core, ...Object.values(this.ground));
    keepToMainView(this.root);
  }

  update(view: SpotView, sight: Sight): void {
    const { elapsedSeconds, calm, seconds } = sight;
    const { material, pieces, ground } = this;
    const fired = view.status === 'fired';
    this.ageSeconds += elapsedSeconds;
    this.firedSeconds = !fired ? 0 : calm ? FIRING_SECONDS : this.firedSeconds + elapsedSeconds;
    this.root.position.copy(toScene(view, 0));
    const size = calm ? 1 : Math.max(0.01, popScale(view.index, this.ageSeconds));
    const { offset, turn, scale, stretch } = firingPose(this.kind, this.firedSeconds);
    this.thing.scale.set(1 - stretch / 3, 1 + stretch, 1 - stretch / 3).multiplyScalar(size);
    pieces.part.position.set(...SPOT_MODELS[this.kind].pivot).add(new Vector3(...offset));
    pieces.part.rotation.set(...turn);
    pieces.part.scale.set(...scale);
    pieces.litter.visible = fired;
    pieces.litter.scale.setScalar(Math.min(1, 0.1 + this.firedSeconds * 2));
    pieces.gull.visible = view.status === 'stolen';
    pieces.gull.rotation.y = calm ? 0 : Math.sin(seconds * 1.3 + view.index) * 0.6;

    material.color.set(TINTS[view.status].thing);
    material.opacity += ((view.inTheWay ? SEE_THROUGH_OPACITY : 1) - material.opacity) * approach(10, elapsedSeconds);
    for (const mesh of [ground.kerb, ground.canal]) {
      mesh.visible = view.canalX !== null;
      mesh.position.x = (view.canalX ?? 0) - view.x;
    }
    ground.raft.visible = view.onRaft;
    ground.star.visible = view.featured;
    for (const mesh of [ground.star, ground.marking]) {
      mesh.material.color.set(TINTS[view.status].ground);
      mesh.scale.setScalar(Math.min(1, size));
    }
    // Its label would lie over the timing ring.
    this.label.parts = isOverhead(sight) && !view.underRing ? tagsOf(view) : [];
  }
}

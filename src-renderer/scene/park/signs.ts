import { DoubleSide, Group, type Mesh } from 'three';
import { bearing, HOME } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import type { Layout } from '@shared/game/layout';
import type { Sign } from '@shared/game/layout';
import { signsAt } from '@shared/game/twists';
import type { Kit } from '../kit';
import { LAYERS } from '../space';
import { ACCENT, CHALK } from '../textures';
import { bakedMesh } from './baked';
import { SIGN_MODELS } from './sign-models';
import { circle, type Conditions, ringPiece, type Site, steps } from './site';

/** The striped rim of each sign is exactly the radius within which it pays. */
function paintRim(kit: Kit, sign: Sign): void {
  steps(0, 360, 15).forEach((fromDeg, index) => {
    kit.flat(
      index % 2 ? CHALK : ACCENT,
      ringPiece(sign, fromDeg, fromDeg + 15, sign.radiusFt - 3, sign.radiusFt),
      true,
    );
  });
}

/** Builds a sign into the park, and returns whatever of it has to be drawn apart: all that sways, or that lights up. */
function buildSign(site: Site, sign: Sign): Mesh | null {
  const { build, light, radiusFt, askewDeg } = SIGN_MODELS[sign.kind];
  const facingDeg = sign.sway ? 0 : bearing(HOME, sign) + site.between(-askewDeg, askewDeg);
  const raise = (kit: Kit, builder = build): void =>
    kit.standing(sign, facingDeg, () => builder(kit, site), sign.radiusFt / radiusFt);
  const apart = sign.sway || site.park.signsLitInTurn ? site.looseKit() : null;
  if (!sign.sway) site.ground.flat(site.look.asphalt, circle(sign, sign.radiusFt));
  paintRim(apart ?? site.ground, sign);
  raise(apart && sign.sway ? apart : site.solids);
  if (apart && light) raise(apart, light);
  return apart && bakedMesh(apart.geometry(), LAYERS.park, { side: DoubleSide });
}

/** The things in the plaza that pay, where and when the rules say that they do. */
export class Signs {
  readonly root = new Group();
  private readonly park: Layout;
  private readonly meshes: (Mesh | null)[];

  constructor(site: Site) {
    this.park = site.park;
    this.meshes = site.park.signs.map((sign) => buildSign(site, sign));
    for (const mesh of this.meshes) if (mesh) this.root.add(mesh);
  }

  update({ moment, serial }: Conditions): void {
    signsAt(this.park, moment, serial).forEach(({ x, worth }, index) => {
      const mesh = this.meshes[index];
      if (!mesh) return;
      mesh.position.x = x - at(this.park.signs, index).x;
      mesh.visible = worth > 0;
    });
  }
}

import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  MathUtils,
  type Mesh,
  Points,
  PointsMaterial,
  SphereGeometry,
  Vector3,
} from 'three';
import { along, HOME } from '@shared/core/geometry';
import { CHALK } from '../colours';
import { Kit } from '../kit';
import type { ParkLook } from '../look/parks';
import { PAINTED, unlitMesh } from '../materials';
import { isCoarse } from '../solids';
import { LAYERS, toScene } from '../space';
import { glowSprite, glowTexture } from '../textures';
import { type Site, steps } from './site';

const SKY_FT = 4200;
/** From the zenith. It reaches below the horizon, since from a high camera so does the ground's far edge. */
const DOME_DEG = 100;
const ORB_FT = 3800;
const CLOUD_FT = 3300;

function inSky(bearingDeg: number, elevationDeg: number, feet: number): Vector3 {
  const elevation = MathUtils.degToRad(elevationDeg);
  return toScene(along(HOME, bearingDeg, feet * Math.cos(elevation)), feet * Math.sin(elevation));
}

function colourAt({ sky }: ParkLook, elevationDeg: number): Color {
  const low = sky.findLast(([stopDeg]) => stopDeg <= elevationDeg) ?? sky[0];
  const high = sky.find(([stopDeg]) => stopDeg > elevationDeg) ?? low;
  if (!low || !high || low === high) return new Color(low?.[1]);
  return new Color(low[1]).lerp(new Color(high[1]), MathUtils.inverseLerp(low[0], high[0], elevationDeg));
}

function dome(look: ParkLook): Mesh {
  const geometry = new SphereGeometry(
    SKY_FT,
    isCoarse() ? 12 : 20,
    isCoarse() ? 25 : 50,
    0,
    Math.PI * 2,
    0,
    MathUtils.degToRad(DOME_DEG),
  );
  const positions = geometry.getAttribute('position');
  const colours = steps(0, positions.count, 1).flatMap((index) => {
    const { r, g, b } = colourAt(look, MathUtils.radToDeg(Math.asin(Math.min(1, positions.getY(index) / SKY_FT))));
    return [r, g, b, 1];
  });
  geometry.setAttribute('color', new Float32BufferAttribute(colours, 4));
  // Mirrored, its faces look inward.
  return unlitMesh(geometry.scale(-1, 1, 1), LAYERS.sky, PAINTED);
}

function orb({ orb: look }: ParkLook): Group {
  const radiusFt = ORB_FT * Math.tan(MathUtils.degToRad(look.radiusDeg));
  const kit = new Kit();
  look.patches.forEach(([colour, x, y, width, height = width], layer) => {
    kit.add('disc', colour, {
      at: [x, y, 0.03 + layer * 0.012],
      size: [width, 0.005, height],
      turn: [Math.PI / 2, 0, 0],
    });
  });
  kit.add('disc', look.face, { at: [0, 0, 0], size: [2, 0.01, 2], turn: [Math.PI / 2, 0, 0] });
  const halo = glowSprite(glowTexture(), look.halo, 3.8, 1);
  // Drawn with the sky and not with see-through things, so that the ground covers it.
  halo.material.transparent = false;
  halo.visible = !isCoarse();
  halo.renderOrder = LAYERS.sky + 1;
  const group = new Group().add(unlitMesh(kit.geometry(), LAYERS.sky + 2), halo);
  group.scale.setScalar(radiusFt);
  group.position.copy(inSky(look.bearingDeg, look.elevationDeg, ORB_FT));
  group.lookAt(0, 0, 0);
  return group;
}

function clouds(site: Site, tint: string): Mesh {
  const kit = new Kit();
  for (const bearingDeg of steps(-75, 80, 13)) {
    const elevationDeg = site.between(6.5, 15);
    const colour = `#${colourAt(site.look, elevationDeg).lerp(new Color(tint), 0.5).getHexString()}`;
    const { y } = inSky(bearingDeg, elevationDeg, CLOUD_FT);
    if (Math.abs(bearingDeg - site.look.orb.bearingDeg) < site.look.orb.radiusDeg) continue;
    kit.standing(along(HOME, bearingDeg, CLOUD_FT), bearingDeg, () => {
      for (const x of [-150, 0, 130]) {
        const size = [site.between(240, 380), site.between(60, 90) * (x === 0 ? 1.8 : 1), 30] as const;
        kit.add('dome', colour, { at: [x, y, 0], size });
      }
    });
  }
  return unlitMesh(kit.geometry(), LAYERS.park);
}

function stars(site: Site, { count, aboveDeg }: NonNullable<ParkLook['stars']>): Points {
  const spots = steps(0, count, 1).map(() => inSky(site.between(-90, 90), site.between(aboveDeg, 50), SKY_FT));
  const material = new PointsMaterial({ color: CHALK, size: 1.8, sizeAttenuation: false, fog: false });
  return new Points(new BufferGeometry().setFromPoints(spots), material);
}

/** Keep it centred on the camera, so that it seems endlessly far away. */
export function buildSky(site: Site): Group {
  const { look } = site;
  const sky = new Group().add(dome(look), orb(look));
  if (look.clouds) sky.add(clouds(site, look.clouds));
  if (look.stars) sky.add(stars(site, look.stars));
  return sky;
}

import { MathUtils, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { bearing, distance } from '@shared/core/geometry';
import { at } from '@shared/core/list';
import { FOUL_LINE_DEG, wallDistanceFt } from '@shared/game/field';
import { t } from '@shared/text/say';
import { CHALK } from '../colours';
import { BLENDED_IN_LAYER, litMaterial, litMesh } from '../materials';
import { LAYERS, toScene, yawOf } from '../space';
import { linesTexture } from '../textures';
import { wallSpans } from './plaza';
import type { Site } from './site';

const THICKNESS_FT = 3;
const FOUL_POLE = { leastFt: 70, overWallFt: 35 };
/** The heights of the camera between which a tall wall fades, and what is left of it. */
const FADE = { fromFt: 45, toFt: 90, opacity: 0.45 };
const MARK_BEARINGS_DEG = [-38, -18, 0, 18, 38];

export function buildWall(site: Site): void {
  const { solids, wall, look } = site;
  const { heightFt } = site.park.wall;
  const poleFt = Math.max(FOUL_POLE.leastFt, heightFt + FOUL_POLE.overWallFt);
  wallSpans(site).forEach(([fromDeg, toDeg], index) => {
    const [from, to] = [site.behindWall(fromDeg, 0), site.behindWall(toDeg, 0)];
    const widthFt = distance(from, to);
    wall.standing(from, bearing(from, to) - 90, () => {
      const [x, z] = [widthFt / 2, -THICKNESS_FT / 2];
      const size = [widthFt, heightFt, THICKNESS_FT] as const;
      wall.add('box', at(look.wall, index % 2), { at: [x, heightFt / 2, z], size });
      wall.add('box', look.trim, { at: [x, heightFt, z], size: [widthFt + 0.3, 1.1, THICKNESS_FT + 0.6] });
    });
  });
  for (const lineDeg of [-FOUL_LINE_DEG, FOUL_LINE_DEG]) {
    solids.standing(site.behindWall(lineDeg, 1), lineDeg, () => {
      solids.add('post', look.trim, { at: [0, poleFt / 2, 0], size: [2, poleFt, 2] });
      solids.add('rock', look.trim, { at: [0, poleFt, 0], size: 5, glow: true });
    });
  }
}

/** It fades as the camera climbs, since from above it would hide the crew and the signs behind it. */
export function tallWall({ wall }: Site): Mesh {
  const mesh = litMesh(wall.geometry(), LAYERS.park + 2, litMaterial(BLENDED_IN_LAYER));
  const { material } = mesh;
  mesh.onBeforeRender = (_renderer, _scene, camera) => {
    const faded = MathUtils.smoothstep(camera.position.y, FADE.fromFt, FADE.toFt);
    material.opacity = MathUtils.lerp(1, FADE.opacity, faded);
    material.depthWrite = faded === 0;
  };
  return mesh;
}

/** All on one texture, and in one draw call. */
export function distanceMarks(site: Site): Mesh {
  const heightFt = Math.min(site.park.wall.heightFt, 12) * 0.95;
  const lines = MARK_BEARINGS_DEG.map((bearingDeg) =>
    t('play.number', { value: Math.round(wallDistanceFt(site.park, bearingDeg)) }),
  );
  const marks = MARK_BEARINGS_DEG.map((bearingDeg, line) => {
    const mark = new PlaneGeometry(heightFt * 2.2, heightFt);
    const uv = mark.getAttribute('uv');
    for (let corner = 0; corner < uv.count; corner++) uv.setY(corner, 1 - (line + 1 - uv.getY(corner)) / lines.length);
    const { x, y, z } = toScene(site.behindWall(bearingDeg, -2), site.park.wall.heightFt * 0.47);
    const alongDeg = bearing(site.behindWall(bearingDeg - 1, 0), site.behindWall(bearingDeg + 1, 0));
    return mark.rotateY(yawOf(alongDeg - 90)).translate(x, y, z);
  });
  const material = new MeshBasicMaterial({ map: linesTexture(lines, CHALK, 2), transparent: true, depthWrite: false });
  // Before the light towers, which hide what is drawn after them even as they fade.
  return Object.assign(new Mesh(mergeGeometries(marks), material), { renderOrder: LAYERS.park });
}

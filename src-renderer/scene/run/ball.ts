import { BufferAttribute, BufferGeometry, Color, Group, Mesh, MeshBasicMaterial, BoxGeometry, Vector3 } from 'three';
import { Kit } from '../kit';
import { seatStyle } from '../look/seats';
import { steps } from '../park/site';
import { toScene } from '../space';
import { ACCENT, CHALK, glowSprite, glowTexture, INK } from '../textures';
import type { DrawnBall } from '../timing/ball-track';
import { decal, groundRing } from './decals';
import type { Sight } from './sight';

const DIAMETER_FT = 0.7;
/** The ball's least diameter, as a share of its distance from the camera. */
const MIN_SIZE = { pitch: 0.0095, hit: 0.021 };
const TRAIL = { points: 26, pitchFrames: 5, hitFrames: 50 };

function ballGeometry(): BufferGeometry {
  const kit = new Kit((colour, _position, normal) => colour.multiplyScalar(0.9 + normal.y * 0.1));
  kit.add('ball', '#ffffff', { at: [0, 0, 0], size: 1 });
  for (const side of [-1, 1]) {
    kit.add('drum', '#e8483f', { at: [side * 0.27, 0, 0], size: [0.88, 0.05, 0.88], turn: [0, 0, Math.PI / 2] });
  }
  // Turned inside out, only its far side is drawn, which outlines the ball against any background.
  kit.add('ball', INK, { at: [0, 0, 0], size: -1.22 });
  return kit.geometry();
}

/** A strip of paired vertices, which fades toward its tail. */
function trailGeometry(): BufferGeometry {
  const vertices = steps(0, TRAIL.points * 2, 1);
  const colours = vertices.flatMap((index) => [1, 1, 1, 1 - (index / vertices.length) ** 2]);
  return new BufferGeometry()
    .setIndex(vertices.slice(2).flatMap((index) => [index - 2, index - 1, index]))
    .setAttribute('position', new BufferAttribute(new Float32Array(vertices.length * 3), 3))
    .setAttribute('color', new BufferAttribute(new Float32Array(colours), 4));
}

/** The ball, with its glow, its trail, its shadow, and a plumb line that tells its height. */
export class Ball {
  readonly root = new Group();
  private readonly ball = new Mesh(ballGeometry(), new MeshBasicMaterial({ vertexColors: true }));
  private readonly glow = glowSprite(glowTexture(), CHALK, 1, 0.7);
  private readonly trail = decal(trailGeometry(), CHALK, 0.95, 5);
  private readonly shadow = decal(groundRing(0, 0.6, 16), INK, 0.55, 4);
  private readonly plumb = decal(new BoxGeometry().translate(0, 0.5, 0), CHALK, 0.25, 4);

  constructor() {
    this.trail.frustumCulled = false;
    this.glow.renderOrder = 6;
    this.root.add(this.ball, this.glow, this.trail, this.shadow, this.plumb);
  }

  update({ ball: drawn, camera, state, elapsedSeconds }: Sight): void {
    // A pitch that has gone by would fill the batter's view.
    this.root.visible = drawn !== null && !(drawn.leg.kind === 'pitch' && drawn.share > 1.08);
    if (!drawn) return;
    const { ball, glow, shadow, plumb } = this;
    const pitched = drawn.leg.kind === 'pitch';
    const centre = toScene(drawn.position);
    const sizeFt = Math.max(DIAMETER_FT, centre.distanceTo(camera.position) * MIN_SIZE[pitched ? 'pitch' : 'hit']);
    ball.position.copy(centre).setY(Math.max(centre.y, sizeFt / 2));
    ball.scale.setScalar(sizeFt);
    if (drawn.share < 1.3) ball.rotation.y += elapsedSeconds * 9;
    ball.material.color.set(state.pitch.gold ? '#ffd23d' : '#ffffff');
    glow.position.copy(ball.position);
    glow.scale.setScalar(sizeFt * 3.4);
    shadow.position.copy(centre).setY(0);
    shadow.scale.setScalar(sizeFt);
    plumb.visible = !pitched && drawn.share < 1;
    plumb.position.copy(shadow.position);
    plumb.scale.set(sizeFt / 9, centre.y, sizeFt / 9);
    const toucher = state.pitch.touches.at(-1);
    const colour = toucher ? seatStyle(toucher.place).colour : state.pitch.gold ? ACCENT : CHALK;
    this.trail.material.color.set(colour).lerp(new Color(CHALK), 0.1);
    this.layTrail(drawn, camera.position, sizeFt / centre.distanceTo(camera.position));
  }

  private layTrail(drawn: DrawnBall, eye: Vector3, apparentSize: number): void {
    const positions = this.trail.geometry.getAttribute('position');
    const stride = (drawn.leg.kind === 'pitch' ? TRAIL.pitchFrames : TRAIL.hitFrames) / TRAIL.points;
    for (let index = 0; index < TRAIL.points; index++) {
      const point = toScene(drawn.before(index * stride));
      const heading = toScene(drawn.before((index + 1) * stride)).sub(point);
      const view = point.clone().sub(eye);
      const halfWidthFt = view.length() * apparentSize * 0.42 * (1 - index / TRAIL.points);
      const side = new Vector3().crossVectors(heading, view).setLength(halfWidthFt);
      positions.setXYZ(index * 2, point.x + side.x, point.y + side.y, point.z + side.z);
      positions.setXYZ(index * 2 + 1, point.x - side.x, point.y - side.y, point.z - side.z);
    }
    positions.needsUpdate = true;
  }
}

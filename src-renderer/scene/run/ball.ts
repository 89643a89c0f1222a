import { BoxGeometry, type BufferGeometry, Group } from 'three';
import { ACCENT, CHALK, INK } from '../colours';
import { Decal, groundRing } from '../decals';
import { Kit } from '../kit';
import { seatStyle } from '../look/seats';
import { glowIntensity, unlitMesh } from '../materials';
import { LAYERS, toScene } from '../space';
import type { Sparks } from '../sparks';
import { glowSprite, glowTexture } from '../textures';
import { hypeOf } from './effects';
import { outfitAt, type Sight } from './sight';
import { Trail } from './trail';

const DIAMETER_FT = 0.7;
/** The ball's least diameter, as a share of its distance from the camera. */
const MIN_SIZE = { pitch: 0.0095, hit: 0.021 };
const TRAIL_FRAMES = { pitch: 5, hit: 50 };
/** What each relay adds to the glow's size, and to the trail's length and width. */
const PER_RELAY = { glow: 0.3, length: 0.15, width: 0.3 };

export function ballGeometry(): BufferGeometry {
  const kit = new Kit();
  kit.add('ball', '#ffffff', { at: [0, 0, 0], size: 1 });
  for (const side of [-1, 1]) {
    kit.add('drum', '#e8483f', { at: [side * 0.27, 0, 0], size: [0.88, 0.05, 0.88], turn: [0, 0, Math.PI / 2] });
  }
  // Turned inside out, only its far side is drawn, which outlines the ball against any background.
  kit.add('ball', INK, { at: [0, 0, 0], size: -1.22 });
  return kit.geometry();
}

/** The ball, with its glow, its trail, its shadow, and a plumb line that tells its height. */
export class Ball {
  readonly root = new Group();
  private readonly ball = unlitMesh(ballGeometry());
  private readonly glow = glowSprite(glowTexture(), CHALK, 1, 0.7);
  private readonly trail: Trail;
  private readonly brightest = glowIntensity();
  private readonly shadow = new Decal(groundRing(0, 0.6, 16), INK, 0.55, 4);
  private readonly plumb = new Decal(new BoxGeometry().translate(0, 0.5, 0), CHALK, 0.25, 4);

  constructor(sparks: Sparks) {
    this.trail = new Trail(sparks);
    this.glow.renderOrder = LAYERS.ballGlow;
    this.root.add(this.ball, this.glow, this.trail.ribbon, this.shadow, this.plumb);
  }

  update(sight: Sight): void {
    const { ball: drawn, eye, state, elapsedSeconds } = sight;
    // A pitch that has gone by would fill the batter's view.
    this.root.visible = drawn !== null && !(drawn.leg.kind === 'pitch' && drawn.share > 1.08);
    if (!drawn) return;
    const { ball, glow, shadow, plumb } = this;
    const pitched = drawn.leg.kind === 'pitch';
    const centre = toScene(drawn.position);
    const sizeFt = Math.max(DIAMETER_FT, centre.distanceTo(eye) * MIN_SIZE[pitched ? 'pitch' : 'hit']);
    ball.position.copy(centre).setY(Math.max(centre.y, sizeFt / 2));
    ball.scale.setScalar(sizeFt);
    if (drawn.share < 1.3) ball.rotation.y += elapsedSeconds * 9;
    ball.material.color.set(state.pitch.gold ? '#ffd23d' : '#ffffff');
    glow.position.copy(ball.position);
    const relays = hypeOf(state.pitch.touches.length - 1);
    glow.scale.setScalar(sizeFt * 3.4 * (1 + relays * PER_RELAY.glow));
    glow.material.color.set(relays >= 2 ? ACCENT : CHALK);
    shadow.position.copy(centre).setY(0);
    shadow.scale.setScalar(sizeFt);
    plumb.visible = !pitched && drawn.share < 1;
    plumb.position.copy(shadow.position);
    plumb.scale.set(sizeFt / 9, centre.y, sizeFt / 9);
    const toucher = state.pitch.touches.at(-1);
    const colour = toucher ? seatStyle(toucher.place).colour : state.pitch.gold ? ACCENT : CHALK;
    const frames = TRAIL_FRAMES[pitched ? 'pitch' : 'hit'] * (1 + relays * PER_RELAY.length);
    this.trail.dress(toucher ? outfitAt(sight, toucher.place).trail : 'trail.plain', colour);
    this.trail.lay((share) => toScene(drawn.before(share * frames)), eye, sizeFt * (1 + relays * PER_RELAY.width));
    this.trail.ribbon.colour.setScalar(1 + ((this.brightest - 1) * relays) / 2);
    if (drawn.share < 1) this.trail.shed(ball.position, sizeFt, elapsedSeconds, relays);
  }
}

import { BufferAttribute, BufferGeometry, Color, DynamicDrawUsage, Mesh, Vector3 } from 'three';
import { at } from '@shared/core/list';
import { withKitAttributes } from './decals';
import { unlitMaterial } from './materials';

const MAX_SPARKS = 900;
const DRAG_PER_SECOND = 2.4;
const GENTLE = { count: 0.35, brightness: 0.5 };
/** A spark has six tips: one each way along each of three axes. */
const TIPS = 6;
const FACES = [0, 2, 4, 0, 4, 3, 0, 3, 5, 0, 5, 2, 1, 2, 5, 1, 5, 3, 1, 3, 4, 1, 4, 2];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export interface Burst {
  at: Vector3;
  colours: readonly string[];
  count: number;
  radiusFt: number;
  sizeFt: number;
  seconds: number;
  delaySeconds?: number;
}

interface Spark {
  position: Vector3;
  velocity: Vector3;
  colour: Color;
  burst: Burst;
  ageSeconds: number;
}

/** Fireworks, confetti and dust, all in one draw call. */
export class Sparks {
  readonly mesh = new Mesh(new BufferGeometry(), unlitMaterial());
  /** For a player who has asked for fewer flashes: bursts are sparser and dimmer. */
  gentle = false;
  /** How much of each burst is made. */
  share = 1;
  private readonly tips = new BufferAttribute(new Float32Array(MAX_SPARKS * TIPS * 3), 3).setUsage(DynamicDrawUsage);
  private readonly colours = new BufferAttribute(new Float32Array(MAX_SPARKS * TIPS * 4).fill(1), 4).setUsage(
    DynamicDrawUsage,
  );
  private readonly axes = [new Vector3(), new Vector3(), new Vector3()] as const;
  private live: Spark[] = [];

  constructor() {
    const faces = Array.from({ length: MAX_SPARKS }, (_, spark) => FACES.map((tip) => spark * TIPS + tip));
    this.mesh.geometry.setIndex(faces.flat()).setAttribute('position', this.tips).setAttribute('color', this.colours);
    withKitAttributes(this.mesh.geometry);
    this.mesh.frustumCulled = false;
  }

  burst(burst: Burst): void {
    const share = Math.min(this.share, this.gentle ? GENTLE.count : 1);
    const count = Math.min(Math.ceil(burst.count * share), MAX_SPARKS - this.live.length);
    for (let index = 0; index < count; index++) {
      // A spiral spreads them evenly over a sphere, which reads as a firework where random ones read as noise.
      const speed = burst.radiusFt * DRAG_PER_SECOND * (index % 3 === 0 ? 0.55 : 0.9 + Math.random() * 0.15);
      const polar = Math.acos(1 - (2 * index + 1) / count);
      this.live.push({
        position: burst.at.clone(),
        velocity: new Vector3().setFromSphericalCoords(speed, polar, index * GOLDEN_ANGLE),
        colour: new Color(
          at(burst.colours, index % 3 === 0 ? burst.colours.length - 1 : index % burst.colours.length),
        ).multiplyScalar(this.gentle ? GENTLE.brightness : 1),
        burst,
        ageSeconds: -(burst.delaySeconds ?? 0),
      });
    }
  }

  firework(at: Vector3, colour: string, radiusFt: number, delaySeconds = 0): void {
    const colours = [colour, colour, '#fff6e5'];
    this.burst({ at, colours, count: 90, radiusFt, sizeFt: radiusFt / 16, seconds: 1.6, delaySeconds });
  }

  update(elapsedSeconds: number): void {
    this.live = this.live.filter((spark) => (spark.ageSeconds += elapsedSeconds) < spark.burst.seconds);
    const drag = Math.exp(-DRAG_PER_SECOND * elapsedSeconds);
    let count = 0;
    for (const spark of this.live) {
      if (spark.ageSeconds < 0) continue;
      spark.velocity.multiplyScalar(drag).y -= spark.burst.radiusFt * 0.5 * elapsedSeconds;
      spark.position.addScaledVector(spark.velocity, elapsedSeconds);
      this.shape(spark, count++ * TIPS);
    }
    this.mesh.visible = count > 0;
    if (count === 0) return;
    this.mesh.geometry.setDrawRange(0, count * FACES.length);
    for (const attribute of [this.tips, this.colours]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, count * TIPS * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }

  /** It is drawn out along its path, the more so the faster it flies. */
  private shape({ position, velocity, colour, burst, ageSeconds }: Spark, firstTip: number): void {
    const [across, ahead, aside] = this.axes;
    const radiusFt = (burst.sizeFt / 2) * (1 - (ageSeconds / burst.seconds) ** 3);
    ahead.copy(velocity).setLength(radiusFt * (1 + (3 * velocity.length()) / burst.radiusFt));
    across.set(velocity.y, -velocity.x, 0).setLength(radiusFt);
    aside.crossVectors(across, ahead).setLength(radiusFt);
    let tip = firstTip;
    for (const { x, y, z } of this.axes) {
      for (let way = 1; way >= -1; way -= 2) {
        this.tips.setXYZ(tip, position.x + x * way, position.y + y * way, position.z + z * way);
        this.colours.setXYZ(tip++, colour.r, colour.g, colour.b);
      }
    }
  }
}

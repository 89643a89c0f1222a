import {
  Color,
  DynamicDrawUsage,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  OctahedronGeometry,
  Vector3,
} from 'three';
import { at } from '@shared/core/list';

const MAX_SPARKS = 900;
const DRAG_PER_SECOND = 2.4;
const GENTLE = { count: 0.35, brightness: 0.5 };
const UP = new Vector3(0, 1, 0);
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
  readonly mesh = new InstancedMesh(new OctahedronGeometry(0.5), new MeshBasicMaterial(), MAX_SPARKS);
  /** For a player who has asked for fewer flashes: bursts are sparser and dimmer. */
  gentle = false;
  /** How much of each burst is made. Software draws each spark as slowly as a whole model. */
  share = 1;
  private readonly stamp = new Object3D();
  private live: Spark[] = [];

  constructor() {
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.setColorAt(0, new Color());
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
    const { mesh, stamp } = this;
    this.live = this.live.filter((spark) => (spark.ageSeconds += elapsedSeconds) < spark.burst.seconds);
    mesh.count = 0;
    for (const { position, velocity, colour, burst, ageSeconds } of this.live) {
      if (ageSeconds < 0) continue;
      velocity.multiplyScalar(Math.exp(-DRAG_PER_SECOND * elapsedSeconds)).y -= burst.radiusFt * 0.5 * elapsedSeconds;
      stamp.position.copy(position.addScaledVector(velocity, elapsedSeconds));
      const sizeFt = burst.sizeFt * (1 - (ageSeconds / burst.seconds) ** 3);
      const speed = velocity.length();
      stamp.scale.set(sizeFt, sizeFt * (1 + (3 * speed) / burst.radiusFt), sizeFt);
      stamp.quaternion.setFromUnitVectors(UP, velocity.clone().divideScalar(speed));
      stamp.updateMatrix();
      mesh.setMatrixAt(mesh.count, stamp.matrix);
      mesh.setColorAt(mesh.count++, colour);
    }
    mesh.visible = mesh.count > 0;
    for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) {
      if (!attribute || !mesh.visible) continue;
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, mesh.count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }
}

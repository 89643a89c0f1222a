import { Bone, type BufferGeometry, Group, MathUtils, Vector3 } from 'three';
import { turnBetween } from '@shared/core/geometry';
import { PLAIN_OUTFIT } from '@shared/game/content/cosmetics';
import { INK } from '../colours';
import { Decal, groundRing } from '../decals';
import type { FigureLook } from '../look/figures';
import { approach, yawOf } from '../space';
import { type Cheer, CHEERS } from './cheers';
import { Face } from './face';
import { buildParts } from './parts';
import { arch, blend, dazed, idle, type Pose, SWING_SECONDS, swinging } from './poses';
import { skinnedMesh } from './skinned';
import { worn } from './wardrobe';

const UP = new Vector3(0, 1, 0);
const CHEER_SECONDS = 1.15;
const HOP = { seconds: 0.45, heightFt: 2.2 };
/** A batter who misses is spun round by the swing, and sits down. */
const WHIFF = { spinSeconds: 0.5, turns: 2 };
const DAZED_SECONDS = 1.1;
const FLIP = { seconds: 1.1, heightFt: 7, turns: 3 };

/** What a character does once, over whatever pose they hold. */
const MOVES = ['swing', 'cheer', 'hop', 'flip', 'whiff', 'daze'] as const;
export type Move = (typeof MOVES)[number];

/** A jointed character. Place and scale `root`; the shadow stays on its floor. */
export class Figure {
  readonly root = new Group();
  private readonly rig = new Group();
  private readonly torso = new Group();
  private readonly head: Bone;
  private readonly bat: Bone;
  /** The grip side first. */
  private readonly sides: { sign: number; arm: Bone; hand: Bone; leg: Bone }[];
  private readonly face: Face;
  /** Seconds since each move began. */
  private readonly ages = Object.fromEntries(MOVES.map((move) => [move, Infinity])) as Record<Move, number>;
  private readonly cheer: Cheer;
  private pose = idle(0);
  private facingDeg = 180;

  /** `hand` is −1 for a left-hander, who is a mirror image. */
  constructor(
    readonly look: FigureLook,
    colour: string,
    private readonly hand = 1,
    outfit = PLAIN_OUTFIT,
  ) {
    this.cheer = worn(CHEERS, outfit.cheer) ?? CHEERS['cheer.wave'];
    const parts = buildParts(look, colour, outfit);
    const carried: [Bone, BufferGeometry][] = [];
    const joint = (geometry: BufferGeometry): Bone => {
      const node = new Bone();
      carried.push([node, geometry]);
      return node;
    };
    this.head = joint(parts.head);
    this.head.position.y = look.body[1] * 0.92;
    this.head.rotation.order = 'YXZ';
    this.face = new Face(look, this.head);
    carried.push(...this.face.parts);
    this.bat = joint(parts.bat);
    this.sides = [-1, 1].map((sign) => ({
      sign,
      arm: joint(parts.arm),
      hand: joint(parts.hand),
      leg: joint(parts.leg),
    }));
    for (const { sign, arm, hand: glove, leg } of this.sides) {
      arm.position.set(sign * look.body[0] * 0.4, look.body[1] * 0.76, 0);
      leg.position.set(sign * look.body[0] * 0.22, look.legFt, 0);
      this.torso.add(arm, glove);
      this.rig.add(leg);
    }
    this.torso.position.y = look.legFt - 0.1;
    this.torso.add(joint(parts.body), this.head, this.bat);
    const shadow = new Decal(groundRing(0, look.body[0] * 0.4 + 0.9, 16), INK, 0.28);
    this.root.add(this.rig.add(this.torso, skinnedMesh(carried)), shadow);
  }

  /** To the top of the head, in mid-jump too. */
  get heightFt(): number {
    return (
      this.pose.hopFt +
      arch(this.ages.hop / HOP.seconds) * HOP.heightFt +
      this.look.legFt +
      this.look.body[1] +
      this.look.head[1] * 1.1
    );
  }

  /** The middle of the head, in the scene. */
  get headAt(): Vector3 {
    return this.root.localToWorld(new Vector3(0, this.heightFt - this.look.head[1] / 2, 0));
  }

  get isSwinging(): boolean {
    return this.ages.swing < SWING_SECONDS.done;
  }

  play(move: Move, delaySeconds = 0): void {
    this.ages[move] = -delaySeconds;
    if (move === 'whiff') this.play('daze', delaySeconds + WHIFF.spinSeconds);
  }

  update(held: Pose, facingDeg: number, elapsedSeconds: number): void {
    const { ages } = this;
    for (const move of MOVES) ages[move] += elapsedSeconds;
    const cheering = ages.cheer >= 0 && ages.cheer < CHEER_SECONDS;
    const isDazed = ages.daze >= 0 && ages.daze < DAZED_SECONDS;
    const wanted = isDazed
      ? dazed(ages.daze)
      : cheering
        ? this.cheer.pose(ages.cheer / CHEER_SECONDS, ages.cheer)
        : held;
    this.pose = this.isSwinging ? swinging(ages.swing) : blend(this.pose, wanted, approach(22, elapsedSeconds));
    this.facingDeg += turnBetween(this.facingDeg, facingDeg) * approach(16, elapsedSeconds);

    const { pose } = this;
    const hop = arch(ages.hop / HOP.seconds);
    const landing = arch((ages.hop - HOP.seconds) / 0.2);
    const stretch = pose.stretch * (1 + hop * 0.15 - landing * 0.2);
    const girth = 1 / Math.sqrt(stretch);
    // Whole turns are kept out of the pose, which would unwind them as it blends back.
    const turn =
      cheering && !this.isSwinging ? MathUtils.smoothstep(ages.cheer / CHEER_SECONDS, 0.1, 0.9) * Math.PI * 2 : 0;
    const spin = MathUtils.smoothstep(ages.whiff / WHIFF.spinSeconds, 0, 1) * WHIFF.turns * Math.PI * 2 * this.hand;
    this.rig.rotation.set(
      -turn * this.cheer.flips,
      Math.PI + yawOf(this.facingDeg) + turn * this.cheer.spins + spin,
      pose.roll,
      'YXZ',
    );
    const waist = new Vector3(0, this.look.legFt + this.look.body[1] / 2, 0);
    this.rig.position.copy(waist).sub(waist.applyEuler(this.rig.rotation)).y += pose.hopFt + hop * HOP.heightFt;
    this.rig.scale.set(girth * this.hand, stretch, girth);
    this.torso.rotation.set(pose.lean, pose.twist, 0);
    this.head.rotation.set(pose.headNod, pose.headTurn - pose.twist, 0);
    this.face.update(pose, elapsedSeconds);
    this.poseLimbs();
  }

  private poseLimbs(): void {
    const { pose, look } = this;
    const reachFt = look.body[0] / 2 + 0.75;
    for (const { sign, arm, hand, leg } of this.sides) {
      if (sign < 0) hand.position.set(pose.gripX, pose.gripY, pose.gripZ);
      else hand.position.set(pose.freeX, pose.freeY, pose.freeZ);
      hand.position.multiplyScalar(reachFt).y += arm.position.y;
      const span = hand.position.clone().sub(arm.position);
      arm.scale.y = span.length();
      arm.quaternion.setFromUnitVectors(UP, span.normalize());
      leg.rotation.set(sign < 0 ? pose.rightLeg : pose.leftLeg, 0, sign * pose.straddle);
      if (sign < 0) this.bat.position.copy(hand.position);
    }
    const flip = this.ages.flip / FLIP.seconds;
    const lift = pose.batLift + (arch(flip) > 0 ? flip * FLIP.turns * Math.PI * 2 : 0);
    this.bat.position.y += arch(flip) * FLIP.heightFt;
    this.bat.rotation.set(Math.PI / 2 - lift, pose.batTurn, 0, 'YXZ');
  }
}

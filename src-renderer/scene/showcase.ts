import { Group, MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { BatterId } from '@shared/game/content/batters';
import type { Outfit } from '@shared/game/content/cosmetics';
import { batterFigure } from './figures/batter';
import type { Figure } from './figures/figure';
import { celebrating, idle, type Pose, slumping } from './figures/poses';
import type { Triple } from './kit';
import { seatStyle } from './look/seats';
import { OrbitingBall } from './orbiting-ball';
import { applyShot, groundUnder } from './shots';
import { discard } from './space';
import type { Sparks } from './sparks';

interface Staging {
  position: Triple;
  target: Triple;
  /** Where each character's feet are in the viewport, whose axes run from −1 to 1. */
  marks: readonly (readonly [number, number])[];
  /** How large they are drawn: their scale for each 100 ft from the camera, so that all look the same size. */
  scale: number;
  pose: (seconds: number) => Pose;
  /** The gap between fireworks, if there are any. */
  fireworkSeconds?: number;
}

const RESULTS = {
  position: [0, 38, 10],
  target: [0, 36, -400],
  marks: [
    [-0.74, -0.36],
    [0.74, -0.36],
    [-0.82, -0.94],
    [0.82, -0.94],
  ],
  scale: 2.9,
} as const satisfies Partial<Staging>;

const STAGINGS = {
  title: {
    position: [-6, 20, 58],
    target: [-10, 44, -400],
    marks: [[0.58, -0.86]],
    scale: 5.3,
    pose: idle,
    fireworkSeconds: 3.2,
  },
  lobby: { position: [-10, 20, 30], target: [0, 14, -400], marks: [[0.785, -0.66]], scale: 3.3, pose: idle },
  customize: { position: [-6, 14, 40], target: [-10, 26, -400], marks: [[0.6, -0.7]], scale: 5.3, pose: idle },
  draft: { position: [0, 38, 30], target: [0, 40, -400], marks: [], scale: 1, pose: idle },
  won: { ...RESULTS, pose: celebrating, fireworkSeconds: 0.55 },
  lost: { ...RESULTS, pose: slumping },
} satisfies Record<string, Staging>;

const GENTLE_GAP_SECONDS = 3;

export type Occasion = keyof typeof STAGINGS;

export interface CastMember {
  batter: BatterId;
  seat: number;
  outfit: Outfit;
}

/** The park as a backdrop for menus and results, with characters standing where the panels leave room. */
export class Showcase {
  readonly root = new Group();
  private figures: Figure[] = [];
  private cast: readonly CastMember[] = [];
  private readonly ball: OrbitingBall;
  private seconds = 0;
  private fireworks = { count: 0, atSeconds: 0 };

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly sparks: Sparks,
  ) {
    this.ball = new OrbitingBall(sparks);
    this.root.add(this.ball.root);
  }

  update(occasion: Occasion, cast: readonly CastMember[], elapsedSeconds: number, calm: boolean): void {
    const staging: Staging = STAGINGS[occasion];
    const { camera } = this;
    this.seconds += elapsedSeconds;
    this.recast(cast);
    const shot = { position: new Vector3(...staging.position), target: new Vector3(...staging.target) };
    applyShot(camera, shot);
    this.figures.forEach((figure, index) => {
      const spot = groundUnder(camera, ...(staging.marks[index] ?? [0, -1]));
      if (spot) figure.root.position.copy(spot);
      const toCamera = camera.position.clone().sub(figure.root.position);
      figure.root.scale.setScalar((staging.scale * toCamera.z) / 100);
      const facingDeg = MathUtils.radToDeg(Math.atan2(toCamera.x, -toCamera.z));
      figure.update(staging.pose(this.seconds + index * 0.37), facingDeg, elapsedSeconds);
    });
    const [model, dressed] = [this.figures[0], cast[0]];
    this.ball.root.visible = occasion === 'customize';
    if (this.ball.root.visible && model && dressed)
      this.ball.update(model, dressed, camera.position, calm ? 0 : elapsedSeconds);
    if (calm) return;
    // The camera sways about the characters, so the park slides behind them while they keep their marks.
    const sway = Math.sin(this.seconds * 0.13);
    shot.position.x += sway * 3;
    shot.target.x -= sway * 16;
    applyShot(camera, shot);
    const gapSeconds = Math.max(staging.fireworkSeconds ?? Infinity, this.sparks.gentle ? GENTLE_GAP_SECONDS : 0);
    if (this.seconds - this.fireworks.atSeconds > gapSeconds) this.launchFirework();
  }

  private launchFirework(): void {
    const count = this.fireworks.count + 1;
    this.fireworks = { count, atSeconds: this.seconds };
    const at = new Vector3(Math.sin(count * 2.4) * 300, 170 + Math.cos(count * 1.7) * 45, -620);
    this.sparks.firework(at, seatStyle(count % 4).colour, 62);
  }

  private recast(cast: readonly CastMember[]): void {
    if (JSON.stringify(cast) === JSON.stringify(this.cast)) return;
    for (const { root } of this.figures) discard(root);
    this.figures = cast.map(({ batter, seat, outfit }, index) => {
      const [figure, before] = [batterFigure(batter, seat, outfit), this.cast[index]?.outfit];
      // Each change is shown off by the move that suits it.
      if (before) figure.play(before.cheer !== outfit.cheer ? 'cheer' : before.bat !== outfit.bat ? 'flip' : 'hop');
      this.root.add(figure.root);
      return figure;
    });
    this.cast = cast;
  }
}

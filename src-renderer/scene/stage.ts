import { MathUtils, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Picture } from '@shared/bridge/view';
import type { Point } from '@shared/core/geometry';
import type { ParkId } from '@shared/game/content/parks';
import { rankPlaces } from '@shared/game/scoring';
import { playerAt } from '@shared/game/state';
import { Ballpark } from './park/ballpark';
import { forcedTier, FrameWatch, rendersInSoftware, type TierId, TIERS } from './quality';
import { PLATE_SHOT } from './run/director';
import { RunScene } from './run/run-scene';
import { applyShot, type EdgeMark, FIELD_OF_VIEW_DEG, groundUnder } from './shots';
import { type CastMember, Showcase } from './showcase';
import { discard } from './space';
import { Sparks } from './sparks';
import type { Cue } from './timing/cues';
import { excitementOf } from './timing/excitement';
import type { Feed } from './timing/feed';

/** After a stall, animations step on by no more than this. */
const MAX_STEP_SECONDS = 0.25;
const IDLE_EXCITEMENT = 0.2;

export interface Scenery extends CastMember {
  view: 'title' | 'lobby' | 'customize' | 'run';
  /** The run whose pictures may be drawn. */
  runId: number | null;
}

/** The canvas, and all that is drawn on it. Making one throws where there is no WebGL. */
export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1, 4, 6000);
  private readonly sparks = new Sparks();
  private readonly showcase = new Showcase(this.camera, this.sparks);
  private readonly calm = matchMedia('(prefers-reduced-motion: reduce)');
  /** Null when the tier is forced. */
  private readonly watch: FrameWatch | null;
  private tier: TierId;
  private ballpark: Ballpark | null = null;
  private run: RunScene | null = null;
  private drawnAtMs = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly feed: Feed,
  ) {
    const forced = forcedTier(location.search);
    this.tier = forced ?? (rendersInSoftware() ? 'low' : 'high');
    this.watch = forced ? null : new FrameWatch();
    this.renderer = new WebGLRenderer({ canvas, antialias: this.tier === 'high', powerPreference: 'high-performance' });
    this.scene.add(this.showcase.root, this.sparks.mesh);
    this.resize();
  }

  buildPark(id: ParkId): void {
    if (this.ballpark?.id === id) return;
    if (this.ballpark) discard(this.ballpark.root);
    this.ballpark = new Ballpark(id);
    this.scene.add(this.ballpark.root);
    this.renderer.setClearColor(this.ballpark.background);
  }

  resize(): void {
    const { renderScale, maxPixelRatio } = TIERS[this.tier];
    const [width, height] = [Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight)];
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, maxPixelRatio) * renderScale);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    // Resizing clears the canvas, so the next frame must not be skipped.
    this.drawnAtMs = 0;
  }

  cue(cue: Cue): void {
    this.run?.cue(cue, this.calm.matches);
  }

  /** The spot on the field under a point of the picture. */
  fieldAt({ x, y }: Point): Point | null {
    const spot = groundUnder(this.camera, x, y);
    return spot && { x: spot.x, y: -spot.z };
  }

  /** The bearing of a point this far across the picture, for a camera that looks toward centre field. */
  bearingAt(across: number): number {
    const { fov, aspect } = this.camera;
    return MathUtils.radToDeg(Math.atan(across * aspect * Math.tan(MathUtils.degToRad(fov / 2))));
  }

  /** Call on every animation frame. Returns where to point at a ball that is out of the picture. */
  draw(scenery: Scenery, nowMs: number): EdgeMark | null {
    const picture = scenery.view === 'run' && this.feed.picture?.runId === scenery.runId ? this.feed.picture : null;
    const live = picture && !picture.confirmed.result ? picture : null;
    const frameMs = nowMs - this.drawnAtMs;
    if (!live && frameMs < TIERS[this.tier].menuFrameMs) return null;
    if (this.tier === 'high' && this.watch?.isTooSlow(frameMs)) {
      this.tier = 'low';
      this.resize();
    }
    this.drawnAtMs = nowMs;
    const elapsedSeconds = Math.min(MAX_STEP_SECONDS, frameMs / 1000);
    if (picture) this.buildPark(picture.predicted.terms.park);
    if (this.run && this.run.runId !== live?.runId) {
      discard(this.run.root);
      this.run = null;
    }
    this.showcase.root.visible = false;
    const mark = live ? this.stageRun(live, nowMs, elapsedSeconds) : null;
    if (!live) this.stageBackdrop(scenery, picture, elapsedSeconds);
    const excitement = this.calm.matches ? 0 : picture ? excitementOf(picture) : IDLE_EXCITEMENT;
    this.sparks.update(elapsedSeconds);
    this.ballpark?.update(this.camera, nowMs / 1000, excitement, TIERS[this.tier].extras);
    this.renderer.render(this.scene, this.camera);
    return mark;
  }

  dispose(): void {
    discard(this.scene);
    this.renderer.dispose();
  }

  private stageRun(picture: Picture, nowMs: number, elapsedSeconds: number): EdgeMark | null {
    if (!this.run) {
      this.run = new RunScene(picture, this.camera, this.sparks);
      this.scene.add(this.run.root);
    }
    return this.run.update(picture, this.feed.clock.draw(nowMs), elapsedSeconds, this.calm.matches);
  }

  private stageBackdrop({ view, batter, seat }: Scenery, picture: Picture | null, elapsedSeconds: number): void {
    const ended = picture?.confirmed;
    const occasion = view === 'run' ? ended?.result : view;
    if (!occasion) return applyShot(this.camera, PLATE_SHOT);
    const cast = ended
      ? rankPlaces(ended).map((place) => ({ batter: playerAt(ended, place).batter, seat: place }))
      : [{ batter, seat }];
    this.showcase.root.visible = true;
    this.showcase.update(occasion, cast, elapsedSeconds, this.calm.matches);
  }
}

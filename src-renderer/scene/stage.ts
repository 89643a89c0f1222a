import { MathUtils, PerspectiveCamera, Scene } from 'three';
import type { Emote } from '@shared/bridge/contract';
import type { Preferences } from '@shared/bridge/preferences';
import type { PlayerId, RenderState } from '@shared/bridge/view';
import type { Point } from '@shared/core/geometry';
import type { Outfit } from '@shared/game/content/cosmetics';
import type { Layout } from '@shared/game/layout';
import { parkOf } from '@shared/game/park';
import { crewOf } from '@shared/game/touches';
import { rankPlaces } from '@shared/game/scoring';
import { playerAt } from '@shared/game/state';
import { FRAMES_PER_SECOND } from '@shared/game/tuning';
import { Dugout, type Lineup } from './dugout/dugout';
import { Overview } from './editor/overview';
import type { Sketch } from './editor/sketch';
import { SketchScene } from './editor/sketch-scene';
import { boxesToKeepClear, labelsInView } from './labels/label';
import { layOutLabels, type Placement } from './labels/layout';
import { PARK_LOOKS } from './look/parks';
import { glowIntensity } from './materials';
import { Painter } from './painter';
import { Ballpark } from './park/ballpark';
import type { Conditions } from './park/site';
import { forcedTier, Quality, rendersInSoftware, type TierId, TIERS } from './quality';
import { dealtGround } from './routes/spot-view';
import { PLATE_SHOT } from './run/director';
import { fitBetween } from './run/plate-inset';
import { RunScene } from './run/run-scene';
import { outfitAt } from './run/sight';
import { applyShot, type EdgeMark, FIELD_OF_VIEW_DEG, groundUnder, type Rect } from './shots';
import { type CastMember, Showcase } from './showcase';
import { withDetail } from './solids';
import { discard, MAIN_VIEW_ONLY } from './space';
import { Sparks } from './sparks';
import type { Cue } from './timing/cues';
import { excitementOf } from './timing/excitement';
import type { Feed } from './timing/feed';
import { SignDamage } from './timing/sign-damage';

/** After a stall, animations step on by no more than this. */
const MAX_STEP_SECONDS = 0.25;
const SETTLED_SECONDS = 10;
const IDLE_EXCITEMENT = 0.2;
/** A height in the viewport at which the crew's camera sees far ground. */
const BELOW_HORIZON = 0.7;
const IDLE_GUST_MPH = 6;
/** How long each turn of the lit signs is shown in the editor. */
const EDITOR_TURN_SECONDS = 2.5;

export interface Scenery extends CastMember {
  view: 'title' | 'lobby' | 'customize' | 'editor' | 'run';
  /** The park to show, when no run's render state says otherwise. */
  park: Layout;
  /** The run whose render states may be drawn. */
  runId: number | null;
  /** What each place in that run wears. */
  outfits: readonly Outfit[];
  /** In the lobby of a table. */
  lineup: Lineup | null;
}

export interface StageSettings extends Pick<Preferences, 'quality' | 'reducedFlashes'> {
  /** The player, or their system, has asked for less motion. */
  calm: boolean;
}

/** What the page draws over the canvas, in pixels. */
export interface Overlay {
  /** Where to point at a ball that is out of the viewport. */
  ballMark: EdgeMark | null;
  labels: Placement<ReturnType<typeof labelsInView>[number]>[];
  inset: Rect | null;
}

/** The canvas, and all that is drawn on it. Making one throws where there is no WebGL. */
export class Stage {
  private readonly painter: Painter;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1, 4, 6000);
  private readonly sparks = new Sparks();
  private readonly showcase = new Showcase(this.camera, this.sparks);
  private readonly overview = new Overview(this.camera);
  private readonly software = rendersInSoftware();
  private readonly quality: Quality;
  /** The tier that the canvas is sized for. */
  private tier: TierId;
  private renderScale = 1;
  private calm = false;
  private inPlay = false;
  private ballpark: Ballpark | null = null;
  private sketchScene: SketchScene | null = null;
  private dugout: Dugout | null = null;
  private run: RunScene | null = null;
  private drawnAtMs = 0;
  private readonly damage = new SignDamage();
  private viewport = { width: 1, height: 1 };
  private labels: Overlay['labels'] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly feed: Feed,
    private readonly sketch: Sketch,
    settings: StageSettings,
  ) {
    this.quality = new Quality(forcedTier(location.search), this.software);
    this.configure(settings);
    this.tier = this.quality.tier;
    this.painter = new Painter(canvas, !this.software, this.scene, this.camera);
    this.camera.layers.enable(MAIN_VIEW_ONLY);
    this.scene.add(this.showcase.root, this.sparks.mesh);
    this.changeTier(this.tier);
  }

  configure({ quality, calm, reducedFlashes }: StageSettings): void {
    this.quality.setting = quality;
    this.calm = calm;
    this.sparks.gentle = reducedFlashes;
  }

  buildPark(park: Layout): void {
    if (this.ballpark?.adopt(park)) return;
    if (this.ballpark) discard(this.ballpark.root);
    this.ballpark = this.detailed(() => new Ballpark(park));
    this.scene.add(this.ballpark.root);
    this.scene.background = this.ballpark.background;
    this.scene.fog = this.ballpark.lighting.fog;
  }

  resize(): void {
    const { maxPixelRatio, sparkShare } = TIERS[this.tier];
    this.sparks.share = sparkShare;
    this.renderScale = this.quality.renderScale(this.inPlay);
    this.canvas.style.imageRendering = this.quality.isBlocky(this.inPlay) ? 'pixelated' : '';
    // The diagnostic report and the styles read it there.
    this.canvas.dataset.tier = this.tier;
    const [width, height] = [Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight)];
    this.painter.resize(width, height, Math.min(devicePixelRatio, maxPixelRatio) * this.renderScale);
    this.viewport = { width, height };
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    // Resizing clears the canvas, so the next frame must not be skipped.
    this.drawnAtMs = 0;
  }

  cue(cue: Cue): void {
    this.run?.cue(cue, this.calm);
  }

  emote(id: PlayerId, emote: Emote): void {
    this.dugout?.emote(id, emote);
  }

  /** The spot on the field under a point of the viewport. Over the skyline, a pointer still steers toward it. */
  fieldAt({ x, y }: Point): Point | null {
    const spot = groundUnder(this.camera, x, y) ?? groundUnder(this.camera, x, BELOW_HORIZON);
    return spot && { x: spot.x, y: -spot.z };
  }

  /** The bearing of a point this far across the viewport, for a camera that looks toward centre field. */
  bearingAt(across: number): number {
    const { fov, aspect } = this.camera;
    return MathUtils.radToDeg(Math.atan(across * aspect * Math.tan(MathUtils.degToRad(fov / 2))));
  }

  /** Call on every animation frame. Labels keep clear of the `hud`. Outside play there is no overlay. */
  draw(scenery: Scenery, nowMs: number, hud: () => readonly Rect[]): Overlay | null {
    const renderState =
      scenery.view === 'run' && this.feed.renderState?.runId === scenery.runId ? this.feed.renderState : null;
    const live = renderState && !renderState.confirmed.result ? renderState : null;
    const playing = live?.predicted.phase === 'draft' ? null : live;
    const frameMs = nowMs - this.drawnAtMs;
    const editing = scenery.view === 'editor';
    if (!playing && !editing && frameMs < TIERS[this.tier].menuFrameMs) return null;
    this.inPlay = playing !== null;
    this.quality.observe(frameMs, this.inPlay);
    if (this.tier !== this.quality.tier) this.changeTier(this.quality.tier);
    if (this.renderScale !== this.quality.renderScale(this.inPlay)) this.resize();
    this.drawnAtMs = nowMs;
    const elapsedSeconds = Math.min(MAX_STEP_SECONDS, frameMs / 1000);
    const park = renderState ? parkOf(renderState.predicted.terms.park) : scenery.park;
    this.buildPark(park);
    this.ballpark?.makeWayFor(playing && dealtGround(playing.predicted));
    if (!editing) this.overview.leave();
    if (this.run && this.run.runId !== live?.runId) {
      discard(this.run.root);
      this.run = null;
    }
    if (this.run) this.run.root.visible = playing !== null;
    this.showcase.root.visible = false;
    // With less motion asked for, a sign that is hit goes straight to how it is left.
    const damage = this.damage.follow(live, this.calm ? SETTLED_SECONDS : elapsedSeconds);
    const conditions = { ...this.conditionsAt(live, editing, nowMs), damage };
    const mark = playing && this.detailed(() => this.stageRun(playing, scenery, conditions.moment, elapsedSeconds));
    this.stageDugout(scenery.lineup, elapsedSeconds);
    if (!playing && !scenery.lineup) this.stageBackdrop(scenery, renderState, elapsedSeconds);
    this.stageSketch(editing ? scenery.park : null, conditions.moment, nowMs);
    const excitement = this.calm ? 0 : renderState ? excitementOf(renderState) : IDLE_EXCITEMENT;
    this.sparks.update(elapsedSeconds);
    this.detailed(() => this.ballpark?.update(this.camera, conditions, excitement));
    this.ballpark?.lighting.update(this.camera, TIERS[this.tier].shadowMapPx);
    const inset = playing && this.run?.inset ? fitBetween(this.run.inset, hud(), this.viewport) : null;
    this.painter.paint(inset, PARK_LOOKS[park.palette].light.bloomAbove, this.sparks.gentle);
    return playing && this.run && !this.feed.cinematic ? this.overlayOf(this.run, mark, inset?.rect, hud()) : null;
  }

  dispose(): void {
    discard(this.scene);
    this.painter.dispose();
  }

  private overlayOf(run: RunScene, ballMark: EdgeMark | null, box: Rect | undefined, hud: readonly Rect[]): Overlay {
    const { width, height } = this.viewport;
    const inset = box
      ? { x: box.x * width, y: box.y * height, width: box.width * width, height: box.height * height }
      : null;
    const wishes = labelsInView(run.root, this.camera, this.viewport);
    const obstacles = [...hud, ...(inset ? [inset] : []), ...boxesToKeepClear(run.root, this.camera, this.viewport)];
    this.labels = layOutLabels(wishes, obstacles, this.viewport, this.labels);
    return { ballMark, labels: this.labels, inset };
  }

  private detailed<Built>(work: () => Built): Built {
    return withDetail(TIERS[this.tier].detail, work);
  }

  private changeTier(tier: TierId): void {
    if (TIERS[tier].detail !== TIERS[this.tier].detail) {
      for (const built of [this.ballpark, this.run]) if (built) discard(built.root);
      this.ballpark = this.run = null;
    }
    this.tier = tier;
    this.painter.setTier(tier);
    this.sparks.mesh.material.color.setScalar(this.detailed(glowIntensity));
    this.resize();
  }

  /** Behind the menus, the park's moving parts go by the page's own clock. */
  private conditionsAt(live: RenderState | null, editing: boolean, nowMs: number): Conditions {
    const seconds = this.calm ? 0 : nowMs / 1000;
    const turn = editing ? Math.floor(seconds / EDITOR_TURN_SECONDS) : 0;
    if (!live) return { moment: seconds * FRAMES_PER_SECOND, serial: turn, gustMph: IDLE_GUST_MPH, seconds, editing };
    const { serial, gustMph } = live.predicted.pitch;
    return { moment: this.feed.clock.draw(nowMs), serial, gustMph, seconds, editing };
  }

  private stageRun(
    renderState: RenderState,
    { outfits }: Scenery,
    moment: number,
    elapsedSeconds: number,
  ): EdgeMark | null {
    if (!this.run) {
      this.run = new RunScene(renderState, this.camera, this.sparks);
      this.scene.add(this.run.root);
    }
    return this.run.update(renderState, moment, elapsedSeconds, {
      calm: this.calm,
      outfits,
      cinematic: this.feed.cinematic,
    });
  }

  private stageDugout(lineup: Lineup | null, elapsedSeconds: number): void {
    if (this.dugout && !lineup) discard(this.dugout.root);
    this.dugout = lineup && (this.dugout ?? new Dugout(this.camera, this.sparks));
    if (!this.dugout || !lineup) return;
    if (!this.dugout.root.parent) this.scene.add(this.dugout.root);
    this.dugout.update(lineup, elapsedSeconds, this.calm);
  }

  private stageSketch(park: Layout | null, moment: number, nowMs: number): void {
    if (this.sketchScene && this.sketchScene.palette !== park?.palette) {
      discard(this.sketchScene.root);
      this.sketchScene = null;
    }
    if (!park) return;
    if (!this.sketchScene) {
      this.sketchScene = new SketchScene(park.palette, this.camera, this.sparks);
      this.scene.add(this.sketchScene.root);
    }
    this.sketchScene.update(park, this.sketch, moment, nowMs);
  }

  private stageBackdrop(scenery: Scenery, renderState: RenderState | null, elapsedSeconds: number): void {
    const { view, batter, seat, outfit } = scenery;
    if (view === 'editor') return this.overview.update(scenery.park, this.sketch.camera, elapsedSeconds, this.calm);
    const state = renderState?.confirmed;
    const occasion = view !== 'run' ? view : state && (state.result ?? 'draft');
    if (!occasion) return applyShot(this.camera, PLATE_SHOT);
    const cast = state
      ? rankPlaces(state)
          .filter((place) => state.result && (place === 0 || crewOf(state).length > 0))
          .map((place) => ({ batter: playerAt(state, place).batter, seat: place, outfit: outfitAt(scenery, place) }))
      : [{ batter, seat, outfit }];
    this.showcase.root.visible = true;
    this.showcase.update(occasion, cast, elapsedSeconds, this.calm);
  }
}

import { type PerspectiveCamera, type Scene, Vector2, Vector4, WebGLRenderer, type WebGLRenderTarget } from 'three';
import { PostProcessing } from './post-processing';
import { type TierId, TIERS } from './quality';
import type { Rect } from './shots';

/** A second view, drawn over the main one. Its `rect` is in shares of the viewport. */
export interface Inset {
  camera: PerspectiveCamera;
  rect: Rect;
}

/** The WebGL renderer, with the shadows and post-processing of a tier. Making one throws where there is no WebGL. */
export class Painter {
  readonly renderer: WebGLRenderer;
  private post: PostProcessing | null = null;
  private inset: Inset | null = null;

  /** `antialias` is the canvas's own, which serves the low tier and cannot be changed later. */
  constructor(
    canvas: HTMLCanvasElement,
    antialias: boolean,
    private readonly scene: Scene,
    private readonly camera: PerspectiveCamera,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias, powerPreference: 'high-performance' });
    // Each of these is done once a frame, and not again for the inset or for each pass.
    this.renderer.autoClear = this.renderer.shadowMap.autoUpdate = this.renderer.info.autoReset = false;
    scene.matrixWorldAutoUpdate = false;
  }

  setTier(tier: TierId): void {
    const { antialiasing, shadowMapPx } = TIERS[tier];
    this.renderer.shadowMap.enabled = shadowMapPx > 0;
    this.post?.dispose();
    this.post = antialiasing && new PostProcessing(this.renderer, antialiasing, (target) => this.drawViews(target));
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.post?.resize();
  }

  paint(inset: Inset | null, bloomAbove: number, gentle: boolean): void {
    this.inset = inset;
    this.renderer.info.reset();
    this.renderer.shadowMap.needsUpdate = true;
    this.scene.updateMatrixWorld();
    if (this.post) this.post.render(bloomAbove, gentle);
    else this.drawViews(null);
  }

  dispose(): void {
    this.post?.dispose();
    this.renderer.dispose();
  }

  private drawViews(target: WebGLRenderTarget | null): void {
    this.drawView(target, this.camera, null);
    if (this.inset) this.drawView(target, this.inset.camera, this.inset.rect);
  }

  private drawView(target: WebGLRenderTarget | null, camera: PerspectiveCamera, rect: Rect | null): void {
    const { renderer } = this;
    if (rect) this.confine(target, rect);
    renderer.setRenderTarget(target);
    // A colour background makes three.js clear the view.
    renderer.render(this.scene, camera);
    if (rect) this.confine(target, null);
  }

  private confine(target: WebGLRenderTarget | null, rect: Rect | null): void {
    const { renderer } = this;
    const { width, height } = target ?? renderer.getSize(new Vector2());
    const box = rect
      ? new Vector4(rect.x * width, (1 - rect.y - rect.height) * height, rect.width * width, rect.height * height)
      : new Vector4(0, 0, width, height);
    if (target) {
      target.viewport.copy(box.round());
      target.scissor.copy(box);
      target.scissorTest = rect !== null;
    } else {
      renderer.setViewport(box);
      renderer.setScissor(box);
      renderer.setScissorTest(rect !== null);
    }
  }
}

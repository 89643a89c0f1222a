import {
  BloomEffect,
  EffectComposer,
  EffectPass,
  FXAAEffect,
  Pass,
  ToneMappingEffect,
  ToneMappingMode,
  VignetteEffect,
} from 'postprocessing';
import { HalfFloatType, Vector2, type WebGLRenderer, type WebGLRenderTarget } from 'three';

const MSAA_SAMPLES = 4;
const BLOOM_INTENSITY = { full: 0.85, gentle: 0.4 };

type DrawScene = (target: WebGLRenderTarget | null) => void;

class ScenePass extends Pass {
  constructor(private readonly draw: DrawScene) {
    super('ScenePass');
    this.needsSwap = false;
  }

  override render(_renderer: WebGLRenderer, inputBuffer: WebGLRenderTarget | null): void {
    this.draw(inputBuffer);
  }
}

/** Draws the scene in high dynamic range, and finishes it with bloom, tone mapping, a vignette and antialiasing. */
export class PostProcessing {
  private readonly composer: EffectComposer;
  private readonly bloom = new BloomEffect({ mipmapBlur: true, luminanceSmoothing: 0.35, radius: 0.7, levels: 6 });

  constructor(
    private readonly renderer: WebGLRenderer,
    antialiasing: 'msaa' | 'fxaa',
    draw: DrawScene,
  ) {
    const multisampling = antialiasing === 'msaa' ? Math.min(MSAA_SAMPLES, renderer.capabilities.maxSamples) : 0;
    this.composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType, multisampling });
    const toneMapping = new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL });
    const vignette = new VignetteEffect({ offset: 0.35, darkness: 0.42 });
    this.composer.addPass(new ScenePass(draw));
    this.composer.addPass(new EffectPass(undefined, this.bloom, toneMapping, vignette));
    if (antialiasing === 'fxaa') this.composer.addPass(new EffectPass(undefined, new FXAAEffect()));
  }

  /** Call after the renderer has been resized. */
  resize(): void {
    const { x, y } = this.renderer.getSize(new Vector2());
    this.composer.setSize(x, y, false);
  }

  /** What is brighter than `bloomAbove` blooms. */
  render(bloomAbove: number, gentle: boolean): void {
    this.bloom.luminanceMaterial.threshold = bloomAbove;
    this.bloom.intensity = BLOOM_INTENSITY[gentle ? 'gentle' : 'full'];
    this.composer.render();
  }

  dispose(): void {
    this.composer.dispose();
  }
}

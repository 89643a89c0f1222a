import type { Preferences } from '@shared/bridge/preferences';

const FINE = { detail: 'fine', sparkShare: 1, menuFrameMs: 15 } as const;
const COARSE = { detail: 'coarse', sparkShare: 0.3, menuFrameMs: 80 } as const;

/** A tier with no `antialiasing` has no post-processing at all, and draws straight to the canvas. */
export const TIERS = {
  high: { ...FINE, renderScale: 1, maxPixelRatio: 2, shadowMapPx: 4096, antialiasing: 'msaa' },
  medium: { ...FINE, renderScale: 0.85, maxPixelRatio: 1, shadowMapPx: 2048, antialiasing: 'fxaa' },
  low: { ...COARSE, renderScale: 0.62, maxPixelRatio: 1, shadowMapPx: 0, antialiasing: null },
} as const;

export type TierId = keyof typeof TIERS;

/** Software pays most for pixels, so in play its low tier has fewer still, and they are enlarged without smoothing. */
const BLOCKY_SCALES = { first: 1 / 2, last: 1 / 3 };

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const SAMPLE_FRAMES = 60;
/** Slower than this, on the median of a sample, is too slow for a tier. */
const SLOW_FRAME_MS = 36;
/** Pixels are given up sooner, to keep even the busiest moments above 30 frames a second. */
const SLOW_BLOCKY_FRAME_MS = 25;

/** The tier that a page's query string insists on. */
export function forcedTier(search: string): TierId | null {
  const asked = new URLSearchParams(search).get('quality');
  return asked === 'low' || asked === 'medium' || asked === 'high' ? asked : null;
}

/** Asks a throw-away context, because antialiasing has to be chosen before the real one is made. */
export function gpuName(): string | null {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = gl && String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

export function rendersInSoftware(): boolean {
  return SOFTWARE_RENDERERS.test(gpuName() ?? '');
}

/** Notices a machine that cannot keep up. A median ignores single stalls, such as building a park. */
export class FrameWatch {
  private samplesMs: number[] = [];

  constructor(private readonly slowMs = SLOW_FRAME_MS) {}

  isTooSlow(frameMs: number): boolean {
    if (this.samplesMs.push(frameMs) < SAMPLE_FRAMES) return false;
    const slowFrames = this.samplesMs.filter((ms) => ms > this.slowMs).length;
    this.samplesMs = [];
    return slowFrames > SAMPLE_FRAMES / 2;
  }
}

/** Settles the tier: the page's query string first, then the player's setting, and on `auto` the frame times. */
export class Quality {
  setting: Preferences['quality'] = 'auto';
  private measured: TierId;
  private blockyScale = BLOCKY_SCALES.first;
  private readonly watch = new FrameWatch();
  private readonly blockyWatch = new FrameWatch(SLOW_BLOCKY_FRAME_MS);

  constructor(
    private readonly forced: TierId | null,
    private readonly software: boolean,
  ) {
    this.measured = software ? 'low' : 'high';
  }

  get tier(): TierId {
    return this.forced ?? (this.setting === 'auto' ? this.measured : this.setting);
  }

  isBlocky(inPlay: boolean): boolean {
    return this.software && this.tier === 'low' && inPlay;
  }

  /** The share of the window's width and height that is drawn. */
  renderScale(inPlay: boolean): number {
    return this.isBlocky(inPlay) ? this.blockyScale : TIERS[this.tier].renderScale;
  }

  observe(frameMs: number, inPlay: boolean): void {
    if (this.isBlocky(inPlay) && this.blockyWatch.isTooSlow(frameMs)) this.blockyScale = BLOCKY_SCALES.last;
    if (this.forced || this.setting !== 'auto' || !this.watch.isTooSlow(frameMs)) return;
    this.measured = this.measured === 'high' ? 'medium' : 'low';
  }
}

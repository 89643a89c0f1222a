import type { Drawn } from '../probe-api';

type Method = (this: WebGL2RenderingContext, ...args: unknown[]) => unknown;

const KINDS = ['Buffer', 'Texture', 'VertexArray', 'Program', 'Shader', 'Framebuffer', 'Renderbuffer', 'Sampler'];
/** Where each call has its count of vertices, and of instances. */
const DRAWS: Record<string, [vertices: number, instances?: number]> = {
  drawArrays: [2],
  drawElements: [1],
  drawRangeElements: [3],
  drawArraysInstanced: [2, 3],
  drawElementsInstanced: [1, 4],
};

export const gpu = { painting: true, drawCalls: 0, triangles: 0, frames: 0, resources: new Set<unknown>() };

function wrap(name: string, wrapper: (args: unknown[], carryOut: () => unknown) => unknown): void {
  const methods = WebGL2RenderingContext.prototype as unknown as Record<string, Method>;
  const original = methods[name];
  if (!original) throw new Error(`WebGL has no ${name}`);
  methods[name] = function (...args) {
    return wrapper(args, () => original.apply(this, args));
  };
}

function trianglesIn(mode: unknown, vertices: number): number {
  const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = WebGL2RenderingContext;
  if (mode === TRIANGLES) return Math.floor(vertices / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(0, vertices - 2) : 0;
}

/** A multi-draw is one call, as `renderer.info` counts it. */
function watchMultiDraw(extension: Record<string, (...args: unknown[]) => void>): void {
  const original = extension.multiDrawElementsWEBGL?.bind(extension);
  extension.multiDrawElementsWEBGL = (...args) => {
    const [mode, counts, offset, drawCount] = [args[0], args[1] as Int32Array, Number(args[2]), Number(args[6])];
    gpu.drawCalls++;
    for (const vertices of counts.subarray(offset, offset + drawCount)) gpu.triangles += trianglesIn(mode, vertices);
    if (gpu.painting) original?.(...args);
  };
}

export function watchWebGl(): void {
  const watched = new WeakSet<object>();
  let inFrame = false;
  wrap('getExtension', ([name], carryOut) => {
    const extension = carryOut() as Parameters<typeof watchMultiDraw>[0] | null;
    if (name === 'WEBGL_multi_draw' && extension && !watched.has(extension)) watchMultiDraw(extension);
    if (extension) watched.add(extension);
    return extension;
  });
  wrap('blitFramebuffer', (_, carryOut) => (gpu.painting ? carryOut() : undefined));
  for (const [name, [vertices, instances]] of Object.entries(DRAWS)) {
    wrap(name, (args, carryOut) => {
      gpu.drawCalls++;
      gpu.triangles += trianglesIn(args[0], Number(args[vertices])) * (instances ? Number(args[instances]) : 1);
      return gpu.painting ? carryOut() : undefined;
    });
  }
  wrap('clear', (_, carryOut) => {
    // A frame clears several targets, all in one task.
    if (!inFrame) gpu.frames++;
    inFrame = true;
    queueMicrotask(() => (inFrame = false));
    return gpu.painting ? carryOut() : undefined;
  });
  for (const kind of KINDS) {
    wrap(`create${kind}`, (_, carryOut) => {
      const resource = carryOut();
      gpu.resources.add(resource);
      return resource;
    });
    wrap(`delete${kind}`, ([resource], carryOut) => {
      gpu.resources.delete(resource);
      return carryOut();
    });
  }
}

export function drawnBy(work: () => void): Drawn {
  gpu.drawCalls = gpu.triangles = 0;
  work();
  return { drawCalls: gpu.drawCalls, triangles: gpu.triangles };
}

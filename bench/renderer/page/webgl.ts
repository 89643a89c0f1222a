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

export const gpu = { painting: true, drawCalls: 0, triangles: 0, clears: 0, resources: new Set<unknown>() };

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

export function watchWebGl(): void {
  for (const [name, [vertices, instances]] of Object.entries(DRAWS)) {
    wrap(name, (args, carryOut) => {
      gpu.drawCalls++;
      gpu.triangles += trianglesIn(args[0], Number(args[vertices])) * (instances ? Number(args[instances]) : 1);
      return gpu.painting ? carryOut() : undefined;
    });
  }
  wrap('clear', (_, carryOut) => {
    gpu.clears++;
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

/**
 * How many colours a thumbnail of the park has in the next frame: one at most if nothing is drawn. A WebGL canvas can be
 * read only in the frame that drew it. This uses nothing from outside itself, so that a test can run it in any page.
 */
export async function countCanvasColours(): Promise<number> {
  await new Promise((resolve) => requestAnimationFrame(resolve));
  const park = document.querySelector<HTMLCanvasElement>('canvas[data-tier]');
  const thumbnail = new OffscreenCanvas(32, 20).getContext('2d');
  if (!park || !thumbnail) return 0;
  thumbnail.drawImage(park, 0, 0, 32, 20);
  return new Set(new Uint32Array(thumbnail.getImageData(0, 0, 32, 20).data.buffer)).size;
}

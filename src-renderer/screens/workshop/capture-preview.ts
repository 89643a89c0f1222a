import type { Bridge, Reply } from '@shared/bridge/contract';
import { PREVIEW_PART_BYTES } from '@shared/bridge/workshop';
import { fromBase64, toBase64 } from '@shared/core/base64';
import { PANEL_SHARE } from '../../scene/editor/sketch';
import { usePlayLink } from '../../stores/play-link';

/** The shape of Steam's own thumbnails. As a JPEG it is far below Steam's megabyte. */
const SIZE = { width: 960, height: 540 };
const JPEG_QUALITY = 0.88;
/** Without WebGL, no frame ever comes. */
const FRAME_TIMEOUT_MS = 5000;

/** The middle of what the editor's panels leave, which is where its camera puts the park. */
function crop(source: HTMLCanvasElement): string | null {
  const canvas = Object.assign(document.createElement('canvas'), SIZE);
  const context = canvas.getContext('2d');
  const scale = Math.min((source.width * (1 - PANEL_SHARE)) / SIZE.width, source.height / SIZE.height);
  const [width, height] = [SIZE.width * scale, SIZE.height * scale];
  const [left, top] = [(source.width * (1 + PANEL_SHARE) - width) / 2, (source.height - height) / 2];
  context?.drawImage(source, left, top, width, height, 0, 0, SIZE.width, SIZE.height);
  return context && canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}

/** The editor's next frame without its handles and marks, as a JPEG's data URL. Null if nothing is being drawn. */
export function capturePreview(): Promise<string | null> {
  const { sketch, frameListeners } = usePlayLink();
  const { locals, selected, hovered, cursor } = sketch;
  Object.assign(sketch, { locals: [], selected: null, hovered: null, cursor: null, swing: null });
  const hidden = sketch.locals;
  return new Promise((resolve) => {
    const finish = (canvas?: HTMLCanvasElement): void => {
      frameListeners.delete(finish);
      clearTimeout(timer);
      // The editor may have closed, or drawn its marks anew.
      if (sketch.locals === hidden) Object.assign(sketch, { locals, selected, hovered, cursor });
      resolve(canvas ? crop(canvas) : null);
    };
    const timer = window.setTimeout(finish, FRAME_TIMEOUT_MS);
    frameListeners.add(finish);
  });
}

export async function sendPreview(request: Bridge['request'], dataUrl: string): Promise<Reply<'sendPreview'>> {
  const bytes = fromBase64(dataUrl.slice(dataUrl.indexOf(',') + 1));
  for (let offset = 0; ; offset += PREVIEW_PART_BYTES) {
    const end = offset + PREVIEW_PART_BYTES;
    const reply = await request('sendPreview', { offset, base64: toBase64(bytes.subarray(offset, end)) });
    if (end >= bytes.length || !reply.ok) return reply;
  }
}

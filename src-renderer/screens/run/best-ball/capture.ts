import { t } from '@shared/text/say';
import { ACCENT, CHALK, INK } from '../../../scene/colours';

const MAX_WIDTH_PX = 1920;
const CLIP = { mimeType: 'video/webm', videoBitsPerSecond: 8_000_000 };

/** A copy of the stage's canvas with a caption on it, from which pictures and clips are made. */
export class Capture {
  private readonly canvas = document.createElement('canvas');

  constructor(private readonly caption: string) {}

  copy(source: HTMLCanvasElement): void {
    const { canvas } = this;
    // Video encoders want even sides.
    const even = (pixels: number): number => 2 * Math.round((pixels * Math.min(1, MAX_WIDTH_PX / source.width)) / 2);
    const [width, height] = [even(source.width), even(source.height)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d');
    if (!context) return;
    context.drawImage(source, 0, 0, width, height);
    const sizePx = height / 16;
    const font = getComputedStyle(document.documentElement).getPropertyValue('--font-display');
    Object.assign(context, { font: `${sizePx}px ${font}`, lineWidth: sizePx / 4, lineJoin: 'round', strokeStyle: INK });
    for (const [words, textAlign, x, fillStyle] of [
      [this.caption, 'left', sizePx / 2, ACCENT],
      [t('title.name'), 'right', width - sizePx / 2, CHALK],
    ] as const) {
      Object.assign(context, { textAlign, fillStyle });
      context.strokeText(words, x, height - sizePx / 2, width / 2 - sizePx);
      context.fillText(words, x, height - sizePx / 2, width / 2 - sizePx);
    }
  }

  picture(): Promise<Blob | null> {
    return new Promise((resolve) => this.canvas.toBlob(resolve, 'image/png'));
  }

  /** Records what is copied until `until` settles. */
  async clip(until: Promise<unknown>, sound: MediaStreamTrack[]): Promise<Blob> {
    const stream = new MediaStream([...this.canvas.captureStream().getTracks(), ...sound]);
    const recorder = new MediaRecorder(stream, CLIP);
    const recorded = new Promise<Blob>((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
    recorder.start();
    await until;
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
    return recorded;
  }
}

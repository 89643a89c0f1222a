import { AdditiveBlending, CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace, type Texture } from 'three';
import { BADGE_SHAPES, seatStyle } from './look/seats';

export const INK = '#14122b';
export const CHALK = '#fff6e5';
export const ACCENT = '#ffb02e';
export const GOLD = '#ffd23d';
export const WARNING = '#ff5a52';
const DISPLAY_FONT = '"Lilita One", sans-serif';

function painted(width: number, height: number, paint: (pen: CanvasRenderingContext2D) => void): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  const repaint = (): void => {
    const pen = canvas.getContext('2d');
    if (!pen) return;
    pen.reset();
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    paint(pen);
    texture.needsUpdate = true;
  };
  repaint();
  // The first painting may have come before the font did. If the font never comes, that painting stands.
  document.fonts.load(`1px ${DISPLAY_FONT}`).then(repaint, () => undefined);
  return texture;
}

/** Lines of words with an ink outline, from the top down. Each is `aspect` times as wide as it is high. */
export function linesTexture(lines: readonly string[], colour: string, aspect: number): Texture {
  const [width, height] = [96 * aspect, 96];
  return painted(width, height * lines.length, (pen) => {
    Object.assign(pen, { font: `76px ${DISPLAY_FONT}`, fillStyle: colour, strokeStyle: INK, lineWidth: 14 });
    lines.forEach((words, line) => {
      pen.strokeText(words, width / 2, height * (line + 0.5) + 3, width - 16);
      pen.fillText(words, width / 2, height * (line + 0.5) + 3, width - 16);
    });
  });
}

export function wordsTexture(words: string, colour: string, aspect: number): Texture {
  return linesTexture([words], colour, aspect);
}

/** Words on a rounded plate. */
export interface Tag {
  words: string;
  fill: string;
  ink: string;
}

export const TAGS_ASPECT = 10;

/** Side by side, about the middle. */
export function tagsTexture(tags: readonly Tag[]): Texture {
  const [height, padding, edge] = [64, 16, 3];
  return painted(height * TAGS_ASPECT, height, (pen) => {
    Object.assign(pen, { font: `46px ${DISPLAY_FONT}`, strokeStyle: INK, lineWidth: edge * 2 });
    const widthOf = ({ words }: Tag): number => pen.measureText(words).width + padding * 2;
    let left = (height * TAGS_ASPECT - tags.reduce((sum, tag) => sum + widthOf(tag), 0)) / 2;
    for (const tag of tags) {
      const width = widthOf(tag);
      pen.beginPath();
      pen.roundRect(left, edge, width, height - edge * 2, padding);
      pen.fillStyle = tag.fill;
      pen.fill();
      pen.stroke();
      pen.fillStyle = tag.ink;
      pen.fillText(tag.words, left + width / 2, height / 2 + 2);
      left += width;
    }
  });
}

export function badgeTexture(seat: number): Texture {
  const { colour, shape, number } = seatStyle(seat);
  const { path, numberY } = BADGE_SHAPES[shape];
  return painted(120, 120, (pen) => {
    pen.translate(10, 10);
    Object.assign(pen, { font: `62px ${DISPLAY_FONT}`, fillStyle: colour, strokeStyle: INK, lineWidth: 14 });
    pen.stroke(new Path2D(path));
    pen.fill(new Path2D(path));
    pen.fillStyle = INK;
    pen.fillText(String(number), 50, numberY + 3);
  });
}

/** A line drawing in a 100 × 100 box, on a coloured disc. */
export function emblemTexture(path: string, colour: string): Texture {
  return painted(120, 120, (pen) => {
    pen.translate(10, 10);
    Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 9, lineCap: 'round' });
    pen.arc(50, 50, 53, 0, Math.PI * 2);
    pen.fill();
    pen.stroke();
    pen.stroke(new Path2D(path));
  });
}

export function glowTexture(): Texture {
  return painted(64, 64, (pen) => {
    const gradient = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
    for (let stop = 0; stop <= 8; stop++) gradient.addColorStop(stop / 8, `rgb(255 255 255 / ${(1 - stop / 8) ** 2})`);
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 64, 64);
  });
}

export function glowSprite(map: Texture, colour: string, sizeFt: number, opacity: number): Sprite {
  const material = new SpriteMaterial({ map, color: colour, opacity, blending: AdditiveBlending, depthWrite: false, fog: false });
  const sprite = new Sprite(material);
  sprite.scale.setScalar(sizeFt);
  return sprite;
}

/** A label that keeps its size on the screen and shows through everything. It stands on its position. */
export function labelSprite(map: Texture, height: number, aspect = 1): Sprite {
  const sprite = new Sprite(new SpriteMaterial({ map, sizeAttenuation: false, fog: false, depthTest: false, depthWrite: false }));
  sprite.scale.set(height * aspect, height, 1);
  sprite.center.set(0.5, 0);
  sprite.renderOrder = 10;
  return sprite;
}

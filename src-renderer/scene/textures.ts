import { AdditiveBlending, CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace, type Texture } from 'three';
import { INK } from './colours';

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

export function glowTexture(): Texture {
  return painted(64, 64, (pen) => {
    const gradient = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
    for (let stop = 0; stop <= 8; stop++) gradient.addColorStop(stop / 8, `rgb(255 255 255 / ${(1 - stop / 8) ** 2})`);
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 64, 64);
  });
}

export function glowSprite(map: Texture, colour: string, sizeFt: number, opacity: number): Sprite {
  const material = new SpriteMaterial({
    map,
    color: colour,
    opacity,
    blending: AdditiveBlending,
    depthWrite: false,
    fog: false,
  });
  const sprite = new Sprite(material);
  sprite.scale.setScalar(sizeFt);
  return sprite;
}

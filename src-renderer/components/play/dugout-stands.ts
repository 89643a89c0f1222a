import type { Rect } from '../../scene/shots';

/** The boxes that the lobby has laid out for its characters, in shares of the viewport. */
export function measureStands(): Rect[] {
  return [...document.querySelectorAll('[data-stand]')].map((stand) => {
    const { x, y, width, height } = stand.getBoundingClientRect();
    return { x: x / innerWidth, y: y / innerHeight, width: width / innerWidth, height: height / innerHeight };
  });
}

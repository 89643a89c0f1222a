import type { Rect } from '../../scene/shots';

const PANELS =
  '.hud :is(.top-left > :not(.map-room), .map-room > *, .top-centre > *, .top-right > *, .bottom-centre > *, .banner)';
/** Measuring makes the browser lay the page out, so it is not done for every frame. */
const MEASURE_EVERY_MS = 120;

/** Gives the boxes of the HUD's panels, for labels to keep clear of. */
export function watchHudPanels(): (nowMs: number) => Rect[] {
  let measured = { atMs: -Infinity, boxes: [] as Rect[] };
  return (nowMs) => {
    if (nowMs - measured.atMs >= MEASURE_EVERY_MS) {
      const boxes = [...document.querySelectorAll(PANELS)].map((panel) => panel.getBoundingClientRect());
      measured = { atMs: nowMs, boxes: boxes.filter(({ width }) => width > 0) };
    }
    return measured.boxes;
  };
}

import type { Rect } from '../../scene/shots';

const PANELS =
  '.hud :is(.top-left > :not(.map-room), .map-room > *, .top-centre > *, .top-right > *, .bottom-centre > *, .banner)';
/** Measuring makes the browser lay the page out, so it is done this often, and when a new phase moves the panels. */
const MEASURE_EVERY_MS = 120;

/** Gives the boxes of the HUD's panels, for labels and the inset to keep clear of. */
export function watchHudPanels(): (nowMs: number) => Rect[] {
  let measured = { atMs: -Infinity, phase: '', boxes: [] as Rect[] };
  return (nowMs) => {
    const phase = document.querySelector<HTMLElement>('.hud')?.dataset.phase ?? '';
    if (phase !== measured.phase || nowMs - measured.atMs >= MEASURE_EVERY_MS) {
      const boxes = [...document.querySelectorAll(PANELS)].map((panel) => panel.getBoundingClientRect());
      measured = { atMs: nowMs, phase, boxes: boxes.filter(({ width }) => width > 0) };
    }
    return measured.boxes;
  };
}

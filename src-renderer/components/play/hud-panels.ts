import type { Rect } from '../../scene/shots';

const PANELS =
  '.hud :is(.top-left > :not(.map-room), .map-room > *, .top-centre > *, .top-right > *, .bottom-centre > *, .banner)';
const NOTICES = '.banners > *, .toasts > *';
/** Measuring makes the browser lay the page out, so it is done this often, and when a new phase moves the panels. */
const MEASURE_EVERY_MS = 120;

function boxesOf(selector: string): DOMRect[] {
  return [...document.querySelectorAll(selector)]
    .map((each) => each.getBoundingClientRect())
    .filter(({ width }) => width > 0);
}

export function measureHudPanels(): DOMRect[] {
  return boxesOf(PANELS);
}

/** Gives the boxes of the HUD's panels and of any notices, for labels and the inset to keep clear of. */
export function watchHudPanels(): (nowMs: number) => Rect[] {
  let measured = { atMs: -Infinity, phase: '', boxes: [] as Rect[] };
  return (nowMs) => {
    const phase = document.querySelector<HTMLElement>('.hud')?.dataset.phase ?? '';
    if (phase !== measured.phase || nowMs - measured.atMs >= MEASURE_EVERY_MS)
      measured = { atMs: nowMs, phase, boxes: [...measureHudPanels(), ...boxesOf(NOTICES)] };
    return measured.boxes;
  };
}

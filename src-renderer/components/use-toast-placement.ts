import { type Ref, watch } from 'vue';
import { boxOf, currentScope, scrollerOf } from '../input/controls';
import { measureHudPanels } from './play/hud-panels';
import { type Box, type Obstacles, overlap, placeToasts } from './toast-placement';

/** No event tells of every way in which a control can appear or move. */
const CHECK_MS = 100;
/** Room for a control's focus ring. */
const CLEARANCE_PX = 5;
/** From the fullest to the smallest. `ToastStack.vue` has the style of each. */
const LAYOUTS = ['full', 'short', 'row', 'questions', 'single'];

/** Beyond this, the full stack gives way to a smaller one. */
const MAX_TEXT_SHARE = 0.3;
const TEXT = 'h1, h2, h3, p, li:not(.ui-tile), .ui-tile > *, dd, tr, [role="timer"]';

/** The part of each that is not scrolled out of sight. */
function visibleBoxes(selector: string, marginPx: number): Box[] {
  return [...currentScope().querySelectorAll(selector)]
    .filter((element) => !element.closest('#app > [aria-live], [inert], [role="log"], [data-testid="hud"]'))
    .flatMap((element) => {
      const [box, clip] = [boxOf(element), boxOf(scrollerOf(element.parentElement) ?? element)];
      const [top, bottom] = [Math.max(box.top, clip.top) - marginPx, Math.min(box.bottom, clip.bottom) + marginPx];
      const shown = { left: box.left - marginPx, top, width: box.width + 2 * marginPx, height: bottom - top };
      return shown.height > 2 * marginPx ? [shown] : [];
    });
}

function place(frame: HTMLElement, stack: HTMLElement, obstacles: Obstacles): void {
  for (const layout of LAYOUTS) {
    stack.dataset.layout = layout;
    const { x, y, coversControl, textShare } = placeToasts(boxOf(stack), boxOf(frame), obstacles);
    stack.style.setProperty('--x', String(x));
    stack.style.setProperty('--y', String(y));
    const fits = !coversControl && (layout !== 'full' || textShare <= MAX_TEXT_SHARE);
    if (fits || stack.offsetHeight === 0) return;
  }
}

/** Keeps the frame's one child clear of every control on the screen and of the HUD, for as long as `contents` lists anything. */
export function useToastPlacement(frame: Readonly<Ref<HTMLElement | null>>, contents: () => unknown[]): void {
  let placedFor = '';

  function check(): void {
    const stack = frame.value?.firstElementChild;
    if (!frame.value || !(stack instanceof HTMLElement)) return;
    const controls = visibleBoxes('button, input, select, a[href]', CLEARANCE_PX);
    const situation = JSON.stringify([controls, boxOf(frame.value), stack.textContent]);
    // The HUD changes all the time, so toasts move for it only once it has grown under them.
    const panels = currentScope() === document.body ? measureHudPanels() : [];
    if (situation === placedFor && panels.every((panel) => overlap(panel, boxOf(stack)) === 0)) return;
    placedFor = situation;
    place(frame.value, stack, { controls: [...controls, ...panels], text: visibleBoxes(TEXT, 0) });
  }

  watch(
    [frame, () => contents().join()],
    ([, listed], _before, onCleanup) => {
      if (listed === '') return;
      check();
      const timer = setInterval(check, CHECK_MS);
      onCleanup(() => clearInterval(timer));
    },
    { flush: 'post' },
  );
}

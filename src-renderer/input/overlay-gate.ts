/** The app repeats itself many times a second while the overlay is open. Silence for this long gives the input back. */
const SILENCE_MS = 1000;
/** Releases are let through, so that nothing is left held or dragged. */
const BLOCKED_EVENTS = [
  'keydown',
  'beforeinput',
  'pointerdown',
  'pointermove',
  'mousedown',
  'mousemove',
  'click',
  'dblclick',
  'contextmenu',
  'wheel',
];

let overlayOpen = false;
let silenceTimer: number | undefined;

export function isOverlayOpen(): boolean {
  return overlayOpen;
}

/** To the page, Steam's overlay is a loss of focus, on which every screen already lets go of what is held. */
export function setOverlayOpen(open: boolean): void {
  clearTimeout(silenceTimer);
  if (open) silenceTimer = window.setTimeout(setOverlayOpen, SILENCE_MS, false);
  if (open === overlayOpen) return;
  overlayOpen = open;
  if (open) window.dispatchEvent(new Event('blur'));
  else if (document.hasFocus()) window.dispatchEvent(new Event('focus'));
}

function block(event: Event): void {
  if (!overlayOpen) return;
  event.stopImmediatePropagation();
  // Alt+F4 and Cmd+Q still close the game.
  if (!(event instanceof KeyboardEvent && (event.altKey || event.metaKey))) event.preventDefault();
}

/** Stops input at the window, before it reaches any screen. */
export function installOverlayGate(): void {
  for (const type of BLOCKED_EVENTS) window.addEventListener(type, block, { capture: true, passive: false });
}

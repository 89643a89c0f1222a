import { suspendMenus } from './menu-gate';
import { PAD } from './pad-layout';
import { pads } from './pad-polling';

export interface Catcher {
  key: (code: string) => void;
  button: (button: number) => void;
  /** Esc, Start, a click, or the window losing the focus. */
  cancel: () => void;
}

/** Takes every key and pad button away from the menus. Returns the function that gives them back. */
export function captureInput(catcher: Catcher): () => void {
  const stop = new AbortController();
  const onKey = (event: KeyboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (event.key === 'Escape') catcher.cancel();
    else catcher.key(event.code);
  };
  window.addEventListener('keydown', onKey, { capture: true, signal: stop.signal });
  window.addEventListener('pointerdown', catcher.cancel, { signal: stop.signal });
  window.addEventListener('blur', catcher.cancel, { signal: stop.signal });
  const stopPads = pads.listen({
    press(button) {
      if (button === PAD.start) catcher.cancel();
      else catcher.button(button);
      return true;
    },
  });
  const resumeMenus = suspendMenus();
  return () => {
    stop.abort();
    stopPads();
    resumeMenus();
  };
}

import { areMenusSettling, areMenusSuspended, beginSettling } from './menu-gate';
import { PAD } from './pad-layout';
import { currentPreferences } from './preferences';

// While the menus settle, a press that could be a swing does nothing but start the wait again.

/** Returns whether the menus must ignore this pad button. */
export function holdsBackButton(button: number): boolean {
  if (areMenusSuspended()) return true;
  if (!areMenusSettling()) return false;
  if (button === PAD.a || button === currentPreferences().buttons.swing) beginSettling();
  return true;
}

function guardKeys(): void {
  /** These stay held back while they repeat. */
  const heldBack = new Set<string>();
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat } = event;
    if (!repeat) heldBack.delete(code);
    if (areMenusSuspended()) return void heldBack.add(code);
    const isSwing = code === 'Space' || code === currentPreferences().keys.swing;
    if (areMenusSettling() && (isSwing || (repeat && event.key === 'Enter'))) {
      heldBack.add(code);
      if (!repeat) beginSettling();
    }
    if (heldBack.has(code)) event.preventDefault();
  };
  window.addEventListener('keydown', onKeyDown, true);
}

/** `focus.css` keeps the pointer off the menus while they settle. */
function guardClicks(): void {
  const onMouseDown = (event: MouseEvent): void => {
    if (event.button !== 0 || areMenusSuspended() || !areMenusSettling()) return;
    // The click would otherwise take the focus off the card.
    event.preventDefault();
    beginSettling();
  };
  window.addEventListener('mousedown', onMouseDown, true);
}

export function installSwingGuard(): void {
  guardKeys();
  guardClicks();
  // A card that interrupts play takes the focus as it appears, and may follow another card rather than play itself.
  const seen = new WeakSet<Element>();
  window.addEventListener('focusin', ({ target }) => {
    const card = target instanceof Element ? target.closest('[role="dialog"].guarded') : null;
    if (!card || seen.has(card)) return;
    seen.add(card);
    beginSettling();
  });
}

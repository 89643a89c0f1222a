// What on the page can take the focus just now.

const CONTROL = 'button, input, select, textarea, summary, a[href], [role="tab"], [tabindex]:not([tabindex="-1"])';
const TEXT_TYPES = ['text', 'search', 'url'];

function isShown(element: Element): boolean {
  return element.closest('[inert]') === null && element.checkVisibility({ visibilityProperty: true });
}

export function isUsable(element: Element | null | undefined): element is HTMLElement {
  return (
    element instanceof HTMLElement && element.matches(CONTROL) && !element.matches(':disabled') && isShown(element)
  );
}

export function isTextField(element: Element | null): element is HTMLInputElement {
  return element instanceof HTMLInputElement && TEXT_TYPES.includes(element.type) && !element.readOnly;
}

export function isSlider(element: Element | null): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === 'range';
}

/** The topmost card, or the whole page. Cards share one layer, so the last is on top. */
export function currentScope(): HTMLElement {
  const cards = document.querySelectorAll<HTMLElement>('[role="dialog"], [role="alertdialog"], dialog[open]');
  return [...cards].filter(isShown).at(-1) ?? document.body;
}

export function controlsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll(CONTROL)].filter(isUsable);
}

/** A toast's buttons stay within reach beside a card, unless that is strictly modal. */
export function reachableControls(): HTMLElement[] {
  const scope = currentScope();
  const toasts = scope.ariaModal === 'true' ? [] : [...document.querySelectorAll('#app > [aria-live]')];
  return [...new Set([scope, ...toasts].flatMap(controlsIn))];
}

export function boxOf(element: Element): DOMRect {
  return element.getBoundingClientRect();
}

/** The nearest box that scrolls up and down, which may be the element itself. */
export function scrollerOf(element: Element | null): Element | null {
  if (!element) return null;
  const scrolls =
    element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
  return scrolls ? element : scrollerOf(element.parentElement);
}

export function isScrolledOutOfSight(element: Element): boolean {
  const scroller = scrollerOf(element.parentElement);
  if (!scroller) return false;
  const [box, frame] = [boxOf(element), boxOf(scroller)];
  return box.bottom <= frame.top || box.top >= frame.bottom;
}

export function focusOn(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

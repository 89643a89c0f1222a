import {
  boxOf,
  controlsIn,
  currentScope,
  focusOn,
  isScrolledOutOfSight,
  isSlider,
  isTextField,
  reachableControls,
  scrollerOf,
} from './controls';
import { type Heading, isVertical, nextToward } from './spatial';
import { beginTyping } from './typing';

/** How much of a scrolling box's height one step moves it by. */
const SCROLL_SHARE = 0.4;

/** Tells a field's listeners what a real edit would. */
export function announce(field: HTMLInputElement, type: 'input' | 'change'): void {
  field.dispatchEvent(new Event(type, { bubbles: true }));
}

function slide(slider: HTMLInputElement, heading: Heading): void {
  const before = slider.value;
  slider.stepUp(heading === 'right' ? 1 : -1);
  if (slider.value === before) return;
  announce(slider, 'input');
  announce(slider, 'change');
}

/** Returns whether there was more to see that way. */
function scroll(scroller: Element, heading: Heading): boolean {
  const beforePx = scroller.scrollTop;
  const top = scroller.clientHeight * SCROLL_SHARE * (heading === 'down' ? 1 : -1);
  scroller.scrollBy({ top, behavior: 'instant' });
  return scroller.scrollTop !== beforePx;
}

/** A list that scrolls is followed to its end before the focus leaves it. */
export function moveFrom(control: HTMLElement, heading: Heading): void {
  if (isSlider(control) && !isVertical(heading)) return slide(control, heading);
  const others = reachableControls().filter((other) => other !== control);
  const next = (among: HTMLElement[]): HTMLElement | undefined => nextToward(boxOf(control), heading, among, boxOf);
  const scroller = scrollerOf(control);
  const inList = others.filter((other) => scroller?.contains(other));
  if (scroller && isVertical(heading)) {
    const neighbour = next(inList);
    if (neighbour) return focusOn(neighbour);
    if (scroll(scroller, heading)) return;
  }
  focusOn(next(others.filter((other) => inList.includes(other) || !isScrolledOutOfSight(other))));
}

export function activate(control: HTMLElement): void {
  if (isTextField(control)) beginTyping(control);
  else control.click();
}

export function sendEscape(): void {
  for (const type of ['keydown', 'keyup']) {
    const event = new KeyboardEvent(type, { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true });
    (document.activeElement ?? document.body).dispatchEvent(event);
  }
}

/** Turns the tabs that have the focus, or else the innermost, which come last on the page. */
export function cycleTabs(by: 1 | -1): void {
  const lists = [...currentScope().querySelectorAll('[role="tablist"]')].filter((list) => controlsIn(list).length > 0);
  const list = lists.find((each) => each.contains(document.activeElement)) ?? lists.at(-1);
  const tabs = list ? controlsIn(list).filter((control) => control.role === 'tab') : [];
  const selected = tabs.findIndex((tab) => tab.ariaSelected === 'true');
  const next = tabs.at((Math.max(selected, by === 1 ? -1 : 0) + by) % tabs.length);
  focusOn(next);
  next?.click();
}

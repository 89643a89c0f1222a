import { boxOf, controlsIn, currentScope, focusOn, isUsable, reachableControls } from './controls';
import { nearestTo } from './spatial';

interface Place {
  control: HTMLElement;
  box: DOMRect;
  /** The panel that held it. While that stands, the screen has not changed. */
  panel: Element | null;
}

/** Remembers where the focus was on the page and in each card, and puts it back when it is lost. */
export class FocusKeeper {
  private readonly places = new WeakMap<Element, Place>();

  remember(control: Element | null): void {
    const scope = currentScope();
    if (!isUsable(control) || !scope.contains(control)) return;
    this.places.set(scope, { control, box: boxOf(control), panel: control.closest('.ui-panel') });
  }

  /** The control that has the focus. If none within reach has, one is given it, and the answer is null. */
  focusedOrRestore(): HTMLElement | null {
    const focused = reachableControls().find((control) => control === document.activeElement);
    if (!focused) this.restore(currentScope());
    return focused ?? null;
  }

  /** `mayLeave` lets Tab take the focus out of a card or the page, as it must to come round again. */
  recoverIfLost(mayLeave: boolean): void {
    const [scope, focused] = [currentScope(), document.activeElement];
    // A card takes the focus itself when none of its buttons is safe from a stray press.
    const onCard = scope !== document.body && focused === scope;
    if (onCard || (isUsable(focused) && scope.contains(focused))) return;
    if (mayLeave && isUsable(this.places.get(scope)?.control)) return;
    this.focusedOrRestore();
  }

  private restore(scope: HTMLElement): void {
    const place = this.places.get(scope);
    if (place && isUsable(place.control)) return focusOn(place.control);
    const controls = controlsIn(scope).filter((control) => !control.closest('#app > [aria-live]'));
    const neighbour = place?.panel?.isConnected ? nearestTo(place.box, controls, boxOf) : undefined;
    focusOn(neighbour ?? controls.find((control) => control.matches('.primary')) ?? controls[0]);
  }
}

import './focus.css';
import { watchEffect } from 'vue';
import { installAutoPause } from './auto-pause';
import { isTextField } from './controls';
import { FocusKeeper } from './focus-keeper';
import { inHand } from './in-hand';
import { learnKeyboardLayout } from './labels';
import { activate, cycleTabs, moveFrom, sendEscape } from './menu-actions';
import { areMenusSuspended } from './menu-gate';
import { PAD } from './pad-layout';
import { pads, startPollingPads } from './pad-polling';
import { Repeater } from './repeater';
import { type Heading, isVertical } from './spatial';
import { holdsBackButton, installSwingGuard } from './swing-guard';
import { askForSteamKeyboard, typingInto } from './typing';

const FOCUS_CHECK_MS = 100;
/** A knock on the desk is not the player taking up the mouse. */
const MIN_MOUSE_MOVE_PX = 4;
const ARROWS: Partial<Record<string, Heading>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const keeper = new FocusKeeper();

function move(heading: Heading): void {
  const control = keeper.focusedOrRestore();
  if (control) moveFrom(control, heading);
}

function pressInMenu(button: number): void {
  if (button === PAD.b) sendEscape();
  else if (button === PAD.lb) cycleTabs(-1);
  else if (button === PAD.rb) cycleTabs(1);
  else if (button === PAD.a) {
    const control = keeper.focusedOrRestore();
    if (control) activate(control);
  }
}

function followPads(): void {
  const repeater = new Repeater();
  pads.listen({
    press(button) {
      if (button === PAD.start) sendEscape();
      else if (!holdsBackButton(button)) pressInMenu(button);
      return true;
    },
    polled(nowMs) {
      if (areMenusSuspended()) repeater.ignoreHeld();
      const heading = repeater.step(pads.direction, nowMs);
      if (heading) move(heading);
    },
  });
}

/** Left and right belong to a text field, until a fresh press finds the caret already at that end. */
function movesCaret({ target, repeat }: KeyboardEvent, heading: Heading): boolean {
  if (!(target instanceof Element) || !isTextField(target) || isVertical(heading)) return false;
  const end = heading === 'left' ? 0 : target.value.length;
  return repeat || target.selectionStart !== end || target.selectionEnd !== end;
}

function followKeys(): void {
  window.addEventListener('keydown', (event) => {
    const heading = ARROWS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing;
    if (!heading || modified || event.defaultPrevented || areMenusSuspended() || movesCaret(event, heading)) return;
    event.preventDefault();
    move(heading);
  });
}

function followHand(): void {
  const onKey = ({ isTrusted }: KeyboardEvent): void => {
    if (isTrusted) inHand.value = 'keyboard';
  };
  window.addEventListener('keydown', onKey, true);
  window.addEventListener('pointerdown', () => (inHand.value = 'mouse'), true);
  window.addEventListener('mousemove', ({ movementX, movementY }) => {
    if (inHand.value === 'pad' && Math.hypot(movementX, movementY) >= MIN_MOUSE_MOVE_PX) inHand.value = 'mouse';
  });
  watchEffect(() => (document.documentElement.dataset.inHand = inHand.value));
}

/** A Deck's screen and trackpads reach a text field with no pad press, and it has no keys. */
function followTaps(): void {
  window.addEventListener('click', ({ target }) => {
    if (target instanceof Element && isTextField(target)) void askForSteamKeyboard(target);
  });
}

function keepFocus(): void {
  window.addEventListener('focusin', () => keeper.remember(document.activeElement));
  // No event is sure to fire when the focused control is removed, hidden or disabled.
  setInterval(() => {
    if (typingInto.value?.isConnected === false) typingInto.value = null;
    if (inHand.value !== 'mouse' && !areMenusSuspended()) keeper.recoverIfLost(inHand.value === 'keyboard');
  }, FOCUS_CHECK_MS);
}

/** Lets a pad and the arrow keys work any menu that is made of ordinary controls. Call it once, with Pinia installed. */
export function installNavigation(): void {
  followHand();
  installSwingGuard();
  followKeys();
  followPads();
  installAutoPause();
  followTaps();
  keepFocus();
  startPollingPads();
  void learnKeyboardLayout();
}

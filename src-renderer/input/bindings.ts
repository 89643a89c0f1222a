import { KEY_ACTIONS, KEY_CODE, MAX_BUTTON, type Preferences } from '@shared/bridge/preferences';
import { PAD } from './pad-layout';

export type KeyAction = (typeof KEY_ACTIONS)[number];

const ARROWS: Partial<Record<string, KeyAction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const OTHER_SHIFT: Partial<Record<string, string>> = { ShiftLeft: 'ShiftRight', ShiftRight: 'ShiftLeft' };
/** These pause, move the focus, or make shortcuts for the window out of the keys held with them. */
const RESERVED_KEYS = /^(Escape|Tab|Unidentified|F\d+|(Control|Alt|Meta)(Left|Right))$/;
const RESERVED_BUTTONS = [PAD.start, PAD.up, PAD.down, PAD.left, PAD.right, PAD.home];

/** The arrows steer, and either Shift stands for the other, unless they have been given a job of their own. */
export function actionOfKey(code: string, keys: Preferences['keys']): KeyAction | undefined {
  const boundTo = (key: string | undefined): KeyAction | undefined => KEY_ACTIONS.find((each) => keys[each] === key);
  return boundTo(code) ?? ARROWS[code] ?? boundTo(OTHER_SHIFT[code]);
}

export function canBindKey(code: string): boolean {
  return KEY_CODE.test(code) && !RESERVED_KEYS.test(code);
}

export function canBindButton(button: number): boolean {
  return button <= MAX_BUTTON && !RESERVED_BUTTONS.includes(button);
}

/** The button that skips a step of the lesson. There are more of these than actions, so one is always free. */
export function skipButton(buttons: Preferences['buttons']): number {
  const bound = Object.values(buttons);
  return [PAD.view, PAD.rb, PAD.lb, PAD.rt, PAD.lt].find((button) => !bound.includes(button)) ?? PAD.y;
}

/** An action that already had the binding takes the old one in exchange, so none is ever left without. */
export function rebind<Action extends string, Binding>(
  bindings: Record<Action, Binding>,
  action: Action,
  binding: Binding,
): { bindings: Record<Action, Binding>; swappedWith: Action | undefined } {
  const actions = Object.keys(bindings) as Action[];
  const swappedWith = actions.find((other) => other !== action && bindings[other] === binding);
  const exchange = swappedWith ? { [swappedWith]: bindings[action] } : {};
  return { bindings: { ...bindings, ...exchange, [action]: binding }, swappedWith };
}

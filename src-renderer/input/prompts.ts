import type { Preferences } from '@shared/bridge/preferences';
import { t } from '@shared/text/say';
import { inHand, padFamily, type PadFamily, swingsWith } from './in-hand';
import { buttonLabel, keyLabel } from './labels';
import { PAD } from './pad-layout';
import { currentPreferences } from './preferences';

export type PromptAction =
  | 'move'
  | 'aim'
  | 'aimRelay'
  | 'swing'
  | 'dash'
  | 'cheer'
  | 'ping'
  | 'call'
  | 'pingSpot'
  | 'pause'
  | 'confirm'
  | 'back';

/** `either` is the keyboard or the mouse, until a swing has shown which. */
export type PromptDevice = 'pad' | 'keyboard' | 'mouse' | 'either';

export const MOUSE_ACTIONS = ['move', 'aim', 'swing'] as const;

export function keyPrompt(action: PromptAction, keys: Preferences['keys']): string {
  const sideways = { left: keyLabel(keys.left), right: keyLabel(keys.right) };
  if (action === 'move' || action === 'aimRelay')
    return t('input.fourKeys', { ...sideways, up: keyLabel(keys.up), down: keyLabel(keys.down) });
  if (action === 'aim') return t('input.twoKeys', sideways);
  if (action === 'pingSpot') return t('input.numbersOr', { key: keyLabel(keys.ping) });
  return keyLabel({ ...keys, pause: 'Escape', back: 'Escape', confirm: 'Enter' }[action]);
}

/** Null for what the mouse cannot do. */
export function mousePrompt(action: PromptAction): string | null {
  if (action === 'pingSpot') return t('input.mouse.pingSpot');
  const own = action === 'aimRelay' ? 'aim' : MOUSE_ACTIONS.find((each) => each === action);
  return own ? t(`input.mouse.${own}`) : null;
}

export function padPrompt(action: PromptAction, buttons: Preferences['buttons'], family: PadFamily): string {
  if (action === 'move' || action === 'aim' || action === 'aimRelay') return t('input.stick');
  if (action === 'pingSpot') return t('input.hold', { button: buttonLabel(buttons.ping, family) });
  return buttonLabel({ ...buttons, pause: PAD.start, back: PAD.b, confirm: PAD.a }[action], family);
}

export function promptDevice(): PromptDevice {
  return inHand.value === 'pad' ? 'pad' : (swingsWith.value ?? 'either');
}

export function promptOn(device: PromptDevice, action: PromptAction, { keys, buttons }: Preferences): string {
  if (device === 'pad') return padPrompt(action, buttons, padFamily.value);
  const onKeys = keyPrompt(action, keys);
  if (device === 'mouse') return mousePrompt(action) ?? onKeys;
  const both = device === 'either' && (action === 'aim' || action === 'swing');
  return both ? t(`input.either.${action}`, { keys: onKeys }) : onKeys;
}

/** Names the control for an action, by default on the device last used. What calls it is drawn again when that changes. */
export function usePrompts(): (action: PromptAction, device?: PromptDevice) => string {
  return (action, device = promptDevice()) => promptOn(device, action, currentPreferences());
}

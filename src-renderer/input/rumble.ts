import { clamp } from '@shared/core/geometry';
import { inHand, padIndex } from './in-hand';
import { currentPreferences } from './preferences';

/** Shakes the pad that the player is holding, if any. `strength` runs from 0 to 1. */
export function rumble(strength: number, durationMs: number): void {
  if (inHand.value !== 'pad' || !currentPreferences().rumble) return;
  // The DOM's types promise a motor, but not every pad or browser has one.
  const pad = navigator.getGamepads()[padIndex.value] as Partial<Gamepad> | null | undefined;
  const magnitude = clamp(strength, 0, 1);
  const effect = { duration: durationMs, strongMagnitude: magnitude * magnitude, weakMagnitude: magnitude };
  // It is refused while the page is hidden, which is no fault.
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => null);
}

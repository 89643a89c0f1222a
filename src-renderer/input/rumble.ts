import { clamp } from '@shared/core/geometry';
import { inHand, padIndex } from './in-hand';
import { FIRST_STEAM_INDEX } from './pads';
import { currentPreferences } from './preferences';

/** Shakes the pad that the player is holding, if any. `strength` runs from 0 to 1. */
export function rumble(strength: number, durationMs: number): void {
  if (inHand.value !== 'pad' || !currentPreferences().rumble) return;
  // Steam Input's binding has no rumble, but the browser may see that pad too.
  const seen = navigator.getGamepads();
  const held = padIndex.value < FIRST_STEAM_INDEX ? seen[padIndex.value] : seen.find((each) => each !== null);
  // The DOM's types promise a motor, but not every pad or browser has one.
  const pad = held as Partial<Gamepad> | null | undefined;
  const magnitude = clamp(strength, 0, 1);
  const effect = { duration: durationMs, strongMagnitude: magnitude * magnitude, weakMagnitude: magnitude };
  // It is refused while the page is hidden, which is no fault.
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => null);
}

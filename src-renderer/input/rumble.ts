import { clamp } from '@shared/core/geometry';
import { inHand, padIndex } from './in-hand';
import { FIRST_STEAM_INDEX } from './pads';
import { currentPreferences } from './preferences';

/** The pad that a lone player is holding, if any. */
export function padInHand(): number | null {
  return inHand.value === 'pad' ? padIndex.value : null;
}

/** `strength` runs from 0 to 1. */
export function rumble(index: number, strength: number, durationMs: number): void {
  if (!currentPreferences().rumble) return;
  // Steam Input's binding has no rumble, but the browser may see that pad too.
  const seen = navigator.getGamepads();
  const held =
    index < FIRST_STEAM_INDEX ? seen[index] : seen.filter((each) => each !== null)[index - FIRST_STEAM_INDEX];
  // The DOM's types promise a motor, but not every pad or browser has one.
  const pad = held as Partial<Gamepad> | null | undefined;
  const magnitude = clamp(strength, 0, 1);
  const effect = { duration: durationMs, strongMagnitude: magnitude * magnitude, weakMagnitude: magnitude };
  // It is refused while the page is hidden, which is no fault.
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => null);
}

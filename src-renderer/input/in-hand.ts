import { shallowRef } from 'vue';

/** `unmapped` is a pad whose layout the browser does not know. */
export type PadFamily = 'xbox' | 'playstation' | 'unmapped';

/** What the player last touched. */
export const inHand = shallowRef<'mouse' | 'keyboard' | 'pad'>('mouse');
/** Which of the two made the last swing. A click in a menu says nothing of how someone plays. */
export const swingsWith = shallowRef<'mouse' | 'keyboard' | null>(null);
/** Whose names the buttons of the last pad used go by. */
export const padFamily = shallowRef<PadFamily>('xbox');
/** That pad's place in `navigator.getGamepads()`, or its number among Steam Input's. */
export const padIndex = shallowRef(0);

/** 054c is Sony's vendor id. A bare "Wireless Controller" is Sony's too, but Xbox pads use those words as well. */
export function familyOf(padId: string): PadFamily {
  return /054c|playstation|dualshock|dualsense|^wireless controller/i.test(padId) ? 'playstation' : 'xbox';
}

export function takeUpPad({ id, index, mapping }: Pick<Gamepad, 'id' | 'index' | 'mapping'>): void {
  inHand.value = 'pad';
  padFamily.value = mapping === 'standard' ? familyOf(id) : 'unmapped';
  padIndex.value = index;
}

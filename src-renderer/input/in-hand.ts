import { shallowRef } from 'vue';

export type PadFamily = 'xbox' | 'playstation';

/** What the player last touched. */
export const inHand = shallowRef<'mouse' | 'keyboard' | 'pad'>('mouse');
/** Whose names the buttons of the last pad used go by. */
export const padFamily = shallowRef<PadFamily>('xbox');
/** That pad's place in `navigator.getGamepads()`, or its number among Steam Input's. */
export const padIndex = shallowRef(0);

/** 054c is Sony's vendor id. A bare "Wireless Controller" is Sony's too, but Xbox pads use those words as well. */
export function familyOf(padId: string): PadFamily {
  return /054c|playstation|dualshock|dualsense|^wireless controller/i.test(padId) ? 'playstation' : 'xbox';
}

export function takeUpPad({ id, index }: Pick<Gamepad, 'id' | 'index'>): void {
  inHand.value = 'pad';
  padFamily.value = familyOf(id);
  padIndex.value = index;
}

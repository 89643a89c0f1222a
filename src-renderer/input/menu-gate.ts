import { ref } from 'vue';

/** A card can appear mid-play, when the next press was meant as a swing. */
const SETTLE_MS = 700;

const holders = ref(0);
let settleTimer: number | undefined;

/** Whether play, or a control that is being remapped, has the keys and the pad. */
export function areMenusSuspended(): boolean {
  return holders.value > 0;
}

/** Returns the function that hands the keys and the pad back. */
export function suspendMenus(): () => void {
  holders.value++;
  return () => {
    holders.value--;
  };
}

/** Kept on the page's root, where the focus ring shows it. */
export function areMenusSettling(): boolean {
  return document.documentElement.hasAttribute('data-settling');
}

/** Call again for each swing that is held back, so that the menus wait until the player has stopped mashing. */
export function beginSettling(): void {
  clearTimeout(settleTimer);
  document.documentElement.setAttribute('data-settling', '');
  settleTimer = window.setTimeout(() => document.documentElement.removeAttribute('data-settling'), SETTLE_MS);
}

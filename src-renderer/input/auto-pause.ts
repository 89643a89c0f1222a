import { useAppStore } from '../stores/app';
import { pads } from './pad-polling';

/** The self-test starts a run with nobody at the controls, and that must play on whichever window is in front. */
let attended = false;

/** In co-op it does nothing, since the others are still playing. The app refuses if the run is paused already, or over. */
export function pauseSoloRun(): void {
  const app = useAppStore();
  if (attended && !app.lost && app.state?.solo && app.state.table?.run) void app.request('pause', {});
}

/** The game is inert under the self-test's card, and a press there is not a player's. */
function noteInput(): boolean {
  attended ||= document.querySelector('#app[inert]') === null;
  return false;
}

/** Steam's overlay arrives as a `blur` too. Call this after the menus listen to the pads, so that it hears a press first. */
export function installAutoPause(): void {
  for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, noteInput, true);
  window.addEventListener('blur', pauseSoloRun);
  pads.listen({ press: noteInput, unplugged: pauseSoloRun });
}

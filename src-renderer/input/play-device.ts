import type { Device } from './device';
import { KeyboardMouse } from './keyboard-mouse';
import { beginSettling, suspendMenus } from './menu-gate';
import { PadDevice } from './pad-device';
import { pads } from './pads';
import { currentPreferences } from './preferences';
import { isAtRest } from './steering';

/** The keyboard, the mouse and every pad at once, under the player's bindings. The menus rest while it is heard. */
export function createPlayDevice(): Device {
  const desk = new KeyboardMouse(() => currentPreferences().keys);
  const pad = new PadDevice(pads, () => currentPreferences().buttons);
  return {
    listen(listener) {
      const endings = [desk.listen(listener), pad.listen(listener), suspendMenus(), beginSettling];
      return () => endings.forEach((end) => end());
    },
    read() {
      const [atDesk, onPad] = [desk.read(), pad.read()];
      const steering = isAtRest(onPad.direction) || !isAtRest(atDesk.direction) ? atDesk : onPad;
      return { ...steering, pinging: atDesk.pinging === true || onPad.pinging };
    },
    release() {
      desk.release();
      pad.release();
    },
  };
}

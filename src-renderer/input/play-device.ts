import type { Device, Held } from './device';
import { KeyboardMouse } from './keyboard-mouse';
import { beginSettling, suspendMenus } from './menu-gate';
import { PadDevice } from './pad-device';
import type { Pads } from './pads';
import { currentPreferences } from './preferences';
import { isAtRest } from './steering';

/** One player's pads and, while they have it, the keyboard and mouse, under the machine's bindings. The menus rest while it is heard. */
export function createPlayDevice(pads: Pads, hasKeyboard: boolean): Device {
  const desk = hasKeyboard ? new KeyboardMouse(() => currentPreferences().keys) : null;
  const pad = new PadDevice(pads, () => currentPreferences().buttons);
  return {
    listen(listener) {
      const endings = [desk?.listen(listener), pad.listen(listener), suspendMenus(), beginSettling];
      return () => endings.forEach((end) => end?.());
    },
    read(): Held {
      const [atDesk, onPad] = [desk?.read(), pad.read()];
      if (!atDesk) return onPad;
      const steering = isAtRest(onPad.direction) || !isAtRest(atDesk.direction) ? atDesk : onPad;
      return {
        ...steering,
        pinging: atDesk.pinging === true || onPad.pinging,
        calling: atDesk.calling === true || onPad.calling,
      };
    },
    release() {
      desk?.release();
      pad.release();
    },
  };
}

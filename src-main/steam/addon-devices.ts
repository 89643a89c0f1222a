import type Steamworks from 'steamworks.js';
import type { FieldBox, SteamPad } from '@shared/bridge/devices';
import { attempt } from '@shared/core/result';
import type { SteamDevices } from './devices';
import { type FlatApi, loadNativeLibrary } from './flat-api';
import { overlayReader } from './overlay-state';

type Binding = Pick<ReturnType<typeof Steamworks.init>, 'input' | 'utils'>;

/** The names in `build/steam-input`. One set serves every screen, so the game's own remapping still applies. */
export const ACTION_SET = 'derby';
export const MOVE_ACTION = 'move';
/** Each action's button number in the standard gamepad layout. */
export const BUTTON_ACTIONS = {
  pad_a: 0,
  pad_b: 1,
  pad_x: 2,
  pad_y: 3,
  pad_lb: 4,
  pad_rb: 5,
  pad_lt: 6,
  pad_rt: 7,
  pad_view: 8,
  pad_start: 9,
  pad_up: 12,
  pad_down: 13,
  pad_left: 14,
  pad_right: 15,
};

/** `k_EFloatingGamepadTextInputModeModeSingleLine`. */
const SINGLE_LINE = 0;

interface Handles {
  set: bigint;
  move: bigint;
  buttons: [handle: bigint, button: number][];
}

/** Null until Steam has loaded the manifest, which may be some time after a controller appears, or never. */
function findHandles({ input }: Binding): Handles | null {
  const set = input.getActionSet(ACTION_SET);
  if (set === 0n) return null;
  return {
    set,
    move: input.getAnalogAction(MOVE_ACTION),
    buttons: Object.entries(BUTTON_ACTIONS).map(([name, button]) => [input.getDigitalAction(name), button]),
  };
}

/** Valve does not say whether the manifest's path goes before `init` or after it, so it is given at both times. */
function startInput({ input }: Binding, { inputManifest }: FlatApi, manifestFile: string | undefined): void {
  const giveManifest = (): void => {
    if (inputManifest.ok && manifestFile !== undefined)
      inputManifest.value.SetInputActionManifestFilePath(manifestFile);
  };
  giveManifest();
  input.init();
  giveManifest();
}

/** Windows ticks a process's timers every 15.6 ms unless it asks for better. The request ends with the process. */
function requestFineTimers(): void {
  if (process.platform === 'win32')
    attempt(() => loadNativeLibrary('winmm.dll')('timeBeginPeriod', 'uint', ['uint'])(1));
}

function padReader(binding: Binding, start: () => void, pump: () => void): () => SteamPad[] {
  let started = false;
  let handles: Handles | null = null;
  const numbers = new Map<bigint, number>();
  return () => {
    if (!started) start();
    started = true;
    pump();
    const controllers = binding.input.getControllers();
    if (controllers.length > 0 && !handles) {
      handles = findHandles(binding);
      if (handles) requestFineTimers();
    }
    if (!handles) return [];
    const { set, move, buttons } = handles;
    return controllers.map((controller) => {
      controller.activateActionSet(set);
      const { x, y } = controller.getAnalogActionVector(move);
      const number = numbers.get(controller.getHandle()) ?? numbers.size;
      numbers.set(controller.getHandle(), number);
      return {
        number,
        playstation: controller.getType().startsWith('PS'),
        held: buttons.filter(([handle]) => controller.isDigitalActionPressed(handle)).map(([, button]) => button),
        // Hundredths keep a resting stick's tremble from being sent to the page as a change.
        axes: [Math.round(x * 100) / 100, Math.round(-y * 100) / 100],
      };
    });
  };
}

/**
 * Both of the addon's keyboards can abort the process: the floating one when it was refused and Steam later reports one
 * closed, and the other on text that is not UTF-8. So without the flat call there is only the game's own.
 */
function showKeyboard({ keyboard }: FlatApi, { x, y, width, height }: FieldBox): boolean {
  return keyboard.ok && keyboard.value.ShowFloatingGamepadTextInput(SINGLE_LINE, x, y, width, height);
}

/** The binding cannot ask about Big Picture, but Steam tells the games that it starts from there. */
function modeOf({ utils }: Binding): SteamDevices['mode'] {
  if (utils.isSteamRunningOnSteamDeck()) return 'deck';
  return process.env.SteamTenfoot === '1' || process.env.SteamGamepadUI === '1' ? 'bigPicture' : 'desktop';
}

/** `pump` refreshes the controllers, for which the binding has no call. */
export function steamDevices(binding: Binding, flat: FlatApi, pump: () => void, manifestFile?: string): SteamDevices {
  const mode = modeOf(binding);
  return {
    appId: binding.utils.getAppId(),
    mode,
    readPads: padReader(binding, () => startInput(binding, flat, manifestFile), pump),
    showKeyboard: (field) => mode !== 'desktop' && showKeyboard(flat, field),
    isOverlayOpen: overlayReader(flat.overlayStatus),
  };
}

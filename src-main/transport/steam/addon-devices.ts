import { setTimeout as wait } from 'node:timers/promises';
import type Steamworks from 'steamworks.js';
import type { FieldBox, SteamPad } from '@shared/bridge/devices';
import type { SteamDevices } from './devices';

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

/** A refusal comes at once. A keyboard that is shown is answered for only when it closes. */
const REFUSAL_WAIT_MS = 500;
// eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- a const enum, which a bundler cannot import
const SINGLE_LINE: Parameters<Binding['utils']['showFloatingGamepadTextInput']>[0] = 0;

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

function padReader(binding: Binding, pump: () => void): () => SteamPad[] {
  let started = false;
  let handles: Handles | null = null;
  return () => {
    if (!started) binding.input.init();
    started = true;
    pump();
    const controllers = binding.input.getControllers();
    if (controllers.length > 0) handles ??= findHandles(binding);
    if (!handles) return [];
    const { set, move, buttons } = handles;
    return controllers.map((controller) => {
      controller.activateActionSet(set);
      const { x, y } = controller.getAnalogActionVector(move);
      return {
        playstation: controller.getType().startsWith('PS'),
        held: buttons.filter(([handle]) => controller.isDigitalActionPressed(handle)).map(([, button]) => button),
        // Hundredths keep a resting stick's tremble from being sent to the page as a change.
        axes: [Math.round(x * 100) / 100, Math.round(-y * 100) / 100],
      };
    });
  };
}

/** The floating keyboard, because the other one aborts the process on text that is not UTF-8. */
function showKeyboard({ utils }: Binding, { x, y, width, height }: FieldBox): Promise<boolean> {
  // The promise for one that is still open is rejected when the next is asked for.
  const answer = utils.showFloatingGamepadTextInput(SINGLE_LINE, x, y, width, height).catch(() => false);
  return Promise.race([answer, wait(REFUSAL_WAIT_MS, true)]);
}

/** The binding cannot ask about Big Picture, but Steam tells the games that it starts from there. */
function modeOf({ utils }: Binding): SteamDevices['mode'] {
  if (utils.isSteamRunningOnSteamDeck()) return 'deck';
  return process.env.SteamTenfoot === '1' || process.env.SteamGamepadUI === '1' ? 'bigPicture' : 'desktop';
}

/** `pump` runs Steam's callbacks, which is what refreshes the controllers: the binding has no `RunFrame`. */
export function steamDevices(binding: Binding, pump: () => void): SteamDevices {
  const mode = modeOf(binding);
  return {
    appId: binding.utils.getAppId(),
    mode,
    readPads: padReader(binding, pump),
    showKeyboard: (field) => (mode === 'desktop' ? Promise.resolve(false) : showKeyboard(binding, field)),
  };
}

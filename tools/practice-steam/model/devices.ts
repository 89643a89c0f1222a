export interface Controller {
  /** An `ESteamInputType`: 3 is an Xbox One pad, 13 a PS5 pad and 14 a Deck. */
  type: number;
  /** The names of the digital actions that are held. */
  held: string[];
  /** What every analog action reads. Up is +y. */
  x: number;
  y: number;
}

/** What one account's machine has, as far as Steam Input and Steam's keyboard go. */
export interface Devices {
  onDeck: boolean;
  /** The names in the app's action manifest, sets included. Any other name has the handle 0. */
  actions: string[];
  controllers: Controller[];
  /** Whether Steam says that it has shown its floating keyboard. It never says that it was closed. */
  hasKeyboard: boolean;
  /** The box of each text field that the keyboard was asked for: x, y, width and height. */
  keyboardRequests: number[][];
  /** How often the game has refreshed its controllers. */
  inputFrames: number;
}

export function noDevices(): Devices {
  return { onDeck: false, actions: [], controllers: [], hasKeyboard: false, keyboardRequests: [], inputFrames: 0 };
}

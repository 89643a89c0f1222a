export interface Controller {
  /** An `ESteamInputType`: 3 is an Xbox One pad, 13 a PS5 pad and 14 a Deck. */
  type: number;
  /** The names of the digital actions that are held. */
  held: string[];
  /** What every analog action reads. Up is +y. */
  x: number;
  y: number;
}

/** What one account's machine has, as far as Steam Input, Steam's keyboard and the overlay go. */
export interface Devices {
  onDeck: boolean;
  /** The action manifest that the game last gave. A game that has given none finds no controllers. */
  manifestPath: string | null;
  /** The names in that manifest, sets included. Any other name has the handle 0. */
  actions: string[];
  controllers: Controller[];
  /** Whether Steam says that it has shown its floating keyboard. If not, it still reports one closed a little later. */
  hasKeyboard: boolean;
  /** The box of each text field that the keyboard was asked for: x, y, width and height. */
  keyboardRequests: number[][];
  /** Whether the player has the overlay up. The game gets their input all the same. */
  overlayOpen: boolean;
  /** How often the game has refreshed its controllers. */
  inputFrames: number;
  /** The address of each page that the game has asked Steam to show. */
  openedPages: string[];
}

export function noDevices(): Devices {
  return {
    onDeck: false,
    manifestPath: null,
    overlayOpen: false,
    actions: [],
    controllers: [],
    hasKeyboard: false,
    keyboardRequests: [],
    inputFrames: 0,
    openedPages: [],
  };
}

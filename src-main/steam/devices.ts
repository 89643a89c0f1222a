import type { FieldBox, SteamPad } from '@shared/bridge/devices';

/** The controllers and the keyboard that Steam offers, and what it says of where the game runs. */
export interface SteamDevices {
  readonly appId: number;
  readonly mode: 'deck' | 'bigPicture' | 'desktop';
  /** Empty without controllers, and while Steam has no action manifest for this app. */
  readPads: () => SteamPad[];
  /** Whether Steam says that it has shown its keyboard, which types as a real one does. */
  showKeyboard: (field: FieldBox) => boolean;
  /** False too wherever that cannot be told. */
  isOverlayOpen: () => boolean;
}

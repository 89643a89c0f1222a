import { BOARDS } from './en/boards';
import { CLUBHOUSE } from './en/clubhouse';
import { COMMAND_LINE } from './en/command-line';
import { CONTENT } from './en/content';
import { CONTROLS } from './en/controls';
import { DOCTOR } from './en/doctor';
import { EDITOR } from './en/editor';
import { FILES } from './en/files';
import { FRIENDS } from './en/friends';
import { MENUS } from './en/menus';
import { PLAY } from './en/play';
import { REPLAYS } from './en/replays';
import { ROUTES } from './en/routes';
import { SELF_TEST } from './en/self-test';
import { SESSION } from './en/session';
import { SETTINGS } from './en/settings';
import { SHELLS } from './en/shells';
import { STEAM } from './en/steam';
import { STEAM_TRIALS } from './en/steam-trials';
import { TOGETHER } from './en/together';
import { WORKSHOP } from './en/workshop';

/** Every word that a player reads, in ICU message format. */
export const CATALOGUE = {
  ...SESSION,
  ...CONTENT,
  ...ROUTES,
  ...CONTROLS,
  ...MENUS,
  ...TOGETHER,
  ...CLUBHOUSE,
  ...SETTINGS,
  ...PLAY,
  ...COMMAND_LINE,
  ...SHELLS,
  ...DOCTOR,
  ...STEAM_TRIALS,
  ...SELF_TEST,
  ...FILES,
  ...REPLAYS,
  ...BOARDS,
  ...WORKSHOP,
  ...EDITOR,
  ...STEAM,
  ...FRIENDS,
};

/** For scripts and for developers. These are never translated. */
export const ENGLISH_ONLY = new Set([
  ...[COMMAND_LINE, SHELLS, DOCTOR, SELF_TEST, STEAM_TRIALS].flatMap((part) => Object.keys(part)),
  ...Object.keys(SETTINGS).filter((code) => code.startsWith('report.')),
]);

export type MessageCode = keyof typeof CATALOGUE;

export interface MessageValues {
  [name: string]: string | number | Message;
}

/** Something to tell the player, as plain data. The front end puts it into words with `say`. */
export interface Message {
  code: MessageCode;
  values?: MessageValues;
}

export function message(code: MessageCode, values?: MessageValues): Message {
  return values ? { code, values } : { code };
}

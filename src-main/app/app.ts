import type { Bridge } from '@shared/bridge/contract';
import type { Result } from '@shared/core/result';
import type { Message } from '@shared/text/message';

/** The running game, as a shell holds it. */
export interface App extends Bridge {
  /** `request` for a name and payload that came from outside the process. It checks both. */
  handle: (name: unknown, payload: unknown) => Promise<Result<unknown, Message>>;
  /** Says that a page is showing the game. Returns the function that says it has gone. */
  attachPage: () => () => void;
  /** Passes on the text that followed `+connect_lobby`, unchecked; empty if nothing did. */
  connectLobby: (text: string) => void;
  /** Leaves any session properly, and settles once the goodbyes are out and nothing is left running. */
  close: () => Promise<void>;
}

/** What differs between the shells. */
export interface Shell {
  /** Whether the front end draws, and so has to build the park before a run. */
  draws: boolean;
  /** The system's, the most wanted first. */
  languages?: readonly string[];
  /** Null where the page uses its own, or there is none. */
  clipboard: { read: () => Promise<string>; write: (text: string) => Promise<void> } | null;
  /** The player asked to quit. The shell closes the app and exits. */
  quit: () => void;
}

export interface AppOptions {
  /** `--name`, or null to use the saved one. */
  name: string | null;
  dev: boolean;
  speed: number;
}

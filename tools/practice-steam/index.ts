import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildShim, whyUnavailable } from './build-shim';
import type { Controls } from './service/controls';
import { startServiceThread } from './service/thread';
import type { SteamId, WorldOptions } from './world';

export { whyUnavailable };
export { DEFAULT_QUIRKS, KIND_QUIRKS, QUICK_QUIRKS } from './world';
export type { InviteDialog, LobbySnapshot, Quirks } from './world';

/** A unix socket's whole path must fit in 107 bytes. */
const MAX_TEMP_DIR_BYTES = 70;

export interface PracticeSteamOptions extends Pick<
  WorldOptions,
  'seed' | 'quirks' | 'deliverInvites' | 'onInviteDialog'
> {
  /** Symbols that the library lacks. The addon does not load without one that it imports. */
  withoutSymbols?: string[];
}

export interface PracticeAccount {
  id: SteamId;
  /** The persona name. */
  name: string;
  /** Merge this into a child's environment, and its steamworks.js signs in as this account. */
  env: Record<string, string>;
}

export interface PracticeSteam extends Omit<Controls, 'addAccount'> {
  /** The same name gives the same account. `personaName` lets two accounts look alike; it counts the first time. */
  account(name: string, personaName?: string): PracticeAccount;
  /** Games that are still running carry on as if Steam had died. */
  stop(): Promise<void>;
}

export async function startPracticeSteam(options: PracticeSteamOptions = {}): Promise<PracticeSteam> {
  const reason = whyUnavailable();
  if (reason !== null) throw new Error(reason);
  const libraryPath = [await buildShim(undefined, options.withoutSymbols), process.env.LD_LIBRARY_PATH]
    .filter(Boolean)
    .join(':');
  const tempDir = Buffer.byteLength(tmpdir()) <= MAX_TEMP_DIR_BYTES ? tmpdir() : '/tmp';
  const socketDir = await mkdtemp(join(tempDir, 'practice-steam-'));
  const socketPath = join(socketDir, 'socket');
  const removeSocketDir = (): Promise<void> => rm(socketDir, { recursive: true, force: true });

  const { seed, quirks, deliverInvites, onInviteDialog } = options;
  const thread = await startServiceThread(socketPath, { seed, quirks, deliverInvites }, onInviteDialog).catch(
    async (error: unknown) => {
      await removeSocketDir();
      throw error;
    },
  );
  const { addAccount, ...controls } = thread.controls;
  const accounts = new Map<string, PracticeAccount>();

  return {
    ...controls,
    account(name, personaName = name) {
      const known = accounts.get(name);
      if (known) return known;
      const id = addAccount(personaName);
      const env = { LD_LIBRARY_PATH: libraryPath, PRACTICE_STEAM_SOCKET: socketPath, PRACTICE_STEAM_ACCOUNT: id };
      const account = { id, name: personaName, env };
      accounts.set(name, account);
      return account;
    },
    async stop() {
      await thread.stop();
      await removeSocketDir();
    },
  };
}

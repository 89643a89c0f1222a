import type { Accounts } from './accounts';
import type { ServerCalls } from './server-calls';
import { type CallHandle, Result, type SteamId } from './types';

/** `k_UGCHandleInvalid`. */
export const NO_FILE = String(2n ** 64n - 1n);
/** Above 2⁵³, as real handles are. */
const FILE_BASE = 0x0d00_0000_0000_0001n;

/** Cloud files that have been shared. Each is a copy, which outlives the file that it was made from. */
export class SharedFiles {
  private readonly contents = new Map<string, Uint8Array>();
  private readonly downloaded = new Set<`${SteamId} ${string}`>();
  private count = 0n;

  constructor(
    private readonly accounts: Accounts,
    private readonly calls: ServerCalls,
  ) {}

  /** Returns its handle. With null, that is the handle of a file that Steam has lost. */
  add(bytes: Uint8Array | null): string {
    const file = String(FILE_BASE + this.count++);
    if (bytes) this.contents.set(file, Uint8Array.from(bytes));
    return file;
  }

  contentsOf(file: string): Uint8Array | null {
    return this.contents.get(file) ?? null;
  }

  /** It is written on the player's machine, so it works offline. */
  write(me: SteamId, name: string, bytes: Uint8Array): CallHandle {
    const copy = Uint8Array.from(bytes);
    return this.calls.make(me, 'writeFile', (failure) => {
      const written = failure !== Result.AccessDenied && this.accounts.get(me).storage.writeFile(name, copy);
      return { type: 'FileWritten', result: written ? Result.Ok : Result.LimitExceeded };
    });
  }

  share(me: SteamId, name: string): CallHandle {
    return this.calls.make(me, 'shareFile', (failure) => {
      const { storage } = this.accounts.get(me);
      const [bytes, hasCloud] = [storage.file(name), storage.state.cloudForAccount && storage.state.cloudForApp];
      const result = failure ?? (bytes ? (hasCloud ? Result.Ok : Result.Fail) : Result.FileNotFound);
      return { type: 'FileShared', result, file: result === Result.Ok ? this.add(bytes) : NO_FILE };
    });
  }

  download(me: SteamId, file: string): CallHandle {
    return this.calls.make(me, 'downloadFile', (failure) => {
      const bytes = this.contentsOf(file);
      const result = failure ?? (bytes ? Result.Ok : Result.FileNotFound);
      if (result === Result.Ok) this.downloaded.add(`${me} ${file}`);
      return { type: 'FileDownloaded', result, file, sizeBytes: bytes?.length ?? 0 };
    });
  }

  /** Once for each download. */
  read(me: SteamId, file: string, sizeBytes: number): Uint8Array {
    const bytes = this.downloaded.delete(`${me} ${file}`) ? this.contentsOf(file) : null;
    const { shortReads } = this.accounts.get(me).storage.state;
    return bytes?.subarray(0, shortReads ? sizeBytes >> 1 : sizeBytes) ?? new Uint8Array();
  }
}

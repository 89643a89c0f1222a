import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fail, ok, type Result } from '@shared/core/result';
import { message } from '@shared/text/message';
import { readTypedPath } from '../../profile/read-file';
import { readAppId } from '../../steam/app-id';
import { type Fault, fault, type Tell } from './finding';

const FILE = 'steam_appid.txt';
const VARIABLE = 'SteamAppId';
const MAX_FILE_BYTES = 4096;

export interface AppIds {
  /** The one that Steam should end up with, and where it is from. */
  appId: number;
  source: string;
  /** The one that the game passes to `init`. */
  passed: number | undefined;
}

function readBytes(bytes: Uint8Array, source: string): Result<number, Fault> {
  const appId = readAppId(bytes, source);
  return appId.ok ? appId : fail({ problem: appId.error, mend: message('doctor.badAppId.mend') });
}

function readFile(path: string): Result<number | undefined, Fault> {
  if (!existsSync(path)) return ok();
  const bytes = readTypedPath(path, MAX_FILE_BYTES);
  if (bytes.ok) return readBytes(bytes.value, path);
  return fault('doctor.unreadableAppId', 'doctor.badAppId.mend', { path, problem: bytes.error });
}

/** Steam takes the working directory's file first, then the id that the game passes, then the one it set itself. */
export function findAppId(appFolder: string, tell: Tell): Result<AppIds, Fault> {
  const [ownPath, nearPath] = [resolve(appFolder, FILE), resolve(FILE)];
  const [own, near] = [readFile(ownPath), readFile(nearPath)];
  if (!own.ok) return own;
  if (!near.ok) return near;
  const passed = own.value;
  if (near.value !== undefined) {
    if (passed !== undefined && passed !== near.value)
      tell('note', message('doctor.outranked', { appId: String(passed), path: ownPath }));
    return ok({ appId: near.value, source: nearPath, passed });
  }
  if (passed !== undefined) return ok({ appId: passed, source: ownPath, passed });
  const given = readAppId(Buffer.from(process.env[VARIABLE] ?? ''), VARIABLE);
  if (given.ok) return ok({ appId: given.value, source: VARIABLE, passed });
  return fault('doctor.noAppId', 'doctor.noAppId.mend', { path: ownPath });
}

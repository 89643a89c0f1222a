import { join } from 'node:path';
import { inspect } from 'node:util';
import { describeError } from '@shared/core/result';
import { t } from '@shared/text/say';
import { nodeDisk } from '../profile/node-disk';

const FILE = 'logs/crash.log';
const OLDER_FILE = 'logs/crash.older.log';
const MAX_LOG_LENGTH = 64 * 1024;
const MAX_DETAIL_LENGTH = 500;

/** Writes the log of an error that ends the game, and gives the words for the player. It never throws. */
export function recordFatal(error: unknown, profileFolder: string, version: string): string {
  const detail = describeError(error).slice(0, MAX_DETAIL_LENGTH);
  const { platform, arch, versions } = process;
  const runtime = versions.electron ? `Electron ${versions.electron}` : `Node ${versions.node}`;
  const heading = `${new Date().toISOString()} Moonshot Derby ${version}, ${platform} ${arch}, ${runtime}`;
  try {
    const disk = nodeDisk(profileFolder);
    if (disk.read(FILE, 1)) disk.rename(FILE, OLDER_FILE);
    disk.append(FILE, `${heading}\n${inspect(error).slice(0, MAX_LOG_LENGTH)}\n`);
    return t('fatal.logged', { detail, path: join(profileFolder, FILE) });
  } catch {
    return t('fatal.unlogged', { detail });
  }
}

import { readFileSync } from 'node:fs';
import { t } from '@shared/text/say';
import { readSteamIds } from '../../steam/app-id';

/** The app id that a packaged program was made for. */
export function releaseAppId(path: string): number {
  const ids = readSteamIds(readFileSync(path));
  if (!ids.ok) throw new Error(t('fatal.badRelease', { path, detail: ids.error }));
  return ids.value.appId;
}

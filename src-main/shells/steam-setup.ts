import { join } from 'node:path';
import type { SteamAccount } from '../steam/account';
import { TEST_APP_ID } from '../steam/app-id';

const MANIFEST = join('steam-input', 'steam_input_manifest.vdf');

export interface SteamOptions {
  noSteam: boolean;
  steamWrites?: boolean;
  profile?: string | null;
  /** The profile is the self-test's own, and is thrown away. */
  scratch?: boolean;
  /** Only a packaged program has one. */
  appId?: number;
}

/** A trial must not leave its cloud files and achievements on the developer's real account. */
export function whyReadOnly(options: SteamOptions, runningAppId: number | undefined): SteamAccount['readOnly'] {
  if (options.scratch) return 'selfTest';
  if (options.steamWrites) return undefined;
  if (runningAppId === TEST_APP_ID) return 'testApp';
  return options.appId === undefined && options.profile ? 'scratchProfile' : undefined;
}

/** Steam cannot read inside the asar, so a package has Steam Input's files at the top of its depot. */
export function inputManifestFile(appFolder: string, packaged: boolean, platform: NodeJS.Platform): string {
  if (!packaged) return join(appFolder, 'build', MANIFEST);
  return join(appFolder, platform === 'darwin' ? '../../../..' : '../..', MANIFEST);
}

import { join } from 'node:path';
import { ROOT } from '../paths';

export const RELEASE = join(ROOT, 'release');
const MAC_CONTENTS = 'Moonshot Derby.app/Contents';

/** Each system's folder in `release`, and where in that its archive and Electron's own code lie. */
export const SYSTEMS = {
  windows: { folder: 'win-unpacked', archive: 'resources/app.asar', runtime: 'moonshot-derby.exe' },
  linux: { folder: 'linux-unpacked', archive: 'resources/app.asar', runtime: 'moonshot-derby' },
  macos: {
    folder: 'mac-universal',
    archive: `${MAC_CONTENTS}/Resources/app.asar`,
    runtime: `${MAC_CONTENTS}/Frameworks/Electron Framework.framework/Electron Framework`,
  },
};
export type System = keyof typeof SYSTEMS;
export const SYSTEM_NAMES = Object.keys(SYSTEMS) as System[];

/** Why this machine cannot package for a system, or null. */
export function whyNotHere(system: System, platform: NodeJS.Platform): string | null {
  if (system === 'macos' && platform !== 'darwin') return 'only a Mac can join and sign its programs';
  if (system === 'linux' && platform === 'win32') return 'Windows cannot mark its files as executable';
  return null;
}

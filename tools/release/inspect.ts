import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { extractFile } from '@electron/asar';
import { readSteamIds } from '../../src-main/steam/app-id';
import { type System, SYSTEMS } from './systems';

/** Electron's program is well over twice this on every system. The tests package a placeholder of a few kilobytes. */
export const MIN_RUNTIME_BYTES = 50 * 1024 * 1024;

/** Why a system's folder must not be uploaded as this version of this app, or null. */
export function whyUnfit(system: System, output: string, appId: number, version: string): string | null {
  const folder = join(output, SYSTEMS[system].folder);
  const [archive, runtime] = [join(folder, SYSTEMS[system].archive), join(folder, SYSTEMS[system].runtime)];
  if (!existsSync(archive) || !existsSync(runtime)) return `${folder} is not a whole package`;
  const ids = readSteamIds(extractFile(archive, 'steam.json'));
  if (!ids.ok || ids.value.appId !== appId) return `${folder} was not packaged for app ${appId}`;
  const packaged = JSON.parse(extractFile(archive, 'package.json').toString()) as { version: string };
  if (packaged.version !== version) return `${folder} holds version ${packaged.version}, and this is ${version}`;
  return statSync(runtime).size < MIN_RUNTIME_BYTES ? `${folder} holds a placeholder in place of Electron` : null;
}

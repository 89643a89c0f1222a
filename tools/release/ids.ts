import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { say } from '@shared/text/say';
import { readAppId, readSteamIds, type SteamIds, TEST_APP_ID } from '../../src-main/steam/app-id';

/** The depots that `steam.json` starts with are only examples, numbered after the test app. */
const LAST_EXAMPLE_ID = TEST_APP_ID + 3;

function faultOf({ appId, depots, branch }: SteamIds): string | null {
  const shipped = Object.entries(depots).filter((entry): entry is [string, number] => entry[1] !== null);
  if (shipped.length === 0) return 'every depot is null, so there is nothing to upload';
  for (const [system, id] of shipped) {
    if (id === appId) return `depots.${system} is the app id, and a depot has an id of its own`;
    if (shipped.filter(([, other]) => other === id).length > 1) return `depot ${id} is given to two systems`;
    if (appId !== TEST_APP_ID && id >= TEST_APP_ID && id <= LAST_EXAMPLE_ID)
      return `depots.${system} is still the example ${id}: give it your own depot's id, or null`;
  }
  if (branch === null) return null;
  if (!/^[\w.-]+$/.test(branch)) return 'branch is null, or a name of letters, digits, "_", "-" and "."';
  return /^(default|public)$/i.test(branch)
    ? 'only the Steamworks site can set a build live on the default branch'
    : null;
}

/** The ids in `steam.json`. It throws words that name what is wrong with them. */
export function loadIds(root: string): SteamIds {
  const read = readSteamIds(readFileSync(join(root, 'steam.json')));
  if (!read.ok) throw new Error(`steam.json: ${say(read.error)}`);
  const fault = faultOf(read.value);
  if (fault !== null) throw new Error(`steam.json: ${fault}`);
  return read.value;
}

/**
 * Trying the game under 480 while releasing it under another id is reasonable, and gives a note. Any other difference
 * means that the wrong file was edited, and throws.
 */
export function compareAppIdFile(root: string, { appId }: SteamIds): string | null {
  const path = join(root, 'steam_appid.txt');
  if (!existsSync(path)) return null;
  const read = readAppId(readFileSync(path), path);
  if (!read.ok) throw new Error(say(read.error));
  if (read.value === appId) return null;
  const difference = `steam_appid.txt says ${read.value}, and steam.json says ${appId}`;
  if (read.value === TEST_APP_ID) return `${difference}: the doctor and unpackaged runs still use the test app`;
  throw new Error(`${difference}: a release takes its id from steam.json, so make the two agree`);
}

/** The ids for a release, once both files have been checked. */
export function releaseIds(root: string): SteamIds {
  const ids = loadIds(root);
  const note = compareAppIdFile(root, ids);
  if (note !== null) console.warn(note);
  return ids;
}

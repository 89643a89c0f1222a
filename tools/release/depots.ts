import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type SteamIds, TEST_APP_ID } from '../../src-main/steam/app-id';
import { whyUnfit } from './inspect';
import { APP_SCRIPT, shippedDepots, steamworksFiles } from './steamworks-files';
import { SYSTEMS } from './systems';

/** Writes what Steamworks needs beside the packages in `output`, and gives the lines to print. */
export function writeDepots(ids: SteamIds, version: string, output: string): string[] {
  const folder = join(output, 'steam');
  // First, so that a refusal leaves no earlier script to upload the unfit package with.
  rmSync(folder, { recursive: true, force: true });
  const notes = shippedDepots(ids).flatMap(({ system }) => {
    const mend = `npm run package -- ${system}`;
    if (!existsSync(join(output, SYSTEMS[system].folder)))
      return [`There is no ${system} package yet: run "${mend}", or set its depot to null in steam.json`];
    const unfit = whyUnfit(system, output, ids.appId, version);
    if (unfit !== null) throw new Error(`${unfit}: run "${mend}"`);
    return [];
  });

  const files = Object.entries(steamworksFiles(ids, version));
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  const lead =
    ids.appId === TEST_APP_ID
      ? `App ${TEST_APP_ID} is Valve's, and nothing can be uploaded to it. With your own ids in steam.json, you would run:`
      : `${notes.length > 0 ? 'Then upload' : 'Upload'} with:`;
  const command = `  steamcmd +login YOUR_BUILD_ACCOUNT +run_app_build "${join(folder, APP_SCRIPT)}" +quit`;
  return [...files.map(([name]) => `Wrote ${join(folder, name)}`), ...notes, lead, command];
}

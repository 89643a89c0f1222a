// Writes the SteamPipe scripts and the lists for Steamworks, in release/steam: npm run steam:depots
import { describeError } from '@shared/core/result';
import { version } from '../package.json';
import { ROOT } from './paths';
import { writeDepots } from './release/depots';
import { releaseIds } from './release/ids';
import { RELEASE } from './release/systems';

try {
  if (process.argv.length > 2)
    throw new Error('steam:depots takes no arguments: the ids and the branch are in steam.json');
  console.log(writeDepots(releaseIds(ROOT), version, RELEASE).join('\n'));
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
}

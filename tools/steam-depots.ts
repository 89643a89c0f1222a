// Writes the SteamPipe scripts, and the lists and icons for Steamworks, in release/steam: npm run steam:depots
import { join } from 'node:path';
import { describeError } from '@shared/core/result';
import { version } from '../package.json';
import { ROOT } from './paths';
import { ICON_FOLDER, writeAchievementIcons } from './release/achievement-icons';
import { writeDepots } from './release/depots';
import { releaseIds } from './release/ids';
import { RELEASE } from './release/systems';

try {
  if (process.argv.length > 2)
    throw new Error('steam:depots takes no arguments: the ids and the branch are in steam.json');
  const lines = writeDepots(releaseIds(ROOT), version, RELEASE);
  const icons = join(RELEASE, 'steam', ICON_FOLDER);
  await writeAchievementIcons(icons).then(
    () => console.log(`Wrote ${icons}`),
    (cause: unknown) => {
      // The upload does not need the icons, so its command is still printed.
      console.error(`Could not draw the achievement icons, which needs Chromium: ${describeError(cause)}`);
      process.exitCode = 1;
    },
  );
  console.log(lines.join('\n'));
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
}

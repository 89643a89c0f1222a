import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../tools/paths';
import { temporaryFolder } from '../../support/processes';

/** A profile with two parks won, a silver medal, the candy bat and 88 tickets to spend. */
export function playedProfile() {
  const profile = temporaryFolder();
  copyFileSync(join(ROOT, 'tests', 'fixtures', 'save-v1.json'), join(profile, 'save.json'));
  return profile;
}

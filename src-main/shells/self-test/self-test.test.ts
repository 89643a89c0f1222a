import { afterEach, expect, test } from 'vitest';
import { stopAll, temporaryFolder } from '../../../tests/support/processes';
import { parseCommandLine } from '../command-line';
import { whyReadOnly } from '../steam-setup';
import { SelfTest } from './self-test';

afterEach(stopAll);

test('its game writes nothing to Steam, even in a release and under --steam-writes', () => {
  const launch = parseCommandLine(['self-test', '--steam-writes', '--profile', temporaryFolder()]).value;
  const { gameOptions } = new SelfTest(launch, () => undefined);
  expect(whyReadOnly({ ...gameOptions, appId: 1000 }, 1000)).toBe('selfTest');
});

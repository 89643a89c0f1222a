import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/paths';
import { SYSTEMS } from '../../tools/release/systems';
import { inputManifestFile, whyReadOnly } from './steam-setup';

test.each([
  [{ profile: null }, 480, 'testApp'],
  [{ profile: null, appId: 480 }, 480, 'testApp'],
  [{ profile: 'scratch' }, 1000, 'scratchProfile'],
  [{ profile: 'trial', appId: 1000, scratch: true }, 1000, 'selfTest'],
  [{ profile: null }, 1000, undefined],
  [{ profile: 'portable', appId: 1000 }, 1000, undefined],
  [{ profile: 'scratch', steamWrites: true }, 480, undefined],
  [{ profile: 'scratch', steamWrites: true }, 1000, undefined],
])('%j under app %i is read-only for the reason %s', (options, appId, reason) => {
  expect(whyReadOnly(options, appId)).toBe(reason);
});

test.each([
  ['windows', 'win32'],
  ['linux', 'linux'],
  ['macos', 'darwin'],
])('the %s package finds the Steam Input manifest at the top of its depot', (system, platform) => {
  const found = inputManifestFile(join('/depot', SYSTEMS[system].archive), true, platform);
  expect(found).toBe(join('/depot/steam-input/steam_input_manifest.vdf'));
});

test('a checkout finds it too', () => {
  expect(existsSync(inputManifestFile(ROOT, false, process.platform))).toBe(true);
});

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { INSTALLERS, writeFakeElectronPackage } from '../../../tests/support/fake-electron-app';
import { stopAll, temporaryFolder } from '../../../tests/support/processes';
import { findElectronBinary, obtainElectronBinary } from './binary';

afterEach(stopAll);

const fakePackage = (installer: string) => writeFakeElectronPackage(temporaryFolder(), installer);

it('runs the installer on first use, and not again', async () => {
  const folder = fakePackage(INSTALLERS.working());
  expect(findElectronBinary(folder, {})).toBeNull();
  const found = { ok: true, value: join(folder, 'dist', 'electron') };
  expect(await obtainElectronBinary(folder, {})).toEqual(found);
  writeFileSync(join(folder, 'install.js'), INSTALLERS.offline);
  expect(await obtainElectronBinary(folder, {})).toEqual(found);
});

it.each([
  [INSTALLERS.offline, 'its download failed: TypeError: fetch failed'],
  ['process.exit(7)', 'its download failed: exit code 7'],
  ['', 'its download left no binary'],
])('says in one line why an installer failed (%#)', async (installer, error) => {
  expect(await obtainElectronBinary(fakePackage(installer), {})).toEqual({ ok: false, error });
});

it('gives up on an installer that hangs', async () => {
  const outcome = await obtainElectronBinary(fakePackage(INSTALLERS.hanging), {}, { timeoutMs: 100 });
  expect(outcome).toEqual({ ok: false, error: 'its download took more than 0.1 s' });
});

it('downloads nothing when the package is missing or its folder is overridden', async () => {
  expect(await obtainElectronBinary(null, {})).toEqual({ ok: false, error: 'the electron package is not installed' });
  const folder = fakePackage(INSTALLERS.working());
  const env = { ELECTRON_OVERRIDE_DIST_PATH: temporaryFolder() };
  expect((await obtainElectronBinary(folder, env)).ok).toBe(false);
  const binary = join(env.ELECTRON_OVERRIDE_DIST_PATH, 'electron');
  writeFileSync(binary, '');
  expect(await obtainElectronBinary(folder, env)).toEqual({ ok: true, value: binary });
  expect(existsSync(join(folder, 'dist'))).toBe(false);
});

import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Arch, build, type Configuration, Platform } from 'electron-builder';
import { ROOT } from '../paths';
import { type FindKoffiBinary, findKoffiBinary, KOFFI_PLATFORMS } from './koffi';
import { notices, NOTICES_FILE } from './notices';
import { type System, SYSTEMS } from './systems';

export const LAUNCHER = 'moonshot-derby.sh';

/** steamworks.js has addons for these processors only. */
const TARGETS = {
  windows: Platform.WINDOWS.createTarget('dir', Arch.x64),
  linux: Platform.LINUX.createTarget('dir', Arch.x64),
  macos: Platform.MAC.createTarget('dir', Arch.universal),
};

/** Makes a system's folder from `dist`, and gives its path. `overrides` are laid over `electron-builder.yml`. */
export async function assemble(
  system: System,
  output: string,
  overrides: Configuration = {},
  findKoffi: FindKoffiBinary = findKoffiBinary,
): Promise<string> {
  const folder = join(output, SYSTEMS[system].folder);
  const text = notices();
  const scratchFolder = mkdtempSync(join(tmpdir(), 'moonshot-koffi-'));
  try {
    // Under Electron, koffi looks for its binary here, beside the archive.
    const extraResources = KOFFI_PLATFORMS[system].map((platform) => ({
      from: findKoffi(platform, scratchFolder),
      to: `koffi/${platform}/koffi.node`,
    }));
    const config = { ...overrides, extraResources, directories: { output } };
    await build({ projectDir: ROOT, targets: TARGETS[system], config, publish: 'never' });
    // These lie at the top of every depot, outside the Mac's signed bundle: Steamworks takes one path for the manifest.
    writeFileSync(join(folder, NOTICES_FILE), text);
    cpSync(join(ROOT, 'build', 'steam-input'), join(folder, 'steam-input'), { recursive: true });
    if (system === 'linux') {
      cpSync(join(ROOT, 'build', LAUNCHER), join(folder, LAUNCHER));
      chmodSync(join(folder, LAUNCHER), 0o755);
    }
    return folder;
  } catch (error) {
    // Half a package must not be left where an upload would find it.
    rmSync(folder, { recursive: true, force: true });
    throw error;
  } finally {
    rmSync(scratchFolder, { recursive: true, force: true });
  }
}

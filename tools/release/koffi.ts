import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths';
import type { System } from './systems';

/** Gives the path of koffi's binary for a platform such as `win32_x64`. It may download into `scratchFolder`. */
export type FindKoffiBinary = (platform: string, scratchFolder: string) => string;

export const KOFFI_PLATFORMS: Record<System, string[]> = {
  windows: ['win32_x64'],
  linux: ['linux_x64'],
  macos: ['darwin_x64', 'darwin_arm64'],
};

interface Lockfile {
  packages: Partial<Record<string, { version: string; integrity: string }>>;
}

function packageOf(platform: string): string {
  return `@koromix/koffi-${platform.replace('_', '-')}`;
}

/** npm installs only this machine's own, so for any other it is null. */
export function installedKoffiBinary(platform: string): string | null {
  const file = join(ROOT, 'node_modules', packageOf(platform), platform, 'koffi.node');
  return existsSync(file) ? file : null;
}

/** Takes it from npm's registry, as the lock file pins it. */
function downloadKoffiBinary(platform: string, scratchFolder: string): string {
  const name = packageOf(platform);
  const lockfile = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')) as Lockfile;
  const locked = lockfile.packages[`node_modules/${name}`];
  if (!locked) throw new Error(`package-lock.json does not list ${name}`);
  const folder = mkdtempSync(join(scratchFolder, platform));
  // From the checkout, whose settings name the registry. Through a shell, since npm is a .cmd file on Windows.
  const command = `npm pack --json --ignore-scripts --pack-destination "${folder}" ${name}@${locked.version}`;
  const [packed] = JSON.parse(execSync(command, { cwd: ROOT, encoding: 'utf8' })) as {
    filename: string;
    integrity: string;
  }[];
  if (packed?.integrity !== locked.integrity) throw new Error(`${name} does not match its hash in package-lock.json`);
  execSync(`tar -xzf ${packed.filename}`, { cwd: folder });
  return join(folder, 'package', platform, 'koffi.node');
}

export function findKoffiBinary(platform: string, scratchFolder: string): string {
  return installedKoffiBinary(platform) ?? downloadKoffiBinary(platform, scratchFolder);
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FuseState, SENTINEL } from '@electron/fuses/dist/constants';
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';
import { installedKoffiBinary } from '../../tools/release/koffi';
import { temporaryFolder } from './processes';

// Stands in for Electron's download, so that a package can be made and looked into. It cannot be started.

const { DISABLE: OFF, ENABLE: ON } = FuseState;
/** As Electron ships them. */
const FUSES = [ON, OFF, ON, ON, OFF, OFF, OFF, ON];
const FUSE_WIRE = Buffer.concat([Buffer.from(SENTINEL), Buffer.from([1, FUSES.length, ...FUSES])]);

function windowsProgram(): Buffer {
  const program = NtExecutable.createEmpty(false, false);
  const resources = NtExecutableResource.from(program);
  const english = { lang: 1033, codepage: 1200 };
  const version = Resource.VersionInfo.createEmpty();
  version.setStringValues(english, { ProductName: 'Placeholder' });
  version.outputToResourceEntries(resources.entries);
  resources.outputResource(program);
  return Buffer.concat([Buffer.from(program.generate()), FUSE_WIRE]);
}

export function placeholderRuntime(system: 'linux' | 'windows'): string {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'resources'));
  if (system === 'linux') writeFileSync(join(folder, 'electron'), FUSE_WIRE, { mode: 0o755 });
  else writeFileSync(join(folder, 'electron.exe'), windowsProgram());
  return folder;
}

/** Stands in for the download of another platform's koffi, which `npm ci` leaves out. This machine's own is the real one. */
export function koffiWithoutNetwork(platform: string, scratchFolder: string): string {
  const placeholder = join(scratchFolder, `${platform}.node`);
  writeFileSync(placeholder, `koffi for ${platform}`);
  return installedKoffiBinary(platform) ?? placeholder;
}

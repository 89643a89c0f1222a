// Makes the folders that Steam installs, in release: npm run package [-- windows linux macos]
import { rmSync } from 'node:fs';
import { describeError } from '@shared/core/result';
import { version } from '../package.json';
import { buildPart, PARTS } from './bundle';
import { ROOT } from './paths';
import { assemble } from './release/assemble';
import { releaseIds } from './release/ids';
import { whyUnfit } from './release/inspect';
import { RELEASE, type System, SYSTEM_NAMES, whyNotHere } from './release/systems';

/** A system that was asked for by name and cannot be made is an error. Otherwise it is left out, with a note. */
function choose(names: string[]): System[] {
  const unknown = names.find((name) => !SYSTEM_NAMES.some((system) => system === name));
  if (unknown !== undefined)
    throw new Error(`There is no system called "${unknown}": the systems are ${SYSTEM_NAMES.join(', ')}`);
  return SYSTEM_NAMES.filter((system) => {
    if (names.length > 0 && !names.includes(system)) return false;
    const reason = whyNotHere(system, process.platform);
    if (reason === null) return true;
    const words = `${system} cannot be packaged on this machine, since ${reason}`;
    if (names.length > 0) throw new Error(words);
    console.warn(words);
    return false;
  });
}

async function main(names: string[]): Promise<void> {
  const systems = choose(names);
  const { appId } = releaseIds(ROOT);
  for (const part of PARTS) await buildPart(part);
  for (const system of systems) {
    const folder = await assemble(system, RELEASE).catch((cause: unknown) => {
      const hint = "The first packaging for each system downloads Electron from GitHub, and koffi's binary from npm";
      throw new Error(`Could not package ${system}: ${describeError(cause)}\n${hint}`, { cause });
    });
    const unfit = whyUnfit(system, RELEASE, appId, version);
    if (unfit !== null) {
      rmSync(folder, { recursive: true });
      throw new Error(`${unfit}, so it was removed`);
    }
    console.log(`Packaged ${version} for ${system}, as app ${appId}: ${folder}`);
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
}

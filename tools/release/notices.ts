import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ROOT } from '../paths';

/** An entry of the bundler's licence output. */
interface Licence {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';
const BUNDLED = ['main/electron.js.licenses.json', 'main/preload.cjs.licenses.json', 'renderer/licenses.json'];
const PREFACE = `Moonshot Derby includes the software, fonts and icons below.

The licences of Electron and Chromium are in LICENSE.electron.txt and LICENSES.chromium.html.
The steam_api library is Valve's, and is passed on under the Steamworks SDK Access Agreement.`;

function steamworksLicence(): Licence {
  const folder = join(ROOT, 'node_modules', 'steamworks.js');
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Licence & {
    license: string;
  };
  return { name, version, identifier: license, text: readFileSync(join(folder, 'LICENSE'), 'utf8').trim() };
}

/** The licence of every package that the bundler put into the Electron program, and of the one left outside it. */
export function notices(): string {
  const bundled = BUNDLED.flatMap((file) => JSON.parse(readFileSync(join(DIST, file), 'utf8')) as Licence[]);
  const sections = [...bundled, steamworksLicence()].map(({ name, version, identifier, text }) => {
    if (!text) throw new Error(`${name} is bundled, and has no licence file to pass on`);
    return `${name} ${version}${identifier ? ` (${identifier})` : ''}\n\n${text}`;
  });
  return `${[PREFACE, ...[...new Set(sections)].sort()].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

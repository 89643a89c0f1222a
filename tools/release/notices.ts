import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ROOT } from '../paths';
import { ADDON_CRATES, type CrateLicence } from './addon-crates';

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

/** For each licence, an installed file that holds its standard terms, and the words with which those begin. */
const TERMS: Record<CrateLicence, [file: string, start: string]> = {
  'Apache-2.0': ['typescript/LICENSE.txt', 'Apache License'],
  MIT: ['steamworks.js/LICENSE', 'Permission is hereby granted'],
  ISC: ['semver/LICENSE', 'Permission to use'],
};

function readInstalled(file: string): string {
  return readFileSync(join(ROOT, 'node_modules', file), 'utf8').trim();
}

/** A package that lies outside the bundle, with the files that hold its licences. */
function unbundled(name: string, files: string[]): Licence {
  const { version, license } = JSON.parse(readInstalled(`${name}/package.json`)) as {
    version: string;
    license: string;
  };
  return {
    name,
    version,
    identifier: license,
    text: files.map((file) => readInstalled(`${name}/${file}`)).join('\n\n'),
  };
}

function crateSection({ crates, licence, holders }: (typeof ADDON_CRATES)[number]): string {
  const [file, start] = TERMS[licence];
  const text = readInstalled(file);
  if (!text.includes(start)) throw new Error(`node_modules/${file} no longer holds the terms of ${licence}`);
  const copyrights = holders.map((holder) => `Copyright (c) ${holder}`);
  const heading = `Rust crates in steamworks.js (${licence})\n${crates.map((crate) => `  ${crate}`).join('\n')}`;
  return [heading, ...copyrights, text.slice(text.indexOf(start))].join('\n\n');
}

/** The licence of every package that the bundler put into the Electron program, and of the native code outside it. */
export function notices(): string {
  const bundled = BUNDLED.flatMap((file) => JSON.parse(readFileSync(join(DIST, file), 'utf8')) as Licence[]);
  const native = [
    unbundled('steamworks.js', ['LICENSE']),
    unbundled('koffi', ['LICENSE.txt', 'vendor/node-addon-api/LICENSE.md', 'vendor/node-api-headers/LICENSE']),
  ];
  const sections = [...bundled, ...native].map(({ name, version, identifier, text }) => {
    if (!text) throw new Error(`${name} is bundled, and has no licence file to pass on`);
    return `${name} ${version}${identifier ? ` (${identifier})` : ''}\n\n${text}`;
  });
  return `${[PREFACE, ...[...new Set(sections)].sort(), ...ADDON_CRATES.map(crateSection)].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { extractAll, statFile } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { FuseState } from '@electron/fuses/dist/constants';
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { devDependencies, version } from '../../package.json';
import { DIST, ROOT } from '../../tools/paths';
import { assemble, LAUNCHER } from '../../tools/release/assemble';
import { writeDepots } from '../../tools/release/depots';
import { loadIds } from '../../tools/release/ids';
import { MIN_RUNTIME_BYTES, whyUnfit } from '../../tools/release/inspect';
import { NOTICES_FILE } from '../../tools/release/notices';
import { SYSTEMS, whyNotHere } from '../../tools/release/systems';
import { koffiWithoutNetwork, placeholderRuntime } from '../support/placeholder-runtime';
import { stopAll, temporaryFolder } from '../support/processes';

const MAX_OWN_BYTES = 10_000_000;
/** Any name may need any Han character, so these two fonts cannot be cut down to the game's own words. */
const MAX_HAN_FONT_BYTES = 6_000_000;
const STEAMWORKS = 'node_modules/steamworks.js';
const KOFFI_LOADER = [
  'LICENSE.txt',
  'index.cjs',
  'package.json',
  'src/koffi/index.cjs',
  'src/koffi/src/static.cjs',
  'src/koffi/src/trampolines.cjs',
];
const CASES = [
  {
    system: 'linux',
    platform: 'linux',
    addon: ['linux64/steamworksjs.linux-x64-gnu.node', 'linux64/libsteam_api.so'],
    extras: [LAUNCHER],
  },
  {
    system: 'windows',
    platform: 'win32',
    addon: ['win64/steamworksjs.win32-x64-msvc.node', 'win64/steam_api64.dll'],
    extras: [],
  },
] as const;

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

const bytesIn = (folder, files) => files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);

// electron-builder asks npm for the dependencies, and npm might ask its registry for news.
beforeAll(() => {
  vi.stubEnv('npm_config_offline', 'true');
  vi.stubEnv('npm_config_update_notifier', 'false');
});
afterAll(stopAll);

describe.each(CASES.filter(({ system }) => whyNotHere(system, process.platform) === null))(
  'the $system package, around a placeholder runtime',
  ({ system, platform, addon, extras }) => {
    const addonFiles = addon.map((file) => `${STEAMWORKS}/dist/${file}`);
    let output: string, folder: string, archive: string, runtime: string;

    beforeAll(async () => {
      output = temporaryFolder();
      folder = await assemble(system, output, { electronDist: placeholderRuntime(system) }, koffiWithoutNetwork);
      [archive, runtime] = [join(folder, SYSTEMS[system].archive), join(folder, SYSTEMS[system].runtime)];
    }, 180_000);

    it('archives the Electron program, the page, koffi’s loader and its own system’s addon, and nothing else', () => {
      const contents = temporaryFolder();
      extractAll(archive, contents);
      const page = filesIn(join(DIST, 'renderer')).filter((file) => file !== 'licenses.json');
      expect(page).toContain('index.html');
      expect(filesIn(contents)).toEqual(
        [
          ...['package.json', 'steam.json', 'build/icon.png', 'dist/main/electron.js', 'dist/main/preload.cjs'],
          ...page.map((file) => `dist/renderer/${file}`),
          ...['LICENSE', 'index.js', 'package.json'].map((file) => `${STEAMWORKS}/${file}`),
          ...addonFiles,
          ...KOFFI_LOADER.map((file) => `node_modules/koffi/${file}`),
        ].sort(),
      );
      for (const file of addonFiles) expect(statFile(archive, join(file)).unpacked).toBe(true);
      const bundled = [...readFileSync(join(contents, 'dist/main/electron.js'), 'utf8').matchAll(/^\/\/ (\S+\.ts)$/gm)];
      const sources = bundled.map(([, source]) => source);
      expect(sources).toContain('src-main/shells/electron/main.ts');
      expect(sources.filter((source) => /^(tools|tests|src-main\/shells\/(browser|headless))\//.test(source))).toEqual(
        [],
      );
    });

    it('has only the addon, its own koffi and Steam’s files beside the archive, and stays under 10 MB beside the Han fonts', () => {
      const files = filesIn(folder).filter((file) => file !== SYSTEMS[system].runtime);
      expect(files).toEqual(
        [
          ...[NOTICES_FILE, 'resources/app.asar', `resources/koffi/${platform}_x64/koffi.node`, ...extras],
          ...['default_layout.vdf', 'steam_input_manifest.vdf'].map((file) => `steam-input/${file}`),
          ...addonFiles.map((file) => `resources/app.asar.unpacked/${file}`),
        ].sort(),
      );
      const assets = join(DIST, 'renderer', 'assets');
      const hanFontBytes = bytesIn(
        assets,
        filesIn(assets).filter((file) => file.startsWith('noto-sans-')),
      );
      expect(hanFontBytes).toBeLessThan(MAX_HAN_FONT_BYTES);
      expect(bytesIn(folder, files) - hanFontBytes).toBeLessThan(MAX_OWN_BYTES);
    });

    it('passes on the licences of the code, fonts and icons in it', () => {
      const text = readFileSync(join(folder, NOTICES_FILE), 'utf8');
      const names = [...text.matchAll(/^={80}\n(\S+)/gm)].map(([, name]) => name);
      const fonts = Object.keys(devDependencies).filter((name) => name.startsWith('@fontsource'));
      expect(fonts).toHaveLength(5);
      expect(names).toEqual(
        expect.arrayContaining([...fonts, '@lucide/vue', 'three', 'zod', 'steamworks.js', 'koffi']),
      );
      expect(names).not.toContain('ws');
      expect(text).toContain('SIL OPEN FONT LICENSE');
    });

    it('lists every Rust crate whose source paths are in its addon', () => {
      const binary = readFileSync(join(`${archive}.unpacked`, addonFiles[0]), 'latin1');
      const found = binary.matchAll(/(?:crates\.io-\w+|deps)[/\\]([\w-]+)-(\d+\.\d+\.\d+)/g);
      const crates = [...new Set([...found].map(([, name, crateVersion]) => `  ${name} ${crateVersion}`))];
      expect(crates).toContain('  tokio 1.39.2');
      expect(readFileSync(join(folder, NOTICES_FILE), 'utf8').split('\n')).toEqual(expect.arrayContaining(crates));
    });

    it('has its fuses set', async () => {
      expect(await getCurrentFuseWire(runtime)).toMatchObject({
        [FuseV1Options.RunAsNode]: FuseState.DISABLE,
        [FuseV1Options.EnableCookieEncryption]: FuseState.DISABLE,
        [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
        [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
        [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
        [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
        [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
      });
    });

    it.runIf(system === 'windows')('carries our icon, and the hash that the integrity fuse checks', () => {
      const { entries } = NtExecutableResource.from(NtExecutable.from(readFileSync(runtime)));
      expect(Resource.IconGroupEntry.fromEntries(entries)[0].icons).toHaveLength(5);
      expect(entries.map(({ type }) => type)).toContain('INTEGRITY');
    });

    it.runIf(process.platform === platform && process.arch === 'x64')('has an addon that loads where it lies', () => {
      const script = 'console.log(typeof require(process.argv[1]).matchmaking.createLobby)';
      const file = join(`${archive}.unpacked`, addonFiles[0]);
      expect(execFileSync(process.execPath, ['-e', script, file], { encoding: 'utf8' }).trim()).toBe('function');
    });

    it.runIf(process.platform === platform && process.arch === 'x64')('has a koffi that finds its binary', () => {
      const contents = temporaryFolder();
      extractAll(archive, contents);
      // Electron sets `resourcesPath`.
      const script = 'process.resourcesPath = process.argv[1]; console.log(require("koffi").sizeof("uint64"))';
      const printed = execFileSync(process.execPath, ['-e', script, dirname(archive)], {
        cwd: contents,
        encoding: 'utf8',
      });
      expect(printed.trim()).toBe('8');
    });

    it('is refused as a release: for its placeholder, and as another app or version', () => {
      const ids = loadIds(ROOT);
      const onlyThis = { ...ids, depots: { windows: null, linux: null, macos: null, [system]: 1 } };
      expect(() => writeDepots(onlyThis, version, output)).toThrow('holds a placeholder in place of Electron');
      truncateSync(runtime, MIN_RUNTIME_BYTES);
      expect(whyUnfit(system, output, ids.appId, version)).toBeNull();
      expect(whyUnfit(system, output, 7, version)).toContain('was not packaged for app 7');
      expect(whyUnfit(system, output, ids.appId, '99.0.0')).toContain(`holds version ${version}`);
    });
  },
);

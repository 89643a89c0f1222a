import { EventEmitter } from 'node:events';
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { DIST, ROOT } from '../../tools/paths';
import { type GameOptions, temporaryFolder, TestProcess } from './processes';

// A copy of the build, installed beside a fake `electron` package. Nothing in it can reach the real one.

/** Sources for the fake package's `install.js`. */
export const INSTALLERS = {
  offline: `console.error('TypeError: fetch failed\\n    at download (get.js:1:1)'); process.exit(1);`,
  hanging: 'setInterval(() => undefined, 1000);',
  /** The "binary" is a shell script. Left to itself it runs the app's folder under Node, with the fake module. */
  working: (script = `exec "${process.execPath}" "$@"`) => `
    const fs = require('node:fs');
    fs.mkdirSync(__dirname + '/dist');
    fs.writeFileSync(__dirname + '/dist/electron', ${JSON.stringify(`#!/bin/sh\n${script}\n`)}, { mode: 0o755 });
    fs.writeFileSync(__dirname + '/path.txt', 'electron');`,
};

/** A "binary" that does as Chromium does where user namespaces are restricted. */
export const SANDBOX_ABORT = `case " $* " in *" --no-sandbox "*) exec "${process.execPath}" "$@" ;; esac
  echo "[7:FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly." >&2
  ulimit -c 0
  kill -TRAP $$`;

export function writeFakeElectronPackage(folder: string, installer: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'electron', main: 'index.mjs' }));
  writeFileSync(join(folder, 'install.js'), installer);
  cpSync(join(ROOT, 'tests/support/fake-electron.js'), join(folder, 'index.mjs'));
  return folder;
}

export function installGame(installer = INSTALLERS.offline) {
  const folder = realpathSync(temporaryFolder());
  // steamworks.js is copied, because through a link its own `require('electron')` would find the real package.
  const steamworks = 'node_modules/steamworks.js';
  for (const path of [
    'package.json',
    'build/icon.png',
    'dist/main',
    'dist/renderer',
    `${steamworks}/package.json`,
    `${steamworks}/index.js`,
  ]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  symlinkSync(join(ROOT, steamworks, 'dist'), join(folder, steamworks, 'dist'), 'junction');
  writeFakeElectronPackage(join(folder, 'node_modules/electron'), installer);
  const { main, bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const env = { FAKE_ELECTRON_ENTRY: pathToFileURL(join(folder, main)).href };
  return { folder, env, cliFile: join(folder, bin['moonshot-derby']) };
}

/** Runs the built preload as a sandbox does: a plain script, with no Node and nothing to require but Electron. */
export function runPreload(send: (channel: string, ...args: unknown[]) => void) {
  const fromMain = new EventEmitter();
  const window: Record<string, unknown> = {};
  const electron = {
    contextBridge: { exposeInMainWorld: (key: string, api: unknown) => void (window[key] = api) },
    ipcRenderer: {
      send: (channel: string, ...args: unknown[]) => send(channel, ...structuredClone(args)),
      on: fromMain.on.bind(fromMain),
      removeAllListeners: fromMain.removeAllListeners.bind(fromMain),
    },
  };
  const require = (name: string) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`);
    return electron;
  };
  runInNewContext(readFileSync(join(DIST, 'main/preload.cjs'), 'utf8'), { require });
  return {
    window,
    deliver: (channel: string, frame: unknown) => fromMain.emit(channel, { sender: 'IPC event' }, frame),
  };
}

/** Makes a copy of the build a release for that app, whose calls to Steam are printed among those to Electron. */
function makeRelease(folder: string, { appId, startedBySteam }: Release): void {
  const ids = { appId, depots: { windows: null, linux: null, macos: null }, branch: null };
  writeFileSync(join(folder, 'steam.json'), JSON.stringify(ids));
  writeFileSync(
    join(folder, 'node_modules/steamworks.js/index.js'),
    `const print = (call, ...args) => console.log(JSON.stringify({ call, args }));
    if (process.argv.includes('--no-steam')) print('violation', 'Steam was loaded under --no-steam');
    exports.restartAppIfNecessary = (id) => (print('steam.restartAppIfNecessary', id), ${!startedBySteam});
    exports.electronEnableSteamOverlay = () => undefined;
    exports.init = (id) => {
      print('steam.init', id);
      throw new Error('no Steam');
    };`,
  );
}

interface Release {
  appId: unknown;
  startedBySteam: boolean;
}

export type ElectronOptions = GameOptions & { release?: Release };

/** The built main entry, running on the fake module. */
export class FakeElectron extends TestProcess {
  readonly calls: { call: string; args: unknown[] }[] = [];
  private page: ReturnType<typeof runPreload> | null = null;
  private nextId = 0;

  constructor({ name = 'Eve', profile = temporaryFolder(), env = {}, args = [], release }: ElectronOptions = {}) {
    const installed = installGame();
    if (release) makeRelease(installed.folder, release);
    const command = [process.execPath, installed.folder, '--loopback', '--profile', profile, '--name', name, ...args];
    if (!release && !env.PRACTICE_STEAM_ACCOUNT) command.push('--no-steam');
    super(`${name} in Electron`, command, { ...installed.env, FAKE_ELECTRON_PACKAGED: release && '1', ...env });
  }

  /** The arguments of each call of that name so far. */
  argsOf(name: string): unknown[][] {
    return this.calls.filter(({ call }) => call === name).map(({ args }) => args);
  }

  called(name: string, times = 1): Promise<unknown[]> {
    return this.until(`call ${times} of ${name}`, () => this.argsOf(name)[times - 1]);
  }

  /** Does one of the fake's `ACTIONS`, and resolves to what came of it. */
  async act(action: string, ...args: unknown[]): Promise<unknown> {
    const id = this.post(action, args);
    const [, outcome] = await this.until(action, () => this.argsOf('done').find(([doneId]) => doneId === id));
    return outcome;
  }

  /** Loads the page anew, and gives what the preload put on its `window`. */
  async loadPage(): Promise<Record<string, unknown>> {
    await this.called('window.loadURL');
    this.page = runPreload((...args) => this.post('ipc', ['page', ...args]));
    return this.page.window;
  }

  protected override onLine(line: string): void {
    super.onLine(line);
    if (!line.startsWith('{')) return;
    const printed = JSON.parse(line);
    this.calls.push(printed);
    if (printed.call === 'webContents.send') this.page?.deliver(printed.args[0], printed.args[1]);
  }

  private post(action: string, args: unknown[]): number {
    this.send(JSON.stringify({ id: ++this.nextId, action, args }));
    return this.nextId;
  }
}

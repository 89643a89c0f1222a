import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, clipboard, dialog, Menu, powerSaveBlocker, protocol } from 'electron';
import { describeError } from '@shared/core/result';
import { t } from '@shared/text/say';
import type { App, Shell } from '../../app/app';
import { enableOverlay, relaunchesThroughSteam, steamSaysDeck } from '../../transport/steam/addon';
import { TEST_APP_ID } from '../../transport/steam/app-id';
import { HELP, type Launch, parseElectronArguments, USAGE_EXIT_CODE } from '../command-line';
import { createExit, onStopSignal, tolerateClosedOutput } from '../exit';
import { recordFatal } from '../fatal';
import { layoutAround } from '../layout';
import { onPageRebuilt, readWatch } from '../page/watch';
import { profileFolder, startApp, VERSION } from '../start-app';
import { handOver, isHandheld, keepsDisplayAwake, lobbyHandedOver, menuRoles, PAGE_SCHEME, TITLE } from './policy';
import { releaseAppId } from './release';
import { openWindow } from './window';

const layout = layoutAround(import.meta.url);
let profile: string | null = null;
let game: App | null = null;
let window: BrowserWindow | null = null;
let fatal: string | null = null;

const exit = createExit(
  async () => game?.close(),
  (code) => {
    const words = fatal;
    if (words === null) {
      app.exit(code);
      return;
    }
    // The box blocks this process, so it is shown only once the other players have had their goodbyes. Before `ready`,
    // Linux would show no box at all.
    void app
      .whenReady()
      .then(() => dialog.showErrorBox(TITLE, words))
      .finally(() => app.exit(code));
  },
);

function stopWith(reason: string, code: number): void {
  console.error(reason);
  fatal = reason;
  exit(code);
}

/** Left to itself, Electron would show a box and carry on in whatever state the error left. */
function onFatal(error: unknown): void {
  // Later errors are likely to be echoes of the first, and would push its log out.
  if (fatal === null) stopWith(recordFatal(error, profileFolder(profile), VERSION), 1);
}

/** The lock belongs to the `userData` folder, so there is one instance for each profile. */
function lockProfile({ options, lobby }: Launch): boolean {
  const folder = join(profileFolder(options.profile), 'electron');
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw new Error(t('cli.badProfile', { folder, detail: describeError(cause) }), { cause });
  }
  app.setPath('userData', folder);
  return app.requestSingleInstanceLock(handOver(lobby));
}

function prepareChromium(): void {
  // This call would strip `--no-sandbox`, which is the usual cure when Steam's Linux overlay hangs the launch.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox();
  app.disableDomainBlockingFor3DAPIs();
  protocol.registerSchemesAsPrivileged([PAGE_SCHEME]);
  const roles = menuRoles(process.platform);
  Menu.setApplicationMenu(roles.length > 0 ? Menu.buildFromTemplate(roles.map((role) => ({ role }))) : null);
  enableOverlay();
}

function keepDisplayAwakeInRuns(running: App): void {
  let blockerId: number | null = null;
  running.subscribe((event) => {
    if (event.type !== 'state') return;
    if (keepsDisplayAwake(event.state)) {
      blockerId ??= powerSaveBlocker.start('prevent-display-sleep');
    } else if (blockerId !== null) {
      powerSaveBlocker.stop(blockerId);
      blockerId = null;
    }
  });
}

function welcomeSecondInstances(): void {
  app.on('second-instance', (_event, _argv, _folder, additionalData) => {
    const lobby = lobbyHandedOver(additionalData);
    if (lobby !== null) game?.connectLobby(lobby);
    if (!window || window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

/** For app 480, Steam would start Spacewar. */
function handsOverToSteam(appId: number | undefined): boolean {
  if (appId === undefined || appId === TEST_APP_ID || !relaunchesThroughSteam(appId)) return false;
  console.error(t('shell.relaunching'));
  return true;
}

function startGame({ options, lobby }: Launch, appId: number | undefined): App {
  const shell: Shell = {
    draws: true,
    clipboard: { read: () => clipboard.readText(), write: (text) => clipboard.writeText(text) },
    quit: () => exit(),
  };
  game = startApp({ ...options, appId }, shell);
  if (lobby !== null) game.connectLobby(lobby);
  return game;
}

function leaveProperlyOnQuit(): void {
  app.on('window-all-closed', () => exit());
  app.on('before-quit', (event) => {
    event.preventDefault();
    exit();
  });
  onStopSignal(() => exit());
}

function showGame(running: App, dev: boolean): void {
  const opened = openWindow(running, layout, { dev, handheld: isHandheld(process.env) || steamSaysDeck() }, onFatal);
  window = opened;
  // A Windows shutdown or log-off skips `before-quit`.
  opened.on('session-end', () => exit());
  keepDisplayAwakeInRuns(running);
  if (readWatch(process.env)) onPageRebuilt(layout.pageFolder, () => opened.webContents.reload());
}

function run(launch: Launch): void {
  profile = launch.options.profile;
  const appId = app.isPackaged ? releaseAppId(layout.steamIdsFile) : undefined;
  // The lock comes second, since the process that Steam starts will need it.
  if (handsOverToSteam(appId) || !lockProfile(launch)) {
    exit();
    return;
  }
  prepareChromium();
  const running = startGame(launch, appId);
  welcomeSecondInstances();
  leaveProperlyOnQuit();
  // Awaiting this at the top level would hang: `ready` comes only after this module has finished.
  app
    .whenReady()
    .then(() => showGame(running, launch.options.dev))
    .catch(onFatal);
}

function main(): void {
  const parsed = parseElectronArguments(process.argv.slice(1));
  if (!parsed.ok) {
    stopWith(parsed.error, USAGE_EXIT_CODE);
    return;
  }
  const { command } = parsed.value;
  if (command !== 'help' && command !== 'version') {
    run(parsed.value);
    return;
  }
  console.log(command === 'help' ? HELP : VERSION);
  exit();
}

tolerateClosedOutput();
process.on('uncaughtException', onFatal);
process.on('unhandledRejection', onFatal);
try {
  main();
} catch (error) {
  onFatal(error);
}

import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, clipboard, dialog, Menu, protocol } from 'electron';
import { describeError } from '@shared/core/result';
import { t } from '@shared/text/say';
import type { App, Shell } from '../../app/app';
import { enableOverlay, relaunchesThroughSteam, steamSaysDeck } from '../../steam/addon';
import { TEST_APP_ID } from '../../steam/app-id';
import { HELP, type Launch, parseElectronArguments, USAGE_EXIT_CODE } from '../command-line';
import { examine, isExaminer } from '../doctor/run';
import { createExit, onStopSignal, tolerateClosedOutput } from '../exit';
import { recordFatal } from '../fatal';
import { layoutAround } from '../layout';
import type { PageApp } from '../page/link';
import { onPageRebuilt, readWatch } from '../page/watch';
import { SelfTest } from '../self-test/self-test';
import { profileFolder, startApp, VERSION } from '../start-app';
import { beginProbation, chooseOverlay, hasFreshMarker, type OverlayChoice, PAUSE_DAYS } from './overlay';
import { handOver, isHandheld, lobbyHandedOver, menuRoles, PAGE_SCHEME, TITLE } from './policy';
import { holdPowerSaveBlockers } from './power';
import { releaseAppId } from './release';
import { openWindow } from './window';

const layout = layoutAround(import.meta.url);
let profile: string | null = null;
let game: App | null = null;
let window: BrowserWindow | null = null;
let selfTest: SelfTest | null = null;
/** Nobody is there to close an error box. */
let unattended = false;
let fatal: string | null = null;
let passProbation: (() => void) | null = null;

const exit = createExit(
  async () => {
    selfTest?.finish();
    await game?.close();
    if (fatal === null) passProbation?.();
  },
  (exitCode) => {
    const code = Math.max(exitCode, selfTest?.finish() ?? 0);
    const words = fatal;
    if (words === null || unattended) {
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
  if (fatal !== null) return;
  stopWith(recordFatal(error, profileFolder(profile), VERSION), 1);
  selfTest?.fail(error);
}

/** The lock belongs to the `userData` folder, so there is one instance for each profile. */
function lockProfile({ options, lobby }: Launch): boolean {
  const profile = profileFolder(options.profile);
  const folder = join(profile, 'electron');
  try {
    mkdirSync(folder, { recursive: true });
    app.setPath('userData', folder);
  } catch (cause) {
    // If only that name is taken by something else, Chromium's own default folder will do.
    if (!lstatSync(profile, { throwIfNoEntry: false })?.isDirectory() || !lstatSync(folder, { throwIfNoEntry: false }))
      throw new Error(t('cli.badProfile', { folder, detail: describeError(cause) }), { cause });
  }
  return app.requestSingleInstanceLock(handOver(lobby));
}

function prepareChromium(): void {
  // This call would strip `--no-sandbox`, which is the usual cure when Steam's Linux overlay hangs the launch.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox();
  app.disableDomainBlockingFor3DAPIs();
  protocol.registerSchemesAsPrivileged([PAGE_SCHEME]);
  const roles = menuRoles(process.platform);
  Menu.setApplicationMenu(roles.length > 0 ? Menu.buildFromTemplate(roles.map((role) => ({ role }))) : null);
  // Without a usable GPU there is otherwise no WebGL. It is unsafe for pages from the web, and ours is the only page.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
}

/** Call it before `ready`, once the game has tried to start Steam. */
async function prepareOverlay(running: App, { overlay }: Launch): Promise<OverlayChoice> {
  const markerFile = join(profileFolder(profile), 'electron', 'overlay-crashed');
  const state = await running.request('getState', {});
  const choice = chooseOverlay({
    platform: process.platform,
    env: process.env,
    ozonePlatform: app.commandLine.getSwitchValue('ozone-platform'),
    wanted: overlay,
    steamIsOn: state.ok && state.value.steamProblem === null,
    crashedLately: hasFreshMarker(markerFile, Date.now()),
  });
  if (choice === 'crashed') console.error(t('shell.overlayPaused', { days: PAUSE_DAYS, path: markerFile }));
  if (choice === 'on') {
    passProbation = beginProbation(markerFile);
    enableOverlay();
  }
  return choice;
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
    languages: app.getPreferredSystemLanguages(),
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

function showGame(running: PageApp, dev: boolean): void {
  const handheld = isHandheld(process.env) || steamSaysDeck();
  const opened = openWindow(running, layout, { dev, handheld, platform: process.platform }, onFatal);
  window = opened;
  // A Windows shutdown or log-off skips `before-quit`, and ends the process as soon as `session-end` returns. Held up
  // here, it goes on by itself once the goodbyes are out and the process has gone.
  opened.on('query-session-end', (event) => {
    event.preventDefault();
    exit();
  });
  holdPowerSaveBlockers(running);
  if (readWatch(process.env)) onPageRebuilt(layout.pageFolder, () => opened.webContents.reload());
}

/** The doctor's steps run in a second copy of this program, before `ready`, so that the overlay can still be prepared. */
async function beginSelfTest(launch: Launch, appId: number | undefined): Promise<SelfTest> {
  selfTest = new SelfTest(launch, () => exit());
  await selfTest.examineSteam({ args: process.argv.slice(1), env: appId ? { SteamAppId: String(appId) } : {} });
  return selfTest;
}

async function run(launch: Launch): Promise<void> {
  profile = launch.options.profile;
  unattended = launch.selfTest === 'unattended';
  const appId = app.isPackaged ? releaseAppId(layout.steamIdsFile) : undefined;
  // A relaunch would lose the self-test's arguments. The lock comes second, since the process that Steam starts needs it.
  if (!launch.options.noSteam && !launch.selfTest && handsOverToSteam(appId)) {
    exit();
    return;
  }
  if (!lockProfile(launch)) {
    if (launch.selfTest) stopWith(t('selfTest.alreadyRunning'), USAGE_EXIT_CODE);
    else exit();
    return;
  }
  prepareChromium();
  leaveProperlyOnQuit();
  const test = launch.selfTest && (await beginSelfTest(launch, appId));
  const running = startGame(test ? { ...launch, options: test.gameOptions } : launch, appId);
  welcomeSecondInstances();
  const overlay = await prepareOverlay(running, launch);
  // Awaiting this at the top level would hang: `ready` comes only after this module has finished.
  app
    .whenReady()
    .then(() => showGame(test?.start(running, overlay, onFatal) ?? running, launch.options.dev))
    .catch(onFatal);
}

async function main(): Promise<void> {
  // The examiner ends before `ready`, so it never has a window.
  if (isExaminer()) process.exit(await examine(layout.appFolder, app.isPackaged));
  const parsed = parseElectronArguments(process.argv.slice(1));
  if (!parsed.ok) {
    stopWith(parsed.error, USAGE_EXIT_CODE);
    return;
  }
  const { command } = parsed.value;
  if (command !== 'help' && command !== 'version') {
    await run(parsed.value);
    return;
  }
  console.log(command === 'help' ? HELP : VERSION);
  exit();
}

tolerateClosedOutput();
process.on('uncaughtException', onFatal);
process.on('unhandledRejection', onFatal);
await main().catch(onFatal);

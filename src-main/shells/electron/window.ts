import { BrowserWindow, ipcMain, type IpcMainEvent, protocol, session, type WebContents } from 'electron';
import type { AppState } from '@shared/bridge/view';
import { t } from '@shared/text/say';
import type { App } from '../../app/app';
import type { Layout } from '../layout';
import { readPageFile, refusal } from '../page/files';
import { countDropped, openPageLink, type PageApp, type PageLink } from '../page/link';
import { CHANNELS } from './channels';
import {
  createReloadRule,
  HUNG_PAGE_MS,
  isLoadFailure,
  isOurPage,
  mayDownload,
  mayNavigate,
  PAGE_URL,
  pathOfPageUrl,
  SCHEME,
  shortcutFor,
  type WindowMode,
  windowOptions,
} from './policy';

type OnFatal = (error: unknown) => void;

function servePage(pageFolder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = pathOfPageUrl(url);
    const { status, headers, body } = path === null ? refusal(404, 'Not found') : await readPageFile(pageFolder, path);
    return new Response(body, { status, headers });
  });
}

function confine(contents: WebContents): void {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker belongs to the session, and downloads its dictionaries from Google.
  session.defaultSession.setSpellCheckerEnabled(false);
  // For a download that is let through, Electron asks the player where to save it.
  session.defaultSession.on('will-download', (event, item) => {
    if (!mayDownload(item.getURL())) event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => {
    if (!mayNavigate(event.url, event.isMainFrame)) event.preventDefault();
  });
}

function carryBridge(game: PageApp, contents: WebContents): void {
  let link: PageLink | null = null;
  function closeLink(): void {
    link?.close();
    link = null;
  }
  function listen(channel: string, listener: (frame: unknown) => void): void {
    ipcMain.on(channel, (event: IpcMainEvent, frame: unknown) => {
      if (!contents.isDestroyed() && isOurPage(event, contents)) listener(frame);
      else countDropped(game);
    });
  }

  listen(CHANNELS.open, () => {
    closeLink();
    link = openPageLink(game, (frame) => {
      if (!contents.isDestroyed()) contents.send(CHANNELS.frame, frame);
    });
  });
  listen(CHANNELS.frame, (frame) => (link ? link.receive(frame) : countDropped(game)));
  contents.on('render-process-gone', closeLink);
  contents.on('destroyed', closeLink);
}

/** The window follows the saved setting, and the setting follows the window, which F11 and the system can change too. */
function followFullScreen(game: App, window: BrowserWindow, openedFullScreen: boolean): void {
  let wanted = false;
  function follow({ preferences: { fullScreen } }: AppState): void {
    if (fullScreen === wanted || window.isDestroyed()) return;
    wanted = fullScreen;
    window.setFullScreen(fullScreen);
  }
  function note(fullScreen: boolean): void {
    wanted = fullScreen;
    void game.request('setPreferences', { fullScreen });
  }
  if (openedFullScreen) note(true);
  game.subscribe((event) => event.type === 'state' && follow(event.state));
  void game.request('getState', {}).then((reply) => reply.ok && follow(reply.value));
  window.on('enter-full-screen', () => note(true));
  window.on('leave-full-screen', () => note(false));
}

/** Chromium leaves a hung page running. Crashing it lets `reloadDeadPages` load it again. */
function endHungPages(contents: WebContents): void {
  let timer: NodeJS.Timeout | undefined;
  function cancelTimer(): void {
    clearTimeout(timer);
    timer = undefined;
  }
  contents.on('unresponsive', () => {
    timer ??= setTimeout(() => contents.forcefullyCrashRenderer(), HUNG_PAGE_MS);
  });
  contents.on('responsive', cancelTimer);
  contents.on('render-process-gone', cancelTimer);
  contents.on('destroyed', cancelTimer);
}

function answerShortcuts(window: BrowserWindow, dev: boolean): void {
  const contents = window.webContents;
  contents.on('before-input-event', (event, input) => {
    const shortcut = shortcutFor(input, dev);
    if (shortcut) event.preventDefault();
    if (shortcut === 'fullscreen') window.setFullScreen(!window.isFullScreen());
    if (shortcut === 'devtools') contents.toggleDevTools();
  });
}

/** The session lives in this process, so a page that is loaded again carries on where the dead one was. */
function reloadDeadPages(contents: WebContents, onFatal: OnFatal): void {
  const mayReload = createReloadRule();
  contents.on('render-process-gone', (_event, { reason }) => {
    if (!mayReload(reason, performance.now())) {
      onFatal(new Error(t('fatal.pageKeepsStopping', { reason })));
      return;
    }
    // Navigating from inside this event would re-enter Chromium while it is still clearing up the dead process.
    setImmediate(() => {
      if (!contents.isDestroyed()) contents.reload();
    });
  });
}

/** `loadURL` also rejects when a reload or a quit overtakes it, so real failures are taken from the event. */
function loadPage(window: BrowserWindow, onFatal: OnFatal): void {
  window.webContents.on('did-fail-load', (_event, errorCode, description, _url, isMainFrame) => {
    if (isLoadFailure(errorCode, isMainFrame)) onFatal(new Error(t('fatal.pageNotLoaded', { detail: description })));
  });
  window.loadURL(PAGE_URL).catch(() => undefined);
}

/** Opens the game's one window. Call it after `ready`. */
export function openWindow(game: PageApp, layout: Layout, mode: WindowMode, onFatal: OnFatal): BrowserWindow {
  servePage(layout.pageFolder);
  const window = new BrowserWindow(windowOptions(layout, mode));
  const contents = window.webContents;
  confine(contents);
  carryBridge(game, contents);
  followFullScreen(game, window, mode.handheld);
  // A page that is stopped in the debugger looks hung.
  if (!mode.dev) endHungPages(contents);
  answerShortcuts(window, mode.dev);
  // The title bar's menu is another loop of Windows' own. Alt+Space still opens it.
  if (mode.platform === 'win32') window.on('system-context-menu', (event) => event.preventDefault());
  reloadDeadPages(contents, onFatal);
  loadPage(window, onFatal);
  return window;
}

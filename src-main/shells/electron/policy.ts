import type { BrowserWindowConstructorOptions, CustomScheme, RenderProcessGoneDetails } from 'electron';
import { z } from 'zod';
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import type { AppState } from '@shared/bridge/view';
import type { Layout } from '../layout';

// Every decision of the Electron shell, as functions that run without Electron.

export const TITLE = 'Moonshot Derby';
export const SCHEME = 'moonshot';
const HOST = 'game';
const ORIGIN = `${SCHEME}://${HOST}`;
export const PAGE_URL = `${ORIGIN}/`;

const BACKGROUND = '#14122b';
const TITLE_BAR_HEIGHT = 28;

export const MAX_RELOADS = 3;
export const RELOAD_WINDOW_MS = 60_000;
/** How long a page that Chromium calls unresponsive has to recover, before it is ended and loaded again. */
export const HUNG_PAGE_MS = 5000;

/** `standard` gives the page an origin and relative URLs, and `secure` gives it gamepads. */
export const PAGE_SCHEME: CustomScheme = {
  scheme: SCHEME,
  privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true },
};

export interface WindowMode {
  dev: boolean;
  /** On a Steam Deck, or anywhere else that has no desktop to put a window on. */
  handheld: boolean;
  platform: NodeJS.Platform;
}

/** Steam sets the first on a Deck, and gamescope, the compositor of its gaming mode, sets the others. */
export function isHandheld(env: NodeJS.ProcessEnv): boolean {
  return env.SteamDeck === '1' || env.XDG_CURRENT_DESKTOP === 'gamescope' || Boolean(env.GAMESCOPE_WAYLAND_DISPLAY);
}

/**
 * While a caption button that Windows draws is held, Windows runs a loop of its own in which no timer fires. Those that
 * Chromium draws over the page need no such loop. `src-renderer/bridge/title-bar.css` makes room for them.
 */
const CHROMIUM_TITLE_BAR: BrowserWindowConstructorOptions = {
  titleBarStyle: 'hidden',
  titleBarOverlay: { color: BACKGROUND, symbolColor: '#ffffff', height: TITLE_BAR_HEIGHT },
};

export function windowOptions(
  { preloadFile, iconFile }: Pick<Layout, 'preloadFile' | 'iconFile'>,
  { dev, handheld, platform }: WindowMode,
): BrowserWindowConstructorOptions {
  const barHeight = platform === 'win32' ? TITLE_BAR_HEIGHT : 0;
  return {
    ...(barHeight > 0 && CHROMIUM_TITLE_BAR),
    title: TITLE,
    // A Linux program has no icon of its own.
    icon: iconFile,
    // An explicit `false` would disable the full screen button on macOS.
    ...(handheld && { fullscreen: true }),
    width: 1280,
    height: 800 + barHeight,
    minWidth: 960,
    minHeight: 600 + barHeight,
    useContentSize: true,
    backgroundColor: BACKGROUND,
    webPreferences: {
      preload: preloadFile,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      backgroundThrottling: false,
      spellcheck: false,
      devTools: dev,
    },
  };
}

/** The path of a URL of ours, or null. Node gives every custom scheme the origin "null", so origins are not compared. */
export function pathOfPageUrl(url: string): string | null {
  if (!URL.canParse(url)) return null;
  const { protocol, host, pathname } = new URL(url);
  return protocol === `${SCHEME}:` && host === HOST ? pathname || '/' : null;
}

/** The page may load itself again, and go nowhere else. */
export function mayNavigate(url: string, isMainFrame: boolean): boolean {
  return isMainFrame && pathOfPageUrl(url) === '/';
}

/** The page exports a park or a replay as a blob of its own making, and has nothing else to download. */
export function mayDownload(url: string): boolean {
  return url.startsWith(`blob:${PAGE_URL}`);
}

interface Frame {
  origin: string;
}

/** Only our window's top frame, while it shows our page. The frame is null once it has navigated or crashed. */
export function isOurPage(
  event: { sender: unknown; senderFrame: Frame | null },
  contents: { mainFrame: Frame },
): boolean {
  const { sender, senderFrame } = event;
  return sender === contents && senderFrame === contents.mainFrame && senderFrame.origin === ORIGIN;
}

const handOverSchema = z.object({ lobby: z.string().nullable() });

/** What a second instance gives the first. Its `argv` arrives reordered, which can part `+connect_lobby` from its id. */
export function handOver(lobby: string | null): z.infer<typeof handOverSchema> {
  return { lobby: lobby?.slice(0, MAX_TEXT_LENGTH) ?? null };
}

export function lobbyHandedOver(additionalData: unknown): string | null {
  return handOver(handOverSchema.safeParse(additionalData).data?.lobby ?? null).lobby;
}

/** Makes the function that says whether a dead page is loaded again. One that keeps dying is given up on. */
export function createReloadRule(): (reason: RenderProcessGoneDetails['reason'], nowMs: number) => boolean {
  let reloadsMs: number[] = [];
  return (reason, nowMs) => {
    reloadsMs = reloadsMs.filter((atMs) => nowMs - atMs < RELOAD_WINDOW_MS);
    if (reason === 'integrity-failure' || reloadsMs.length >= MAX_RELOADS) return false;
    reloadsMs.push(nowMs);
    return true;
  };
}

/** The system does not count a gamepad as activity, and a machine that sleeps drops out of the run. */
export function keepsDisplayAwake({ table }: AppState): boolean {
  return Boolean(table?.run);
}

/** macOS's App Nap slows the timers of a hidden window until the table drops its player. */
export function keepsAppAwake({ status }: AppState): boolean {
  return status !== 'offline';
}

interface Key {
  type: string;
  key: string;
  alt: boolean;
  isAutoRepeat: boolean;
}

/** With no menu, the window has no shortcuts but these. */
export function shortcutFor({ type, key, alt, isAutoRepeat }: Key, dev: boolean): 'fullscreen' | 'devtools' | null {
  if (type !== 'keyDown' || isAutoRepeat) return null;
  if (key === 'F11' || (key === 'Enter' && alt)) return 'fullscreen';
  return key === 'F12' && dev ? 'devtools' : null;
}

/** On macOS, Cmd-Q and Cmd-V work only through a menu, and it takes no room in the window. */
export function menuRoles(platform: NodeJS.Platform): ('appMenu' | 'editMenu' | 'windowMenu')[] {
  return platform === 'darwin' ? ['appMenu', 'editMenu', 'windowMenu'] : [];
}

/** Chromium reports a load that was overtaken by another, or blocked by us, as ERR_ABORTED. */
export function isLoadFailure(errorCode: number, isMainFrame: boolean): boolean {
  const ERR_ABORTED = -3;
  return isMainFrame && errorCode !== ERR_ABORTED;
}

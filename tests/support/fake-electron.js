import childProcess from 'node:child_process';
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { createInterface } from 'node:readline';
import { setTimeout as wait } from 'node:timers/promises';

// Stands in for the `electron` module, in a copy of the build that runs under plain Node. It has only what the game
// uses, and throws on anything else and on a call made on the wrong side of `ready`. Each call is printed as a line of
// JSON, and each line of input is something for the user or the system to do: see `ACTIONS`.

/** Chromium takes a while to start, and the game's own timers run meanwhile. */
const START_UP_MS = 50;
/** How long the user holds a caption button. */
const HOLD_MS = 1000;

if (process.env.FAKE_ELECTRON_PLATFORM)
  Object.defineProperty(process, 'platform', { value: process.env.FAKE_ELECTRON_PLATFORM });

if (process.env.FAKE_ELECTRON_PACKAGED) {
  // Steam starts a program in its own folder.
  process.chdir(process.argv[1]);
  childProcess.fork = () => demand(false, 'fork needs the runAsNode fuse, which is off');
  syncBuiltinESMExports();
}

const switches = new Set();
const blockers = [];
let windowOptions = null;
let ready = false;
let window = null;
let clipboardText = '';
let lockRequested = false;
const handlers = {};
const { promise: whenReady, resolve: becomeReady } = deferred();

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

function print(call, ...args) {
  console.log(JSON.stringify({ call, args }));
}

/** Printed as well as thrown, so that a `catch` in the game cannot hide it. */
function demand(condition, rule) {
  if (condition) return;
  print('violation', rule);
  throw new Error(`Fake Electron: ${rule}`);
}

function strict(name, members) {
  return new Proxy(members, {
    get(target, key) {
      demand(typeof key === 'symbol' || key === 'then' || key in target, `there is no ${name}.${String(key)}`);
      return target[key];
    },
  });
}

/** `when` is `before` or `after` ready, or `any`. */
function method(name, when, body = () => undefined) {
  return (...args) => {
    demand(when === 'any' || ready === (when === 'after'), `${name} may be called only ${when} ready`);
    print(name, ...args);
    return body(...args);
  };
}

function events(name, known) {
  const emitter = new EventEmitter();
  return {
    on(event, listener) {
      demand(known === null || known.includes(event), `${name} has no event ${event}`);
      emitter.on(event, listener);
    },
    /** Returns whether a listener prevented the default. */
    emit(event, details = {}, ...args) {
      let prevented = false;
      emitter.emit(event, strict('event', { ...details, preventDefault: () => (prevented = true) }), ...args);
      return prevented;
    },
  };
}

const appEvents = events('app', ['second-instance', 'window-all-closed', 'before-quit', 'browser-window-created']);
const sessionEvents = events('session', ['will-download']);
const ipcEvents = events('ipcMain', null);
const windowEvents = events('BrowserWindow', [
  'query-session-end',
  'session-end',
  'system-context-menu',
  'enter-full-screen',
  'leave-full-screen',
]);
const pageEvents = events('webContents', [
  'will-frame-navigate',
  'before-input-event',
  'render-process-gone',
  'did-fail-load',
  'unresponsive',
  'responsive',
  'destroyed',
]);

export const app = strict('app', {
  on: appEvents.on,
  isPackaged: Boolean(process.env.FAKE_ELECTRON_PACKAGED),
  whenReady: () => whenReady,
  getPreferredSystemLanguages: () => ['en-US'],
  commandLine: strict('commandLine', {
    hasSwitch: (name) => process.argv.includes(`--${name}`),
    getSwitchValue: (name) => process.argv.findLast((word) => word.startsWith(`--${name}=`))?.split('=')[1] ?? '',
    appendSwitch: method('app.commandLine.appendSwitch', 'before', (name) => void switches.add(name)),
  }),
  enableSandbox: method('app.enableSandbox', 'before'),
  disableDomainBlockingFor3DAPIs: method('app.disableDomainBlockingFor3DAPIs', 'before'),
  setPath: method('app.setPath', 'before', (_name, path) => {
    demand(existsSync(path), 'setPath needs a folder that exists');
    demand(!lockRequested, 'the lock belongs to the folder that was set before it');
  }),
  requestSingleInstanceLock: method('app.requestSingleInstanceLock', 'before', () => {
    lockRequested = true;
    return !process.env.FAKE_ELECTRON_SECOND_INSTANCE;
  }),
  exit: method('app.exit', 'any', (code) => process.stdout.write('', () => process.exit(code))),
});

export const protocol = strict('protocol', {
  registerSchemesAsPrivileged: method('protocol.registerSchemesAsPrivileged', 'before', (schemes) => {
    demand(!handlers.schemes, 'schemes may be registered only once');
    handlers.schemes = schemes.map(({ scheme }) => scheme);
  }),
  handle: method('protocol.handle', 'after', (scheme, handler) => {
    demand(handlers.schemes?.includes(scheme), `${scheme} was not registered`);
    handlers.protocol = handler;
  }),
});

const defaultSession = strict('defaultSession', {
  on: sessionEvents.on,
  setSpellCheckerEnabled: method('session.setSpellCheckerEnabled', 'after'),
  setPermissionRequestHandler: (handler) => (handlers.permissionRequest = handler),
  setPermissionCheckHandler: (handler) => (handlers.permissionCheck = handler),
});
export const session = strict('session', {
  get defaultSession() {
    demand(ready, 'the session exists only after ready');
    return defaultSession;
  },
});

export const ipcMain = strict('ipcMain', { on: ipcEvents.on });
export const Menu = strict('Menu', {
  buildFromTemplate: (template) => template,
  setApplicationMenu: method('Menu.setApplicationMenu', 'before'),
});
// Before `ready`, Linux prints the text and shows no box.
export const dialog = strict('dialog', { showErrorBox: method('dialog.showErrorBox', 'after') });
export const clipboard = strict('clipboard', {
  readText: method('clipboard.readText', 'after', async () => clipboardText),
  writeText: method('clipboard.writeText', 'after', async (text) => void (clipboardText = text)),
});
export const powerSaveBlocker = strict('powerSaveBlocker', {
  start: method('powerSaveBlocker.start', 'after', (type) => blockers.push(type) - 1),
  stop: method('powerSaveBlocker.stop', 'after', (id) => void (blockers[id] = null)),
});

let destroyed = false;
const mainFrame = strict('WebFrameMain', { origin: 'null' });
const webContents = strict('webContents', {
  on: pageEvents.on,
  mainFrame,
  isDestroyed: () => destroyed,
  isPainting: () => false,
  invalidate: () => undefined,
  reload: method('webContents.reload', 'after'),
  forcefullyCrashRenderer: method('webContents.forcefullyCrashRenderer', 'after', () => ACTIONS.crashPage()),
  setWindowOpenHandler: (handler) => (handlers.windowOpen = handler),
  send(channel, frame) {
    demand(!destroyed, 'the webContents has been destroyed');
    print('webContents.send', channel, structuredClone(frame));
  },
});

export function BrowserWindow(options) {
  method('new BrowserWindow', 'after')(options);
  windowOptions = options;
  // A driver's fault ends only the GPU process, unless that is this one.
  if (process.env.FAKE_ELECTRON_BAD_DRIVER && switches.has('in-process-gpu')) process.kill(process.pid, 'SIGKILL');
  demand(existsSync(options.webPreferences.preload), 'the preload file is missing');
  demand(existsSync(options.icon), 'the icon is missing');
  window = strict('BrowserWindow', {
    on: windowEvents.on,
    webContents,
    isDestroyed: () => destroyed,
    isMinimized: () => true,
    restore: method('window.restore', 'after'),
    focus: method('window.focus', 'after'),
    isFullScreen: () => false,
    setFullScreen: method('window.setFullScreen', 'after'),
    loadURL: method('window.loadURL', 'after', async (url) => {
      demand(handlers.protocol, 'the page was loaded before its scheme had a handler');
      mainFrame.origin = `${new URL(url).protocol}//${new URL(url).host}`;
    }),
  });
  appEvents.emit('browser-window-created', {}, window);
  return window;
}
BrowserWindow.getAllWindows = () => (window ? [window] : []);

const SENDERS = {
  page: { sender: webContents, senderFrame: mainFrame },
  subframe: { sender: webContents, senderFrame: { origin: 'moonshot://game' } },
  gone: { sender: webContents, senderFrame: null },
  otherWindow: { sender: {}, senderFrame: mainFrame },
};

const ACTIONS = {
  ipc: (from, channel, ...args) => ipcEvents.emit(channel, SENDERS[from], ...args),
  async fetch(url) {
    const response = await handlers.protocol(new Request(url));
    return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
  },
  navigate: (url) => !pageEvents.emit('will-frame-navigate', { url, isMainFrame: true }),
  download: (url) => !sessionEvents.emit('will-download', {}, strict('DownloadItem', { getURL: () => url })),
  openWindow: (url) => handlers.windowOpen({ url }),
  askPermission: async (permission) => [
    handlers.permissionCheck(webContents, permission),
    await new Promise((answer) => handlers.permissionRequest(webContents, permission, answer)),
  ],
  pressKey: (key) =>
    pageEvents.emit('before-input-event', {}, { type: 'keyDown', key, alt: false, isAutoRepeat: false }),
  crashPage: () => pageEvents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 11 }),
  hangPage: () => pageEvents.emit('unresponsive'),
  secondInstance: (additionalData) => appEvents.emit('second-instance', {}, [], '/', additionalData),
  /** The machine has no usable GPU. */
  hasWebgl: () => switches.has('enable-unsafe-swiftshader'),
  /** App Nap takes a hidden app that holds no blocker. */
  mayNap: () => !blockers.some(Boolean),
  /** Gives whether the game's timers ran meanwhile. Windows tracks its own buttons in a loop that runs none. */
  async holdCaptionButton() {
    let ran = false;
    setTimeout(() => (ran = true));
    const drawnByChromium = windowOptions.titleBarStyle === 'hidden' && windowOptions.titleBarOverlay;
    if (drawnByChromium) await wait(HOLD_MS);
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HOLD_MS);
    return ran;
  },
  openTitleBarMenu: () => !windowEvents.emit('system-context-menu'),
  /** Windows ends the process as soon as the second event returns, unless the first was refused. */
  shutDown() {
    if (windowEvents.emit('query-session-end', { reasons: ['shutdown'] })) return;
    windowEvents.emit('session-end', { reasons: ['shutdown'] });
    process.kill(process.pid, 'SIGKILL');
  },
  quitFromMenu: () => appEvents.emit('before-quit'),
  closeWindow() {
    destroyed = true;
    pageEvents.emit('destroyed');
    appEvents.emit('window-all-closed');
  },
  throwUncaught: (text) =>
    void setImmediate(() => {
      throw new Error(text);
    }),
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, action, args } = JSON.parse(line);
  print('done', id, await ACTIONS[action](...args));
});

// As in Electron, `ready` comes only once the entry module has been evaluated, so awaiting it there would hang.
void import(process.env.FAKE_ELECTRON_ENTRY).then(async () => {
  await wait(START_UP_MS);
  ready = true;
  print('ready');
  becomeReady();
});

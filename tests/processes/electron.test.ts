import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import type { AppState } from '@shared/bridge/view';
import { CHANNELS } from '../../src-main/shells/electron/channels';
import { MAX_RELOADS, PAGE_URL } from '../../src-main/shells/electron/policy';
import { CONTENT_SECURITY_POLICY } from '../../src-main/shells/page/files';
import { connect } from '../../src-renderer/bridge/connect';
import { startPracticeSteam, whyUnavailable } from '../../tools/practice-steam';
import { type ElectronOptions, FakeElectron, runPreload } from '../support/fake-electron-app';
import { stopAll, temporaryFolder } from '../support/processes';
import { arrive, host, LOCAL } from './support/table';

// The built main entry and the built preload, on a strict fake of the `electron` module. None of this is real Electron.

const launched: FakeElectron[] = [];

afterEach(async () => {
  vi.unstubAllGlobals();
  await stopAll();
  expect(launched.splice(0).flatMap((electron) => electron.argsOf('violation'))).toEqual([]);
});

function launch(options?: ElectronOptions) {
  const electron = new FakeElectron(options);
  launched.push(electron);
  return electron;
}

/** The page's real `connect`, through the built preload. */
async function openPage(electron: FakeElectron) {
  vi.stubGlobal('window', await electron.loadPage());
  const bridge = await connect(() => expect.unreachable());
  let state: AppState;
  bridge.subscribe((event) => {
    if (event.type === 'state') state = event.state;
  });
  const first = await bridge.request('getState', {});
  state ??= first.value;
  const waitFor = (test: (state: AppState) => unknown) => electron.until(String(test), () => test(state) && state);
  return { request: bridge.request, subscribe: bridge.subscribe, waitFor };
}

async function joinHal(electron: FakeElectron) {
  const [page, hal] = await Promise.all([openPage(electron), arrive(LOCAL, 'Hal')]);
  await page.request('join', { code: await host(hal) });
  await hal.waitFor((state) => state.seats[1]?.name === 'Eve');
  return hal;
}

describe('the built preload', () => {
  it('runs in a sandbox, and exposes two functions that never leak the IPC event', () => {
    const [sent, heard] = [vi.fn(), vi.fn()];
    const { window, deliver } = runPreload(sent);
    expect(Object.keys(window)).toEqual(['moonshotChannel']);
    const { open, send, ...others } = window.moonshotChannel;
    expect(others).toEqual({});
    expect([open(heard), send({ type: 'seen' })]).toEqual([undefined, undefined]);
    deliver(CHANNELS.frame, 'frame');
    expect(sent.mock.calls).toEqual([[CHANNELS.open], [CHANNELS.frame, { type: 'seen' }]]);
    expect(heard.mock.calls).toEqual([['frame']]);
  });
});

describe('the built main entry', () => {
  it('prepares Chromium before ready, and confines its page', async () => {
    const profile = temporaryFolder();
    const electron = launch({ profile, args: ['--ozone-platform=x11', '-psn_0_1', 'stray'] });
    expect(await electron.called('window.loadURL')).toEqual([PAGE_URL]);
    expect(electron.argsOf('app.setPath')).toEqual([['userData', join(profile, 'electron')]]);
    expect(electron.argsOf('app.enableSandbox')).toHaveLength(1);
    expect(electron.argsOf('app.commandLine.appendSwitch')).not.toContainEqual(['in-process-gpu']);
    expect(await electron.act('hasWebgl')).toBe(true);
    expect(electron.argsOf('new BrowserWindow')).toMatchObject([
      [{ webPreferences: { sandbox: true, backgroundThrottling: false } }],
    ]);

    const page = await electron.act('fetch', PAGE_URL);
    expect(page).toMatchObject({ status: 200, headers: { 'content-security-policy': CONTENT_SECURITY_POLICY } });
    const [, script] = /<script[^>]* src="\/([^"]+)"/.exec(page.text);
    expect((await electron.act('fetch', PAGE_URL + script)).headers['content-type']).toContain('javascript');
    expect((await electron.act('fetch', `${PAGE_URL}..%2fmain%2felectron.js`)).status).toBe(404);
    expect((await electron.act('fetch', 'moonshot://other/')).status).toBe(404);
    expect(await electron.act('navigate', 'https://example.test/')).toBe(false);
    expect(await electron.act('openWindow', PAGE_URL)).toEqual({ action: 'deny' });
    expect(await electron.act('askPermission', 'media')).toEqual([false, false]);
    expect(await electron.act('download', `blob:${PAGE_URL}0b1c`)).toBe(true);
    expect(await electron.act('download', 'https://example.test/park.json')).toBe(false);
    expect(electron.argsOf('session.setSpellCheckerEnabled')).toEqual([[false]]);
    await electron.act('pressKey', 'F11');
    expect(electron.argsOf('window.setFullScreen')).toEqual([[true]]);
  });

  it('goes full screen when the setting says so, and again at the next launch', async () => {
    const profile = temporaryFolder();
    const first = launch({ profile });
    await (await openPage(first)).request('setPreferences', { fullScreen: true });
    expect(first.argsOf('window.setFullScreen')).toEqual([[true]]);
    expect(await launch({ profile }).called('window.setFullScreen')).toEqual([true]);
  });

  it.each([{ SteamDeck: '1' }, { XDG_CURRENT_DESKTOP: 'gamescope' }])(
    'opens full screen and stays so with %o',
    async (env) => {
      const electron = launch({ env });
      await (await openPage(electron)).waitFor((state) => state.preferences.fullScreen);
      expect(electron.argsOf('new BrowserWindow')).toMatchObject([[{ fullscreen: true, width: 1280, height: 800 }]]);
      expect(electron.argsOf('window.setFullScreen')).toEqual([]);
    },
  );

  it('respects a player’s --no-sandbox, and still keeps Node out of the page', async () => {
    const electron = launch({ args: ['--no-sandbox'] });
    const [{ webPreferences }] = await electron.called('new BrowserWindow');
    expect(webPreferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(electron.argsOf('app.enableSandbox')).toEqual([]);
  });

  it('hosts a lobby that a friend joins, keeps it through a crashed page, and leaves when the window closes', async () => {
    const electron = launch();
    const [page, ann] = await Promise.all([openPage(electron), arrive(LOCAL, 'Ann')]);
    expect(await electron.act('mayNap')).toBe(true);
    await page.request('host', { port: 0 });
    const { code } = (await page.waitFor((state) => state.status === 'hosting')).table;
    expect(await electron.act('mayNap')).toBe(false);
    await page.request('copyText', { text: code });
    expect(electron.argsOf('clipboard.writeText')).toEqual([[code]]);
    ann.send(`join ${(await page.request('pasteText', {})).value}`);
    await page.waitFor((state) => state.table.seats.length === 2);

    await electron.act('crashPage');
    await electron.called('webContents.reload');
    const reloaded = await openPage(electron);
    await reloaded.request('setSettings', { onHostLeave: 'end' });
    await ann.waitFor((state) => state.settings?.onHostLeave === 'end');

    await electron.act('closeWindow');
    expect(await electron.exit()).toEqual({ code: 0, signal: null });
    await ann.waitFor((state) => state.notice === 'The host left the game');
  });

  it('sends a run’s render states, and keeps the display awake until it is left', async () => {
    const electron = launch();
    const page = await openPage(electron);
    let frame = 0;
    page.subscribe((event) => (frame = event.renderState?.confirmed.frame ?? frame));
    await page.request('playSolo', { seed: 7 });
    const { run } = (await page.waitFor((state) => state.table?.run)).table;
    await page.request('parkReady', { runId: run.id });
    await electron.until('frame 30', () => frame >= 30);
    await page.request('leave', {});
    await electron.called('powerSaveBlocker.stop', 2);
    expect(await electron.act('mayNap')).toBe(true);
    expect(electron.argsOf('powerSaveBlocker.start')).toEqual([['prevent-app-suspension'], ['prevent-display-sleep']]);
    await page.request('quit', {});
    expect((await electron.exit()).code).toBe(0);
  });

  it('counts and ignores what comes from anywhere but its page', async () => {
    const electron = launch();
    const page = await openPage(electron);
    const frame = { type: 'request', id: 1, name: 'quit', payload: {} };
    for (const from of ['subframe', 'gone', 'otherWindow']) await electron.act('ipc', from, CHANNELS.frame, frame);
    await electron.act('ipc', 'page', CHANNELS.frame, 'nonsense');
    expect((await page.request('getState', {})).value.dropped).toBe(4);
    expect(electron.argsOf('app.exit')).toEqual([]);
  });

  it('as a second instance hands its lobby over and goes, and as the first takes it', async () => {
    const first = launch();
    const second = launch({ env: { FAKE_ELECTRON_SECOND_INSTANCE: '1' }, args: ['+connect_lobby', 'garbled'] });
    expect((await second.exit()).code).toBe(0);
    const calls = second.calls.map(({ call }) => call).filter((call) => call !== 'ready');
    expect(calls).toEqual(['app.setPath', 'app.requestSingleInstanceLock', 'app.exit']);

    const page = await openPage(first);
    await first.act('secondInstance', ...second.argsOf('app.requestSingleInstanceLock')[0]);
    expect((await page.waitFor((state) => state.notice)).notice.code).toBe('notice.badInvite');
    expect([first.argsOf('window.restore'), first.argsOf('window.focus')]).toEqual([[[]], [[]]]);
  });

  it('holds a quit from the menu until the goodbyes are out', async () => {
    const electron = launch();
    const hal = await joinHal(electron);
    expect(await electron.act('quitFromMenu')).toBe(true);
    expect((await electron.exit()).code).toBe(0);
    await hal.waitFor((state) => state.log.includes('Eve left'));
  });

  it('on Windows plays on while a caption button is held, and says goodbye at a shutdown', async () => {
    const electron = launch({ env: { FAKE_ELECTRON_PLATFORM: 'win32' } });
    const hal = await joinHal(electron);
    expect([await electron.act('holdCaptionButton'), await electron.act('openTitleBarMenu')]).toEqual([true, false]);
    await electron.act('shutDown');
    expect(await electron.exit()).toEqual({ code: 0, signal: null });
    await hal.waitFor((state) => state.log.includes('Eve left'));
  });

  it('after an uncaught error leaves properly, logs it, names the log and exits', async () => {
    const profile = temporaryFolder();
    const electron = launch({ profile });
    const hal = await joinHal(electron);
    await electron.act('throwUncaught', 'the bat broke');
    expect((await electron.exit()).code).toBe(1);
    const log = join(profile, 'logs', 'crash.log');
    const words = `Moonshot Derby had to stop: the bat broke\nIf you report this, please include the log at ${log}`;
    expect(electron.argsOf('dialog.showErrorBox')).toEqual([['Moonshot Derby', words]]);
    expect(readFileSync(log, 'utf8')).toMatch(/Error: the bat broke\n +at /);
    await hal.waitFor((state) => state.log.includes('Eve left'));
  });

  it('loads a page again that stays hung', async () => {
    const electron = launch();
    await electron.called('window.loadURL');
    await electron.act('hangPage');
    expect(electron.argsOf('webContents.forcefullyCrashRenderer')).toEqual([]);
    await electron.called('webContents.reload');
  });

  it('starts with a file in the place of Chromium’s folder', async () => {
    const profile = temporaryFolder();
    writeFileSync(join(profile, 'electron'), 'not a folder');
    const electron = launch({ profile });
    await electron.called('window.loadURL');
    expect(electron.argsOf('app.setPath')).toEqual([]);
  });

  it('gives up, in words, on a page that keeps crashing and on an unusable profile', async () => {
    const file = join(temporaryFolder(), 'a-file');
    writeFileSync(file, '');
    const [crashing, homeless] = [launch(), launch({ profile: file })];
    await crashing.called('window.loadURL');
    for (let crash = 0; crash <= MAX_RELOADS; crash++) await crashing.act('crashPage');
    expect([(await crashing.exit()).code, (await homeless.exit()).code]).toEqual([1, 1]);
    expect(crashing.argsOf('dialog.showErrorBox')[0][1]).toContain('keeps stopping (crashed)');
    expect(homeless.argsOf('dialog.showErrorBox')[0][1]).toContain(file);
  });
});

describe.skipIf(whyUnavailable())('the overlay’s switches', () => {
  it('are set where Steam has preloaded its overlay, unless it is unwanted or the last start crashed', async () => {
    const steam = await startPracticeSteam();
    onTestFinished(steam.stop);
    const { id, env } = steam.account('Eve');
    // The loader warns that there is no such library, and carries on.
    const fromSteam = { ...env, LD_PRELOAD: 'gameoverlayrenderer.so', XDG_SESSION_TYPE: 'x11' };
    const profile = temporaryFolder();
    async function startsWithThem(args = []) {
      const electron = launch({ profile, args, env: fromSteam });
      await electron.called('window.loadURL');
      await electron.act('closeWindow');
      await electron.exit();
      return electron.argsOf('app.commandLine.appendSwitch').flat().includes('in-process-gpu');
    }
    expect([await startsWithThem(), await startsWithThem(), await startsWithThem(['--no-overlay'])]).toEqual([
      true,
      true,
      false,
    ]);
    steam.setSteamRunning(id, false);
    expect(await startsWithThem()).toBe(false);
    steam.setSteamRunning(id, true);

    const badDriver = { profile, env: { ...fromSteam, FAKE_ELECTRON_BAD_DRIVER: '1' } };
    expect((await launch(badDriver).exit()).signal).toBe('SIGKILL');
    const next = launch(badDriver);
    await next.called('window.loadURL');
    await next.until('the reason', () => next.stderr.includes('the overlay is off for 7 days'));
  });
});

describe('a packaged release', () => {
  const APP_ID = 2_468_100;
  const LOCK = ['app.requestSingleInstanceLock', { lobby: null }];
  const stepsOf = ({ calls }: FakeElectron) =>
    calls.filter(({ call }) => /^steam|Lock$/.test(call)).map(({ call, args }) => [call, ...args]);

  it('started outside Steam, leaves the launch to Steam and takes no lock', async () => {
    const electron = launch({ release: { appId: APP_ID, startedBySteam: false } });
    expect((await electron.exit()).code).toBe(0);
    expect(stepsOf(electron)).toEqual([['steam.restartAppIfNecessary', APP_ID]]);
  });

  it('started by Steam, makes the check, then takes the lock, then starts Steam', async () => {
    const electron = launch({ release: { appId: APP_ID, startedBySteam: true } });
    await electron.called('window.loadURL');
    expect(stepsOf(electron)).toEqual([['steam.restartAppIfNecessary', APP_ID], LOCK, ['steam.init', APP_ID]]);
  });

  it('under --no-steam neither relaunches nor loads Steam’s library', async () => {
    const electron = launch({ release: { appId: APP_ID, startedBySteam: false }, args: ['--no-steam'] });
    await electron.called('window.loadURL');
    expect(stepsOf(electron)).toEqual([LOCK]);
  });

  it('for app 480 never relaunches, and starts Steam as 480', async () => {
    const electron = launch({ release: { appId: 480, startedBySteam: false } });
    await electron.called('window.loadURL');
    expect(stepsOf(electron)).toEqual([LOCK, ['steam.init', 480]]);
  });

  it('under --self-test examines Steam in a copy of itself, asks its page, and reports a window that is closed', async () => {
    const profile = temporaryFolder();
    const electron = launch({ profile, release: { appId: APP_ID, startedBySteam: false }, args: ['--self-test'] });
    vi.stubGlobal('window', await electron.loadPage());
    const { selfTest } = await connect(() => expect.unreachable());
    selfTest.subscribe(({ prompt }) => {
      if (prompt?.measure === 'window') selfTest.answer(prompt.serial, { width: 1280, height: 800, visible: true });
    });
    await electron.until('the window’s check', () => electron.lines.find((line) => line.includes('Window: Open')));
    await electron.act('closeWindow');
    expect((await electron.exit()).code).toBe(1);
    expect(stepsOf(electron)).toEqual([LOCK, ['steam.init', APP_ID]]);
    const report = readFileSync(join(profile, 'self-test-report.txt'), 'utf8');
    for (const words of [
      `ok    Steam: App id ${APP_ID}`,
      'FAIL  Steam: Steam could not be reached',
      'FAIL  Bridge: The self-test stopped',
    ])
      expect(report).toContain(words);
    expect(readdirSync(profile).sort()).toEqual(['electron', 'self-test', 'self-test-report.txt']);
  });

  it('names a damaged steam.json', async () => {
    const electron = launch({ release: { appId: 'soon', startedBySteam: true } });
    expect((await electron.exit()).code).toBe(1);
    expect(electron.argsOf('dialog.showErrorBox')[0][1]).toMatch(/steam\.json is damaged.*appId/);
  });
});

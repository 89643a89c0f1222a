import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import { hosting, inRun, OFFLINE } from '../../../tests/processes/support/scripted-app';
import * as policy from './policy';

it('opens a sandboxed, isolated window that is never throttled', () => {
  expect(
    policy.windowOptions({ preloadFile: '/game/preload.cjs', iconFile: '' }, { dev: false, handheld: false })
      .webPreferences,
  ).toMatchObject({
    preload: '/game/preload.cjs',
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    backgroundThrottling: false,
    devTools: false,
  });
});

it.each([
  'file:///index.html',
  'other://game/',
  'moonshot://game.evil/',
  'moonshot://game@evil/',
  'moonshot://game:1/',
  '',
])('does not take "%s" for our page', (url) =>
  expect([policy.pathOfPageUrl(url), policy.mayNavigate(url, true)]).toEqual([null, false]),
);

it('lets only the top frame navigate, and only to the page itself', () => {
  expect(policy.mayNavigate(`${policy.PAGE_URL}?quality=low`, true)).toBe(true);
  expect(policy.mayNavigate(policy.PAGE_URL, false)).toBe(false);
  expect(policy.mayNavigate(`${policy.PAGE_URL}assets/a.svg`, true)).toBe(false);
  fc.assert(fc.property(fc.oneof(fc.webUrl(), fc.string()), (url) => !policy.mayNavigate(url, true)));
});

it('hears only our window’s top frame, while it shows our page', () => {
  const contents = { mainFrame: { origin: 'moonshot://game' } };
  const heard = (sender, senderFrame) => policy.isOurPage({ sender, senderFrame }, contents);
  expect(heard(contents, contents.mainFrame)).toBe(true);
  expect([
    heard({}, contents.mainFrame),
    heard(contents, null),
    heard(contents, { ...contents.mainFrame }),
  ]).not.toContain(true);
  contents.mainFrame.origin = 'null';
  expect(heard(contents, contents.mainFrame)).toBe(false);
});

it('takes a lobby from a second instance as text or not at all', () => {
  for (const lobby of ['109775241', '', null]) expect(policy.lobbyHandedOver(policy.handOver(lobby))).toBe(lobby);
  expect(policy.lobbyHandedOver({ lobby: '9'.repeat(100_000) })).toHaveLength(MAX_TEXT_LENGTH);
  fc.assert(
    fc.property(fc.anything(), (lobby) => {
      expect(policy.lobbyHandedOver({ lobby })).toBe(typeof lobby === 'string' ? lobby : null);
      expect(policy.lobbyHandedOver(lobby)).toBeNull();
    }),
  );
});

it('reloads a dead page a few times a minute, and never one that was tampered with', () => {
  const mayReload = policy.createReloadRule();
  const timesMs = [0, 1, 2, 3, policy.RELOAD_WINDOW_MS];
  expect(timesMs.map((nowMs) => mayReload('crashed', nowMs))).toEqual([true, true, true, false, true]);
  expect(policy.createReloadRule()('integrity-failure', 0)).toBe(false);
});

it('does not call an overtaken load a failure', () => {
  expect([policy.isLoadFailure(-3, true), policy.isLoadFailure(-6, false), policy.isLoadFailure(-6, true)]).toEqual([
    false,
    false,
    true,
  ]);
});

it('keeps the display awake in a run only', () => {
  expect([OFFLINE, hosting(), inRun(1)].map(policy.keepsDisplayAwake)).toEqual([false, false, true]);
});

it('keeps the app awake whenever the player is not offline', () => {
  const states = [OFFLINE, { ...OFFLINE, status: 'connecting' }, hosting(), inRun(1)];
  expect(states.map(policy.keepsAppAwake)).toEqual([false, true, true, true]);
});

it('has keys for full screen, and for the developer tools under --dev', () => {
  const press = (key: string, changes = {}, dev = false) =>
    policy.shortcutFor({ type: 'keyDown', key, alt: false, isAutoRepeat: false, ...changes }, dev);
  expect([press('F11'), press('Enter', { alt: true }), press('F12', {}, true)]).toEqual([
    'fullscreen',
    'fullscreen',
    'devtools',
  ]);
  expect([press('Enter'), press('F12'), press('F11', { type: 'keyUp' }), press('F11', { isAutoRepeat: true })]).toEqual(
    Array(4).fill(null),
  );
});

it('has a menu on macOS alone', () => {
  expect(policy.menuRoles('darwin')).toContain('editMenu');
  expect([policy.menuRoles('win32'), policy.menuRoles('linux')]).toEqual([[], []]);
});

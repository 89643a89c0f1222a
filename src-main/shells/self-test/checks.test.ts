import { beforeEach, describe, expect, test, vi } from 'vitest';
import { ok } from '@shared/core/result';
import { message } from '@shared/text/message';
import { addFinding, runChecks } from './checks';
import { PageChannel, RELOAD_MS } from './page-channel';
import { Report } from './report';

beforeEach(() => void vi.useFakeTimers());

const PICTURE = { colours: 300, framesPerSecond: 60, pictures: 180, software: false };
/** A Windows machine and a tester, both in order. A measurement of `undefined` is never answered. */
const HEALTHY = {
  window: { width: 1280, height: 800, visible: true },
  bridge: { sent: 9, answered: 9, medianMs: 1 },
  clock: { stepMs: 0.1 },
  sound: { state: 'running', latencyMs: 20 },
  pads: { standard: 1, other: 0 },
  picture: PICTURE,
  facts: { browser: 'Chrome', window: '1280×800', gpu: 'GPU', tier: 'high', pads: [] },
  choices: {},
  timerGapsMs: [15.6, 15.6, 16],
  overlay: 'on',
  hookedAfterMs: 6000,
  hasSteamKeyboard: false,
  noticesOverlay: true,
  runStarts: true,
  steamProblem: null,
  afterHosting: { status: 'hosting', table: { seats: [{ pingMs: null }, { pingMs: 42 }] } },
  guided: true,
};

function startChecks(changes = {}) {
  const machine = { ...HEALTHY, ...changes };
  const startMs = Date.now();
  const listeners = new Set();
  let state = { status: 'offline', table: null, notice: null, steamProblem: machine.steamProblem };
  const app = {
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    async request(name) {
      const renderState = { framesPerSecond: 60, predicted: { phase: 'pitch' } };
      if (name === 'playSolo' && machine.runStarts)
        listeners.forEach((listener) => listener({ type: 'renderState', renderState }));
      if (name === 'host') state = { ...state, ...machine.afterHosting };
      return ok(name === 'diagnosticReport' ? 'The diagnostic report' : state);
    },
  };
  const page = new PageChannel(() => expect.unreachable());
  page.attach(({ prompt }) => {
    if (prompt?.question === 'overlay' && machine.noticesOverlay)
      listeners.forEach((listener) => listener({ type: 'overlay', open: true }));
    const answer = prompt && (prompt.measure ? machine[prompt.measure] : (machine.choices[prompt.question] ?? 'yes'));
    if (prompt && answer !== undefined && answer !== 'waits') setTimeout(() => page.receive(prompt.serial, answer));
  });
  const report = new Report('Heading', () => undefined);
  const probes = {
    ...machine,
    app,
    page,
    isOverlayHooked: () => Date.now() - startMs >= machine.hookedAfterMs,
    recordTimerGaps: () => () => machine.timerGapsMs,
  };
  void runChecks(probes, report, machine.guided);
  return report;
}

async function finished(changes) {
  const report = startChecks(changes);
  await vi.runAllTimersAsync();
  return report;
}

const linesOf = (report, verdict) => report.text.split('\n').filter((line) => line.startsWith(verdict));

describe('the self-test', () => {
  test('passes every check on a machine that is in order', async () => {
    const report = await finished();
    expect(
      linesOf(report, 'ok')
        .map((line) => /ok +(.*?):/.exec(line)[1])
        .join(),
    ).toBe('Window,Bridge,Timers,Sound,Pads,Picture,Overlay,Sound,Pads,Overlay,Title bar,Invite');
    expect(report.text).toMatch(/^Heading\n\nNothing failed\.\n.*ping of 42 ms\n\nThe diagnostic report\n$/s);
  });

  test.each([
    [{ window: undefined }, 'Window: No page answered in 60 s'],
    [{ window: { ...HEALTHY.window, visible: false } }, 'Window: The page loaded, but cannot be seen'],
    [{ bridge: { sent: 9, answered: 7, medianMs: 1 } }, 'Bridge: Only 7 of 9'],
    [{ bridge: undefined }, 'Bridge: The page could not measure this, or did not answer'],
    [{ bridge: 'nonsense' }, 'Bridge: The page could not measure'],
    [{ timerGapsMs: [100, 100, 4] }, 'Timers: A fast timer ticks only every 100 ms'],
    [{ clock: { stepMs: 16.7 } }, 'Timers: The page’s clock steps by 16.7 ms'],
    [{ sound: { state: 'stopped', latencyMs: 0 } }, 'Sound: The output does not start'],
    [{ pads: null }, 'Pads: The page could not measure'],
    [{ runStarts: false }, 'Picture: A solo run did not start'],
    [{ picture: undefined }, 'Picture: The page draws no frames'],
    [{ picture: { ...PICTURE, colours: 1 } }, 'Picture: The canvas is blank'],
    [{ picture: { ...PICTURE, pictures: 0 } }, 'Picture: No picture of the run reached the page'],
    [{ picture: { ...PICTURE, framesPerSecond: 12 } }, 'Picture: A run is drawn at only 12 frames'],
    [{ hookedAfterMs: Infinity }, 'Overlay: Electron was prepared for it, but Steam did not attach it'],
    [{ overlay: 'crashed' }, 'Overlay: Off, because a recent start crashed'],
    [{ choices: { sound: 'no' } }, 'Sound: The tester heard nothing'],
    [{ choices: { pads: 'no' } }, 'Pads: The tester’s press did not arrive'],
    [{ choices: { overlay: 'no' } }, 'Overlay: The tester could not open'],
    [{ noticesOverlay: false }, 'Overlay: It opened, but the game could not tell'],
    [{ hasSteamKeyboard: true, choices: { keyboard: 'no' } }, 'Steam’s keyboard: The tester could not type'],
    [{ timerGapsMs: [4, 3000, 4] }, 'Title bar: While the window was held'],
    [{ afterHosting: {}, choices: { inviteMissed: 'no' } }, 'Invite: The tester’s friend could not join'],
    [{ afterHosting: { notice: message('notice.closed') } }, 'Invite: The lobby ended'],
  ])('with %j fails only in "%s"', async (fault, words) => {
    const report = await finished(fault);
    expect([report.failures, ...linesOf(report, 'FAIL')]).toEqual([1, expect.stringContaining(`FAIL  ${words}`)]);
  });

  const skips = Object.fromEntries(['sound', 'pads', 'overlay', 'titleBar', 'invite'].map((name) => [name, 'skip']));
  test.each([
    [{ choices: skips }, 'Nothing failed, and 5 were skipped'],
    [{ guided: false, choices: { sound: 'waits' } }, 'Nothing failed, and 5 were skipped'],
    [{ steamProblem: message('steam.turnedOff') }, 'skip  Overlay: This needs Steam'],
    [{ sound: { state: 'blocked', latencyMs: 0 } }, 'skip  Sound: The browser allows no sound'],
    [{ pads: { standard: 0, other: 0 } }, 'note  Pads: None is seen'],
    [{ pads: { standard: 0, other: 1 } }, 'note  Pads: A pad is plugged in without the standard layout'],
    [{ picture: { ...PICTURE, software: true, framesPerSecond: 12 } }, 'note  Picture: There is no usable GPU'],
    [{ overlay: 'wayland', hookedAfterMs: Infinity }, 'note  Overlay: Off, because it cannot draw on Wayland'],
  ])('with %j does not fail, and says "%s"', async (changes, words) => {
    const report = await finished(changes);
    expect([report.failures, report.text]).toEqual([0, expect.stringContaining(words)]);
  });

  test('that is quit fails in an automatic check, and skips a guided one', async () => {
    const [early, late] = [startChecks({ bridge: undefined }), startChecks({ choices: { pads: 'waits' } })];
    await vi.advanceTimersByTimeAsync(10_000);
    expect(linesOf(late, 'FAIL')).toEqual(['FAIL  Pads: The self-test stopped during this check']);
    for (const report of [early, late]) report.quit();
    expect(linesOf(early, 'FAIL')).toEqual(['FAIL  Bridge: The self-test stopped during this check']);
    expect([late.failures, ...linesOf(late, 'skip')]).toEqual([0, 'skip  Pads: The tester quit here']);
  });

  test('names no person, path or address, and keeps an error’s technical terms', () => {
    const report = new Report('Heading', () => undefined);
    const detail = 'ENOENT: /home/EMMA/libsteam_api.so at 192.168.1.7 for 76561198000000001';
    addFinding(report, { type: 'ok', text: message('doctor.steam', { name: 'EMMA' }) });
    addFinding(report, { type: 'ok', text: message('doctor.appId', { appId: '480', source: '/home/EMMA/id.txt' }) });
    addFinding(report, {
      type: 'failed',
      problem: message('doctor.noAddon', { detail }),
      mend: message('doctor.noAddon.mend'),
    });
    expect(report.text).not.toMatch(/EMMA|home|192|7656/);
    expect(report.text).toContain('FAIL  Steam: The Steam addon did not load: ENOENT. To mend it: Install');
    expect(report.text).toContain('App id 480');
  });
});

test('a page that is loaded again gets the open question, a stale answer is ignored, and a closed page ends the test', async () => {
  const [gone, shown] = [vi.fn(), vi.fn()];
  const page = new PageChannel(gone);
  const asked = page.ask('sound');
  page.attach(() => undefined)();
  const detach = page.attach(shown);
  const { serial, question } = shown.mock.lastCall[0].prompt;
  page.receive(serial - 1, 'no');
  page.receive(serial, 'yes');
  await vi.advanceTimersByTimeAsync(RELOAD_MS);
  expect([question, await asked, gone.mock.calls]).toEqual(['sound', 'yes', []]);
  detach();
  await vi.advanceTimersByTimeAsync(RELOAD_MS);
  expect(gone).toHaveBeenCalledOnce();
});

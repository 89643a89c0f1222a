import { expect, test } from 'vitest';
import { MAX_TEXT_LENGTH } from '@shared/bridge/contract';
import { DEFAULT_PREFERENCES } from '@shared/bridge/preferences';
import { CATALOGUE, message } from '@shared/text/message';
import { diagnosticReport } from './diagnostic-report';

const SECRETS = {
  identityKey: '9f2c41d07be35a18c6f0e2d94b7a1c53',
  tableSecret: '281474976710001',
  code: 'B4ZT-9WNE',
  lobbyId: '109775241047912993',
  steamId: '76561198000000001',
  address: '192.168.1.57',
  hostName: 'ravenclaw.example',
  home: '/home/ERICA',
  windowsHome: 'C:\\Users\\ERICA',
  otherPlayer: 'Zebedee',
};
const EVERYTHING = Object.values(SECRETS).join(' ');

function reportOf(messages, changes = {}) {
  const seats = [{ id: SECRETS.steamId, name: SECRETS.otherPlayer, pingMs: 31 }];
  const table = { name: SECRETS.otherPlayer, code: SECRETS.code, host: SECRETS.steamId, seats, watchers: [] };
  const pad = { id: 'Zebedee’s pad (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)', mapping: 'standard' };
  return diagnosticReport({
    state: {
      ...{ version: '1.2.3', backend: 'steam', status: 'joined', me: SECRETS.steamId, dropped: 4, desyncs: 0 },
      ...{ table, steamProblem: null, replayPath: SECRETS.home, preferences: DEFAULT_PREFERENCES, ...changes },
    },
    system: 'linux 6.1 x64',
    steam: { appId: 1234560, mode: 'deck' },
    steamPads: 1,
    log: messages.map((each) => ({ message: each })),
    page: { browser: 'Chrome/140', window: '1280×800 @1', gpu: 'Van Gogh', tier: 'high', pads: [pad] },
  });
}

function expectNoSecrets(report: string) {
  expect([...Object.values(SECRETS), 'ERICA'].filter((secret) => report.includes(secret))).toEqual([]);
}

test('it tells what a maintainer needs', () => {
  const report = reportOf([
    message('log.refusedVersion', {
      name: 'Zebedee',
      reason: message('refusal.version', { host: '1.2.3', you: 'Zebedee' }),
    }),
    message('log.dialFailed', { address: SECRETS.address, detail: `connect ECONNREFUSED ${SECRETS.address}:7777` }),
    message('log.portTaken', { port: 7777, used: 7778 }),
    message('log.runStarted', { number: 2, seed: 4242 }),
  ]);
  for (const fact of ['1.2.3', 'linux 6.1', 'app 1234560, on a Deck', 'Van Gogh', '054c:0ce6', '[31]', '4 dropped'])
    expect(report).toContain(fact);
  expect(report.split('\n').slice(-4)).toEqual([
    'Refused …: different game version (host 1.2.3, you …)',
    'No answer from …: no game is open there',
    'Port … is taken; using …',
    'Run 2 started, seed 4242',
  ]);
  expectNoSecrets(report);
});

test('no secret gets through any value of any message that the app logs', () => {
  const logged = Object.entries(CATALOGUE).filter(([code]) => /^(log|notice|refusal|steam|code|file)\./.test(code));
  expect(logged.length).toBeGreaterThan(50);
  for (const [code, pattern] of logged) {
    const values = Object.fromEntries([...pattern.matchAll(/\{(\w+)/g)].map(([, name]) => [name, EVERYTHING]));
    const line = message(code, values);
    expectNoSecrets(reportOf([line, message('notice.refused', { reason: line })], { steamProblem: line }));
  }
  expectNoSecrets(reportOf([message('log.joining', { code: Number(SECRETS.tableSecret) })]));
});

test('a long log loses its oldest lines, so that the report can be copied', () => {
  const report = reportOf(Array.from({ length: 300 }, (_, seed) => message('log.runStarted', { number: 1, seed })));
  expect(report.length).toBeLessThanOrEqual(MAX_TEXT_LENGTH);
  expect(report).toMatch(/^Moonshot Derby 1\.2\.3.*seed 299$/s);
});

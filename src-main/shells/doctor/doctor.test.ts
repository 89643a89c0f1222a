// The failures that no test machine and no Practice Steam can be made to show. The rest are in tests/steam.
import { expect, test, vi } from 'vitest';
import { say } from '@shared/text/say';
import { load } from '../../steam/addon';
import { Examination } from './examination';
import { checkPlatform } from './platform';

vi.mock('../../steam/addon', async (original) => ({ ...(await original()), load: vi.fn() }));
vi.mock('./observations', async (original) => ({ ...(await original()), observe: vi.fn() }));
vi.mock('./finding', async (original) => ({
  ...(await original()),
  timeUntil: async (isTrue) => (isTrue() ? 0 : null),
}));

test.each([
  ['linux', 'arm64', '2.36', false, 'Steam support is not built for linux arm64'],
  ['linux', 'x64', '2.31', false, 'The Steam addon needs glibc 2.34, and this system has 2.31'],
  ['linux', 'x64', '2.9', false, 'The Steam addon needs glibc 2.34, and this system has 2.9'],
  ['linux', 'x64', 'none', false, 'The Steam addon needs glibc 2.34, and this system has none'],
  ['linux', 'x64', '2.34', false, 'Platform: linux x64, glibc 2.34'],
  ['win32', 'x64', 'none', false, 'The Steam addon needs VCRUNTIME140.dll, which is not installed'],
  ['win32', 'x64', 'none', true, 'Platform: win32 x64'],
  ['darwin', 'arm64', 'none', false, 'Platform: darwin arm64'],
])('%s %s, glibc %s, runtime %s: %s', (platform, arch, glibc, hasVcRuntime, words) => {
  const checked = checkPlatform({ platform, arch, glibc, hasVcRuntime });
  expect([checked.ok, say(checked.value ?? checked.error.problem)]).toEqual([words.startsWith('Platform'), words]);
});

test.each([
  [0, 'doctor.signedOut'],
  [7, 'doctor.stillIn'],
])('account %i on a Steam that never lets go of a lobby fails with %s', async (accountId, code) => {
  const me = { accountId, steamId64: 7n };
  const lobby = { setData: () => true, getFullData: () => ({ P0: '7' }), getMembers: () => [me], leave: vi.fn() };
  vi.mocked(load).mockReturnValue({
    init: (appId) => ({
      localplayer: { getSteamId: () => me, getName: () => 'Ada' },
      apps: { currentGameLanguage: () => 'english' },
      utils: { getAppId: () => appId },
      matchmaking: { createLobby: async () => lobby },
    }),
  });
  expect((await new Examination('.', vi.fn()).run()).error.problem.code).toBe(code);
});

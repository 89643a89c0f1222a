import { expect, test } from 'vitest';
import { openFlatApi } from '../../steam/flat-api';
import { Pump } from '../../steam/pump';
import { addFinding } from '../self-test/checks';
import { Report } from '../self-test/report';
import { examineFlatApi } from './flat-trials';

const setSize = (_self, _image, width, height) => ((width[0] = height[0] = 64), true);
const LIBRARY = {
  GetFriendRelationship: () => 3,
  GetFriendPersonaName: () => 'Ada',
  GetImageSize: setSize,
  FilterText: () => 0,
};
const bindingWith = ({ actionSet = 1n }) => ({
  localplayer: { getSteamId: () => ({ steamId64: 7n }) },
  utils: { isSteamRunningOnSteamDeck: () => false },
  cloud: { listFiles: () => [{ name: 'save.json', size: 1n }] },
  input: { init: () => undefined, getActionSet: () => actionSet, getControllers: () => [{}] },
});

/** The self-test's failures on a library whose calls all answer 1, but for these. A call that is null is missing. */
async function failuresWith(changes, load = (find) => find) {
  const calls = { ...LIBRARY, ...changes };
  const api = openFlatApi(() =>
    load((symbol, result) => {
      const call = calls[symbol.split('_').at(-1)];
      if (call === null) throw new Error(`Cannot find function '${symbol}' in shared library`);
      return call ?? (() => (result === 'bool' ? true : 1));
    }),
  );
  const report = new Report('', () => undefined);
  report.begin(null);
  await examineFlatApi(
    api,
    {
      binding: bindingWith(changes),
      pump: new Pump(() => undefined, Date.now),
      lobbyId: 9n,
      manifestFile: changes.manifestFile ?? import.meta.filename,
    },
    (type, text) => addFinding(report, { type, text }),
  );
  return report.text.split('\n').filter((line) => line.startsWith('FAIL'));
}

test('a whole library passes', async () => {
  expect(await failuresWith({})).toEqual([]);
});

test('a missing koffi is told once, for every feature', async () => {
  const failures = await failuresWith({}, () => {
    throw new Error("Cannot find module 'koffi'");
  });
  expect(failures).toEqual([expect.stringMatching(/without .*friends, avatars.*: Cannot find module, koffi$/)]);
});

test.each([
  [{ GetHSteamPipe: () => 0 }, 'another copy'],
  [{ SetLobbyOwner: null }, 'without lobbyOwner: SteamAPI_ISteamMatchmaking_SetLobbyOwner'],
  [{ BLoggedOn: () => false }, 'onlineStatus, is not as expected: answered false'],
  [{ GetFriendCount: () => -1 }, 'friends, is not as expected'],
  [{ GetFriendPersonaName: () => '' }, 'friends, is not as expected: a listed friend has no name'],
  [{ GetImageRGBA: () => false }, 'avatars, is not as expected: could not read one of 64 by 64'],
  [{ RequestLobbyData: () => false }, 'lobbyCheck, is not as expected'],
  [{ FileRead: () => 0 }, 'cloud, is not as expected: read 0 of a file’s 1 bytes'],
  [{ ShowFloatingGamepadTextInput: null }, 'without keyboard'],
  [{ FilterText: () => 4 }, 'textFilter, is not as expected: Steam has a filter, and harmless text came back changed'],
  [{ BSendRemotePlayTogetherInvite: null }, 'without remotePlay'],
  [{ FindLeaderboard: () => 0 }, 'leaderboards, is not as expected: its result could not be read'],
  [{ UploadLeaderboardScore: null }, 'without leaderboards'],
  [{ FileShare: () => 0 }, 'sharedFiles, is not as expected: its result could not be read'],
  [{ manifestFile: '/no/such.vdf' }, 'inputManifest, is not as expected: the manifest is missing'],
  [{ actionSet: 0n }, 'taken before init, and taken after it; the actions did not load, with 1 controller'],
  [{ InviteUserToLobby: () => expect.unreachable() }, 'directInvites, is not as expected: the call failed'],
])('a broken %o is named', async (changes, words) => {
  expect(await failuresWith(changes)).toEqual([expect.stringContaining(words)]);
});

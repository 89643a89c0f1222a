import { expect, test } from 'vitest';
import { openFlatApi } from './flat-api';
import { wrapSocial } from './flat-social';

/** A library in which every function returns 1, but for those given. */
function library(functions = {}) {
  return () => (symbol) => {
    if (functions[symbol] === null) throw new Error(`Cannot find function '${symbol}' in shared library`);
    return functions[symbol] ?? (() => 1);
  };
}
const problems = (flat) => Object.entries(flat).flatMap(([feature, { ok, error }]) => (ok ? [] : [[feature, error]]));

test('without koffi every feature is off, with the reason', () => {
  const flat = openFlatApi(() => {
    throw new Error("Cannot find module 'koffi'\nRequire stack: …");
  });
  expect(problems(flat)).toEqual(Object.keys(flat).map((feature) => [feature, "Cannot find module 'koffi'"]));
  expect(Object.values(wrapSocial(flat, 480)).filter(Boolean)).toEqual([]);
});

test('a copy of the library that was never initialised is not used', () => {
  const flat = openFlatApi(library({ SteamAPI_GetHSteamPipe: () => 0 }));
  expect(problems(flat)).toHaveLength(Object.keys(flat).length);
});

test('a missing symbol or interface turns off only what needs it', () => {
  const flat = openFlatApi(library({ SteamAPI_ISteamUtils_GetImageRGBA: null, SteamAPI_SteamUser_v023: () => null }));
  expect(problems(flat)).toEqual([
    ['onlineStatus', 'Steam has no SteamUser_v023'],
    ['avatars', expect.stringContaining('GetImageRGBA')],
  ]);
});

test('only Valve’s “ignored” relationships are blocks', () => {
  const GetFriendRelationship = (_self, user) => Number(user);
  const { friends } = wrapSocial(
    openFlatApi(library({ SteamAPI_ISteamFriends_GetFriendRelationship: GetFriendRelationship })),
    480,
  );
  expect(['0', '1', '2', '3', '4', '5', '6', 'x'].map(friends.relationshipTo).join(' ')).toBe(
    'none none none friend none blocked blocked none',
  );
});

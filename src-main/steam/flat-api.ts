// The calls that steamworks.js lacks, made through koffi on the Steam library that the addon has loaded. The addon keeps
// the callback pump, so a call's result is polled for: see call-results.ts. Without any feature, the game plays on.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type Koffi from 'koffi';
import { attempt, type Result } from '@shared/core/result';

/** koffi gives a 64-bit result as a number when it is small enough. */
type Uint64 = bigint | number;

export interface FlatCalls {
  BLoggedOn: () => boolean;
  IsOverlayEnabled: () => boolean;
  GetFriendCount: (flags: number) => number;
  GetFriendByIndex: (index: number, flags: number) => Uint64;
  GetFriendRelationship: (user: bigint) => number;
  GetFriendPersonaName: (user: bigint) => string | null;
  GetFriendPersonaState: (user: bigint) => number;
  GetFriendGamePlayed: (user: bigint, info: Buffer) => boolean;
  RequestUserInformation: (user: bigint, nameOnly: boolean) => boolean;
  GetMediumFriendAvatar: (user: bigint) => number;
  GetImageSize: (image: number, width: Uint32Array, height: Uint32Array) => boolean;
  GetImageRGBA: (image: number, pixels: Buffer, sizeBytes: number) => boolean;
  SetPlayedWith: (user: bigint) => void;
  InviteUserToLobby: (lobby: bigint, user: bigint) => boolean;
  SetLobbyOwner: (lobby: bigint, user: bigint) => boolean;
  RequestLobbyData: (lobby: bigint) => boolean;
  FileExists: (name: string) => boolean;
  GetFileSize: (name: string) => number;
  FileRead: (name: string, bytes: Buffer, sizeBytes: number) => number;
  FileWrite: (name: string, bytes: Buffer, sizeBytes: number) => boolean;
  ShowFloatingGamepadTextInput: (mode: number, x: number, y: number, width: number, height: number) => boolean;
  SetInputActionManifestFilePath: (absolutePath: string) => boolean;
  InitFilterText: (options: number) => boolean;
  FilterText: (context: number, from: bigint, text: string, filtered: Buffer, sizeBytes: number) => number;
  BSendRemotePlayTogetherInvite: (user: bigint) => boolean;
  IsAPICallCompleted: (call: bigint, failed: Buffer) => boolean;
  GetAPICallResult: (call: bigint, result: Buffer, sizeBytes: number, id: number, failed: Buffer) => boolean;
  RunFrame: (reserved: boolean) => void;
  FindLeaderboard: (name: string) => Uint64;
  FindOrCreateLeaderboard: (name: string, sort: number, display: number) => Uint64;
  UploadLeaderboardScore: (board: bigint, method: number, score: number, details: Buffer, count: number) => Uint64;
  DownloadLeaderboardEntries: (board: bigint, request: number, first: number, last: number) => Uint64;
  GetDownloadedLeaderboardEntry: (
    entries: bigint,
    index: number,
    entry: Buffer,
    details: Buffer,
    most: number,
  ) => boolean;
  AttachLeaderboardUGC: (board: bigint, file: bigint) => Uint64;
  FileWriteAsync: (name: string, bytes: Uint8Array, sizeBytes: number) => Uint64;
  FileShare: (name: string) => Uint64;
  UGCDownload: (file: bigint, priority: number) => Uint64;
  UGCRead: (file: bigint, bytes: Buffer, sizeBytes: number, offset: number, action: number) => number;
}

/** The versions in Steamworks SDK 1.60, which steamworks.js 0.4.0 ships. */
const ACCESSORS = {
  ISteamUser: 'SteamUser_v023',
  ISteamFriends: 'SteamFriends_v017',
  ISteamUtils: 'SteamUtils_v010',
  ISteamMatchmaking: 'SteamMatchmaking_v009',
  ISteamRemoteStorage: 'SteamRemoteStorage_v016',
  ISteamInput: 'SteamInput_v006',
  ISteamRemotePlay: 'SteamRemotePlay_v002',
  ISteamUserStats: 'SteamUserStats_v012',
};

/** The parameters leave out the first, which is always the interface's pointer. */
const SIGNATURES: Record<keyof FlatCalls, [owner: keyof typeof ACCESSORS, result: string, ...parameters: string[]]> = {
  BLoggedOn: ['ISteamUser', 'bool'],
  IsOverlayEnabled: ['ISteamUtils', 'bool'],
  GetFriendCount: ['ISteamFriends', 'int', 'int'],
  GetFriendByIndex: ['ISteamFriends', 'uint64', 'int', 'int'],
  GetFriendRelationship: ['ISteamFriends', 'int', 'uint64'],
  GetFriendPersonaName: ['ISteamFriends', 'str', 'uint64'],
  GetFriendPersonaState: ['ISteamFriends', 'int', 'uint64'],
  GetFriendGamePlayed: ['ISteamFriends', 'bool', 'uint64', 'void *'],
  RequestUserInformation: ['ISteamFriends', 'bool', 'uint64', 'bool'],
  GetMediumFriendAvatar: ['ISteamFriends', 'int', 'uint64'],
  GetImageSize: ['ISteamUtils', 'bool', 'int', 'void *', 'void *'],
  GetImageRGBA: ['ISteamUtils', 'bool', 'int', 'void *', 'int'],
  SetPlayedWith: ['ISteamFriends', 'void', 'uint64'],
  InviteUserToLobby: ['ISteamMatchmaking', 'bool', 'uint64', 'uint64'],
  SetLobbyOwner: ['ISteamMatchmaking', 'bool', 'uint64', 'uint64'],
  RequestLobbyData: ['ISteamMatchmaking', 'bool', 'uint64'],
  FileExists: ['ISteamRemoteStorage', 'bool', 'str'],
  GetFileSize: ['ISteamRemoteStorage', 'int', 'str'],
  FileRead: ['ISteamRemoteStorage', 'int', 'str', 'void *', 'int'],
  FileWrite: ['ISteamRemoteStorage', 'bool', 'str', 'void *', 'int'],
  ShowFloatingGamepadTextInput: ['ISteamUtils', 'bool', 'int', 'int', 'int', 'int', 'int'],
  SetInputActionManifestFilePath: ['ISteamInput', 'bool', 'str'],
  InitFilterText: ['ISteamUtils', 'bool', 'uint32'],
  FilterText: ['ISteamUtils', 'int', 'int', 'uint64', 'str', 'void *', 'uint32'],
  BSendRemotePlayTogetherInvite: ['ISteamRemotePlay', 'bool', 'uint64'],
  IsAPICallCompleted: ['ISteamUtils', 'bool', 'uint64', 'void *'],
  GetAPICallResult: ['ISteamUtils', 'bool', 'uint64', 'void *', 'int', 'int', 'void *'],
  RunFrame: ['ISteamInput', 'void', 'bool'],
  FindLeaderboard: ['ISteamUserStats', 'uint64', 'str'],
  FindOrCreateLeaderboard: ['ISteamUserStats', 'uint64', 'str', 'int', 'int'],
  UploadLeaderboardScore: ['ISteamUserStats', 'uint64', 'uint64', 'int', 'int', 'void *', 'int'],
  DownloadLeaderboardEntries: ['ISteamUserStats', 'uint64', 'uint64', 'int', 'int', 'int'],
  GetDownloadedLeaderboardEntry: ['ISteamUserStats', 'bool', 'uint64', 'int', 'void *', 'void *', 'int'],
  AttachLeaderboardUGC: ['ISteamUserStats', 'uint64', 'uint64', 'uint64'],
  FileWriteAsync: ['ISteamRemoteStorage', 'uint64', 'str', 'void *', 'uint32'],
  FileShare: ['ISteamRemoteStorage', 'uint64', 'str'],
  UGCDownload: ['ISteamRemoteStorage', 'uint64', 'uint64', 'uint32'],
  UGCRead: ['ISteamRemoteStorage', 'int', 'uint64', 'void *', 'int', 'uint32', 'int'],
};

/** A feature is on only if all of its calls are there. */
const FEATURES = {
  onlineStatus: ['BLoggedOn'],
  overlayStatus: ['IsOverlayEnabled'],
  friends: [
    'GetFriendCount',
    'GetFriendByIndex',
    'GetFriendRelationship',
    'GetFriendPersonaName',
    'GetFriendPersonaState',
    'GetFriendGamePlayed',
    'RequestUserInformation',
  ],
  avatars: ['RequestUserInformation', 'GetMediumFriendAvatar', 'GetImageSize', 'GetImageRGBA'],
  playedWith: ['SetPlayedWith'],
  directInvites: ['InviteUserToLobby'],
  lobbyOwner: ['SetLobbyOwner'],
  lobbyCheck: ['RequestLobbyData'],
  cloud: ['FileExists', 'GetFileSize', 'FileRead', 'FileWrite'],
  keyboard: ['ShowFloatingGamepadTextInput'],
  inputManifest: ['SetInputActionManifestFilePath'],
  textFilter: ['InitFilterText', 'FilterText'],
  remotePlay: ['BSendRemotePlayTogetherInvite'],
  leaderboards: [
    'IsAPICallCompleted',
    'GetAPICallResult',
    'RunFrame',
    'FindLeaderboard',
    'FindOrCreateLeaderboard',
    'UploadLeaderboardScore',
    'DownloadLeaderboardEntries',
    'GetDownloadedLeaderboardEntry',
  ],
  sharedFiles: [
    'IsAPICallCompleted',
    'GetAPICallResult',
    'FileWriteAsync',
    'FileShare',
    'AttachLeaderboardUGC',
    'UGCDownload',
    'UGCRead',
  ],
} as const satisfies Record<string, readonly (keyof FlatCalls)[]>;

export type FlatFeature = keyof typeof FEATURES;
export type CallsOf<Feature extends FlatFeature> = Pick<FlatCalls, (typeof FEATURES)[Feature][number]>;
/** Each feature's calls, or why it is off. */
export type FlatApi = { [Feature in FlatFeature]: Result<CallsOf<Feature>, string> };

/** Finds a function in Steam's library, or throws. */
export type FindFunction = (symbol: string, result: string, parameters: string[]) => (...args: unknown[]) => unknown;

/** A bare name gives the copy that the addon has loaded. On macOS the library's install name is relative, so it would not. */
function libraryName(require: NodeJS.Require): string {
  if (process.platform === 'win32') return 'steam_api64.dll';
  if (process.platform !== 'darwin') return 'libsteam_api.so';
  const folder = dirname(require.resolve('steamworks.js')).replace(/\bapp\.asar\b/, 'app.asar.unpacked');
  return join(folder, 'dist', 'osx', 'libsteam_api.dylib');
}

/** Null stands for the process's global symbols. It throws without koffi or that library. */
export function loadNativeLibrary(name: string | null): FindFunction {
  const library = (createRequire(import.meta.url)('koffi') as typeof Koffi).load(name);
  return (symbol, result, parameters) => library.func(symbol, result, parameters);
}

function loadLibrary(): FindFunction {
  return loadNativeLibrary(libraryName(createRequire(import.meta.url)));
}

function bind(find: FindFunction, name: keyof FlatCalls): unknown {
  const [owner, result, ...parameters] = SIGNATURES[name];
  const self = find(`SteamAPI_${ACCESSORS[owner]}`, 'void *', [])();
  if (!self) throw new Error(`Steam has no ${ACCESSORS[owner]}`);
  return find(`SteamAPI_${owner}_${name}`, result, ['void *', ...parameters]).bind(null, self);
}

/** Call it once the addon's `init` has succeeded. It never throws. */
export function openFlatApi(load: () => FindFunction = loadLibrary): FlatApi {
  const library = attempt(() => {
    const find = load();
    // A second copy of the library has not been initialised, and its calls would crash.
    if (find('SteamAPI_GetHSteamPipe', 'int', [])() === 0) throw new Error('koffi loaded another copy of the library');
    return find;
  });
  const features = Object.entries(FEATURES).map(([feature, names]) => [
    feature,
    library.ok ? attempt(() => Object.fromEntries(names.map((name) => [name, bind(library.value, name)]))) : library,
  ]);
  return Object.fromEntries(features) as FlatApi;
}

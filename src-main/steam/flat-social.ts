import type { Avatar, Friend } from '@shared/bridge/friends';
import type { PlayerId } from '@shared/bridge/view';
import type { Result } from '@shared/core/result';
import type { CallsOf, FlatApi } from './flat-api';
import type { FriendStatus, SteamFriends, SteamSocial } from './social';

/** `k_EFriendFlagImmediate`: ordinary friends. */
export const FRIENDS_FLAG = 4;
/** By `EFriendRelationship`. Valve calls blocking "ignored"; its "blocked" (1) is only a dismissed friend request. */
const RELATIONSHIPS: Partial<Record<number, 'friend' | 'blocked'>> = { 3: 'friend', 5: 'blocked', 6: 'blocked' };
/** By `EPersonaState`. The rest are kinds of online. */
const STATES: Partial<Record<number, Friend['state']>> = { 0: 'offline', 2: 'busy', 3: 'away', 4: 'away' };
const UNKNOWN_NAMES = ['', '[unknown]'];
/** `FriendGameInfo_t` has this layout on every system. The game id holds the app id in its low 24 bits. */
export const GAME_INFO = { sizeBytes: 24, appIdBytes: 3, lobbyOffset: 16 };
export const MAX_AVATAR_PIXELS = 184;
/** `k_ETextFilteringContextChat`. */
const CHAT_CONTEXT = 2;
/** Steam's mask for one letter may be a character of several bytes. */
const MAX_MASK_BYTES = 4;

/** Ids in a roster come from another player, and one that is no number would make `BigInt` throw. */
export function isSteamId(id: string): boolean {
  return /^\d{1,19}$/.test(id);
}

function userOf(id: PlayerId): bigint {
  return isSteamId(id) ? BigInt(id) : 0n;
}

function statusOf(calls: CallsOf<'friends'>, appId: number, user: bigint): FriendStatus {
  const state = STATES[calls.GetFriendPersonaState(user)] ?? 'online';
  const info = Buffer.alloc(GAME_INFO.sizeBytes);
  if (state === 'offline' || !calls.GetFriendGamePlayed(user, info)) return { state, lobbyId: null };
  if (info.readUIntLE(0, GAME_INFO.appIdBytes) !== appId) return { state: 'inOtherGame', lobbyId: null };
  const lobby = info.readBigUInt64LE(GAME_INFO.lobbyOffset);
  return { state: 'inGame', lobbyId: lobby === 0n ? null : lobby.toString() };
}

function wrapFriends(calls: CallsOf<'friends'>, appId: number): SteamFriends {
  return {
    count: () => Math.max(0, calls.GetFriendCount(FRIENDS_FLAG)),
    idAt: (index) => calls.GetFriendByIndex(index, FRIENDS_FLAG).toString(),
    statusOf: (id) => statusOf(calls, appId, userOf(id)),
    nameOf: (id) => {
      const name = calls.GetFriendPersonaName(userOf(id)) ?? '';
      if (!UNKNOWN_NAMES.includes(name)) return name;
      calls.RequestUserInformation(userOf(id), true);
      return null;
    },
    relationshipTo: (id) => RELATIONSHIPS[calls.GetFriendRelationship(userOf(id))] ?? 'none',
  };
}

function avatarOf(calls: CallsOf<'avatars'>, user: bigint): Avatar | null {
  const image = calls.GetMediumFriendAvatar(user);
  if (image <= 0) {
    calls.RequestUserInformation(user, false);
    return null;
  }
  const size = new Uint32Array(2);
  if (!calls.GetImageSize(image, size.subarray(0, 1), size.subarray(1))) return null;
  const [width = 0, height = 0] = size;
  if (width * height === 0 || Math.max(width, height) > MAX_AVATAR_PIXELS) return null;
  const pixels = Buffer.alloc(width * height * 4);
  return calls.GetImageRGBA(image, pixels, pixels.length) ? { width, height, rgba: pixels.toString('base64') } : null;
}

/** Call `InitFilterText` first. A NUL would end the text there, and so let the rest past the filter or lose it. */
export function filterText(calls: CallsOf<'textFilter'>, from: bigint, text: string): string {
  const whole = text.replaceAll('\0', '');
  const filtered = Buffer.alloc(Buffer.byteLength(whole) * MAX_MASK_BYTES + 1);
  const masked = calls.FilterText(CHAT_CONTEXT, from, whole, filtered, filtered.length);
  return masked > 0 ? filtered.toString('utf8', 0, filtered.indexOf(0)) : whole;
}

/** Loading Steam's word lists blocks, so it waits for the first line of chat. */
function chatFilter(calls: CallsOf<'textFilter'>): SteamSocial['filterChat'] {
  let started = false;
  return (from, text) => {
    if (!started) calls.InitFilterText(0);
    started = true;
    return filterText(calls, userOf(from), text);
  };
}

function ifOn<Calls, Part>(feature: Result<Calls, string>, wrap: (calls: Calls) => Part): Part | undefined {
  return feature.ok ? wrap(feature.value) : undefined;
}

export function wrapSocial(flat: FlatApi, appId: number): SteamSocial {
  return {
    friends: ifOn(flat.friends, (calls) => wrapFriends(calls, appId)),
    avatarOf: ifOn(flat.avatars, (calls) => (id: PlayerId) => avatarOf(calls, userOf(id))),
    isOnline: ifOn(flat.onlineStatus, (calls) => calls.BLoggedOn),
    isOverlayEnabled: ifOn(flat.overlayStatus, (calls) => calls.IsOverlayEnabled),
    setPlayedWith: ifOn(flat.playedWith, (calls) => (id: PlayerId) => calls.SetPlayedWith(userOf(id))),
    inviteToLobby: ifOn(
      flat.directInvites,
      (calls) => (lobbyId: string, id: PlayerId) => calls.InviteUserToLobby(BigInt(lobbyId), userOf(id)),
    ),
    setLobbyOwner: ifOn(
      flat.lobbyOwner,
      (calls) => (lobbyId: string, id: PlayerId) => void calls.SetLobbyOwner(BigInt(lobbyId), userOf(id)),
    ),
    checkLobby: ifOn(flat.lobbyCheck, (calls) => (lobbyId: string) => void calls.RequestLobbyData(BigInt(lobbyId))),
    filterChat: ifOn(flat.textFilter, chatFilter),
    inviteToRemotePlay: ifOn(
      flat.remotePlay,
      (calls) => (id: PlayerId) => calls.BSendRemotePlayTogetherInvite(userOf(id)),
    ),
  };
}

/** Ids are decimal strings, as in the game's own payloads. */
export type SteamId = string;
export type LobbyId = string;
/** Ties an asynchronous call to the callback that answers it. */
export type CallHandle = number;

/** What Steam names as the owner of a lobby that the caller is not in. */
export const NOBODY: SteamId = '0';
export const USER_ID_BASE = 0x0110000100000000n;
export const LOBBY_ID_BASE = 0x0186000000000000n;

// These tables hold Steam's own numbers, which the shim passes through untouched.
export const LobbyType = { Private: 0, FriendsOnly: 1, Public: 2, Invisible: 3 } as const;
export const SendType = { Unreliable: 0, UnreliableNoDelay: 1, Reliable: 2, ReliableWithBuffering: 3 } as const;
export const Result = {
  Ok: 1,
  Fail: 2,
  NoConnection: 3,
  InvalidParam: 8,
  FileNotFound: 9,
  AccessDenied: 15,
  LimitExceeded: 25,
  LimitedUserAccount: 112,
} as const;
export const EnterResponse = { Ok: 1, Missing: 2, Denied: 3, Full: 4, Error: 5, RateLimited: 15 } as const;
export const MemberChange = { Entered: 1, Left: 2, Disconnected: 4 } as const;
export const Relationship = { None: 0, Friend: 3, Ignored: 5, IgnoredFriend: 6 } as const;
export const PersonaState = { Offline: 0, Online: 1, Busy: 2, Away: 3 } as const;
export const P2P_TIMEOUT_ERROR = 4;

/** What the servers answer about leaderboards, shared files and the Workshop. Handles and items' ids are decimal strings. */
export type ServerAnswer =
  | { type: 'CallFailed' }
  | { type: 'LeaderboardFound'; board: string | null }
  | { type: 'LeaderboardScoresDownloaded'; board: string; entries: string; count: number }
  | { type: 'LeaderboardScoreUploaded'; success: boolean; board: string; score: number; changed: boolean }
  | { type: 'LeaderboardUGCSet'; result: number; board: string }
  | { type: 'FileWritten'; result: number }
  | { type: 'FileShared'; result: number; file: string }
  | { type: 'FileDownloaded'; result: number; file: string; sizeBytes: number }
  | { type: 'ItemsQueried'; result: number; query: string; count: number; total: number }
  | { type: 'ItemCreated' | 'ItemUpdated'; result: number; item: string; needsAgreement: boolean }
  | { type: 'ItemSubscribed' | 'ItemUnsubscribed'; result: number; item: string };

export type SteamCallback =
  | (ServerAnswer & { call: CallHandle })
  | { type: 'LobbyCreated'; call: CallHandle; result: number; lobby: LobbyId }
  | { type: 'LobbyEnter'; call: CallHandle; response: number; lobby: LobbyId }
  | { type: 'LobbyDataUpdate'; lobby: LobbyId; gone?: true }
  | { type: 'LobbyChatUpdate'; lobby: LobbyId; user: SteamId; flags: number }
  | { type: 'GameLobbyJoinRequested'; lobby: LobbyId; friend: SteamId }
  | { type: 'P2PSessionRequest'; remote: SteamId }
  | { type: 'P2PSessionConnectFail'; remote: SteamId; error: number }
  | { type: 'FloatingGamepadTextInputDismissed' }
  | { type: 'SteamServersConnected' }
  | { type: 'SteamServersDisconnected'; result: number };

export interface Packet {
  from: SteamId;
  data: Uint8Array;
}

export interface Shipment {
  from: SteamId;
  to: SteamId;
  reliable: boolean;
  sizeBytes: number;
  nowMs: number;
}

/**
 * Decides the fate of one attempt to send: a delay in milliseconds for each copy that arrives (none is a loss, two a
 * duplicate), or 'unreachable' for a partition. A reliable packet is offered again until it gets through or the link
 * times out, and arrives once and in order whatever is answered. A broken link is probed with empty shipments.
 */
export type Carrier = (shipment: Shipment) => readonly number[] | 'unreachable';

/** A lobby as Steam's servers hold it. Each member's own view lags behind this. */
export interface LobbySnapshot {
  id: LobbyId;
  type: number;
  limit: number;
  joinable: boolean;
  owner: SteamId;
  /** In order of arrival, lingering members included. */
  members: SteamId[];
  data: Record<string, string>;
}

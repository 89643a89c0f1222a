import type { Game } from './game';
import type { UserStorage } from './user-storage';
import { USER_ID_BASE, type SteamId } from './types';

export type CallFault = 'unanswered' | 'refused';

/** What outlives any one run of the game. */
export interface Account {
  readonly id: SteamId;
  readonly personaName: string;
  readonly storage: UserStorage;
  game: Game | null;
  steamRunning: boolean;
  offlineUntilMs: number;
  nextCallFault: CallFault | null;
  /** 0 until the invite dialog first picks this account. */
  lastInviteNumber: number;
  /** When it asked to create and to join lobbies. */
  readonly lobbyCallsMs: Record<'create' | 'join', number[]>;
}

export function isUserId(id: string): boolean {
  return /^\d{17}$/.test(id) && BigInt(id) >> 32n === USER_ID_BASE >> 32n;
}

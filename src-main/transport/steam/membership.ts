import { describeError } from '@shared/core/result';
import { message } from '@shared/text/message';
import type { TransportEvent } from '../transport';
import type { SteamLobby } from '../../steam/client';
import type { SharedClient } from './shared-client';

/** The wait after a failed call doubles from the first to the longest. */
const BACKOFF_MS = { first: 1000, longest: 30_000 };
/** Steam may never answer a call. */
const CALL_TIMEOUT_MS = 5000;
/** The member list can read as empty for a moment. */
const OUT_OF_LOBBY_MS = 500;
/** After this many refusals, a host takes the lobby to be destroyed. */
const REFUSALS_BEFORE_NEW_LOBBY = 2;

/** Keeps this account in one session's lobby: it gets in, notices being dropped, and gets in again. */
export class Membership {
  lobby: SteamLobby | null = null;
  /** Only the host makes a lobby. */
  mayCreate: boolean;
  private everIn = false;
  private closed = false;
  private refusals = 0;
  /** Calls since this account was last in the lobby. */
  private calls = 0;
  private suspended = false;
  private nextCallMs = 0;
  private nowMs = 0;
  private seenInMs = 0;
  /** A new lobby, held while the old one is tried once more. */
  private spare: SteamLobby | null = null;

  /** With no `wantedId`, it makes a lobby. */
  constructor(
    private readonly shared: SharedClient,
    public wantedId: string | null,
    private readonly report: (event: TransportEvent) => void,
  ) {
    this.mayCreate = wantedId === null;
  }

  /** Returns the members, or null while this account is not one. */
  update(nowMs: number): string[] | null {
    this.nowMs = nowMs;
    const members = this.lobby?.members();
    if (members?.includes(this.shared.client.me)) {
      [this.seenInMs, this.everIn, this.suspended, this.calls] = [nowMs, true, false, 0];
      return members;
    }
    if (this.lobby && nowMs - this.seenInMs >= OUT_OF_LOBBY_MS) {
      // Steam can report success for a join to a lobby that has emptied.
      const emptied = !this.everIn && !this.mayCreate;
      if (!this.suspended) this.report({ type: 'log', message: message(emptied ? 'log.emptyLobby' : 'log.lobbyLost') });
      if (emptied) this.report({ type: 'failed', cause: 'ended' });
      this.leave();
    }
    if (!this.lobby && nowMs >= this.nextCallMs) this.call();
    return null;
  }

  /** Another session of this process wants a lobby, and Steam allows one. The next `update` gets back in, if need be. */
  suspend(): null {
    this.suspended = true;
    return null;
  }

  /** Null makes a new lobby. */
  moveTo(lobbyId: string | null): void {
    if (lobbyId === this.wantedId) return;
    this.leave();
    [this.wantedId, this.refusals, this.calls, this.nextCallMs] = [lobbyId, 0, 0, 0];
  }

  /** Takes a lobby that has been entered, and says whether it is the one wanted. */
  adopt(lobby: SteamLobby): boolean {
    if (this.closed || lobby.id !== this.wantedId) return false;
    if (this.spare?.id !== lobby.id) this.spare?.leave();
    [this.lobby, this.spare, this.refusals, this.seenInMs] = [lobby, null, 0, this.nowMs];
    return true;
  }

  close(): void {
    this.closed = true;
    this.leave();
  }

  private leave(): void {
    this.lobby?.leave();
    this.spare?.leave();
    this.lobby = this.spare = null;
  }

  private get backoffMs(): number {
    return Math.min(BACKOFF_MS.longest, BACKOFF_MS.first * 2 ** (this.calls - 1));
  }

  /** Whether a call is worth making now. If the first is not, the player is told at once and not kept waiting. */
  private mayCall(kind: 'create' | 'join'): boolean {
    const { client, limit } = this.shared;
    const cause = client.social.isOnline?.() === false ? 'offline' : limit.take(kind) ? null : 'rateLimited';
    if (cause && !this.everIn) this.report({ type: 'failed', cause });
    if (cause) this.nextCallMs = this.nowMs + BACKOFF_MS.first;
    return !cause;
  }

  private call(): void {
    const { shared, wantedId } = this;
    const { client } = shared;
    const lost = this.mayCreate && !this.spare && this.refusals >= REFUSALS_BEFORE_NEW_LOBBY;
    if (!this.mayCall(wantedId === null || lost ? 'create' : 'join')) return;
    this.calls++;
    this.nextCallMs = this.nowMs + Math.max(CALL_TIMEOUT_MS, this.backoffMs);
    if (wantedId === null || lost) {
      client.createLobby().then(
        (lobby) => this.created(lobby),
        (error: unknown) => this.couldNotCreate(error),
      );
    } else {
      client.joinLobby(wantedId).then(
        (lobby) => this.adopt(lobby) || shared.takeStray(lobby),
        () => this.refused(wantedId),
      );
    }
  }

  /** An outage refuses joins too. That a lobby could be made shows Steam to be back, so the old code gets a last try. */
  private created(lobby: SteamLobby): void {
    if (this.closed || this.lobby || this.spare || !this.mayCreate) return this.shared.takeStray(lobby);
    this.wantedId ??= lobby.id;
    if (!this.adopt(lobby)) [this.spare, this.nextCallMs] = [lobby, 0];
  }

  private couldNotCreate(error: unknown): void {
    [this.nextCallMs, this.refusals] = [this.nowMs + Math.min(BACKOFF_MS.longest, 2 * this.backoffMs), 0];
    if (!this.everIn)
      this.report({ type: 'log', message: message('log.steamFailed', { detail: describeError(error) }) });
  }

  private refused(lobbyId: string): void {
    if (lobbyId !== this.wantedId || this.lobby) return;
    [this.nextCallMs, this.refusals] = [this.nowMs + this.backoffMs, this.refusals + 1];
    if (this.spare) {
      this.wantedId = this.spare.id;
      this.adopt(this.spare);
    } else if (!this.everIn) {
      this.report({ type: 'log', message: message('log.joinRefused') });
      this.report({ type: 'failed', cause: 'broken' });
    }
  }
}

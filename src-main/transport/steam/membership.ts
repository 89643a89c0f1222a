import { describeError } from '@shared/core/result';
import { message } from '@shared/text/message';
import type { TransportEvent } from '../transport';
import type { SteamClient, SteamLobby } from './client';

const RETRY_MS = 1000;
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
  private nextCallMs = 0;
  private nowMs = 0;
  private seenInMs = 0;
  /** A new lobby, held while the old one is tried once more. */
  private spare: SteamLobby | null = null;

  /**
   * With no `wantedId`, it makes a lobby. `onStray` is given any lobby that Steam lets this account into after it has
   * stopped wanting to be there.
   */
  constructor(
    private readonly client: SteamClient,
    public wantedId: string | null,
    private readonly report: (event: TransportEvent) => void,
    private readonly onStray: (lobby: SteamLobby) => void,
  ) {
    this.mayCreate = wantedId === null;
  }

  /** Returns the members, or null while this account is not one. */
  update(nowMs: number): string[] | null {
    this.nowMs = nowMs;
    const members = this.lobby?.members();
    if (members?.includes(this.client.me)) {
      this.seenInMs = nowMs;
      return members;
    }
    if (this.lobby && nowMs - this.seenInMs >= OUT_OF_LOBBY_MS) {
      this.report({ type: 'log', message: message('log.lobbyLost') });
      this.leave();
    }
    if (!this.lobby && nowMs >= this.nextCallMs) this.call();
    return null;
  }

  moveTo(lobbyId: string): void {
    if (lobbyId === this.wantedId) return;
    this.leave();
    [this.wantedId, this.refusals, this.nextCallMs] = [lobbyId, 0, 0];
  }

  /** Takes a lobby that has been entered, and says whether it is the one wanted. */
  adopt(lobby: SteamLobby): boolean {
    if (this.closed || lobby.id !== this.wantedId) return false;
    if (this.spare?.id !== lobby.id) this.spare?.leave();
    [this.lobby, this.spare, this.everIn, this.refusals, this.seenInMs] = [lobby, null, true, 0, this.nowMs];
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

  private call(): void {
    const { client, wantedId } = this;
    this.nextCallMs = this.nowMs + CALL_TIMEOUT_MS;
    const lost = this.mayCreate && !this.spare && this.refusals >= REFUSALS_BEFORE_NEW_LOBBY;
    if (wantedId === null || lost) {
      client.createLobby().then(
        (lobby) => this.created(lobby),
        (error: unknown) => this.couldNotCreate(error),
      );
    } else {
      client.joinLobby(wantedId).then(
        (lobby) => this.adopt(lobby) || this.onStray(lobby),
        () => this.refused(wantedId),
      );
    }
  }

  /** An outage refuses joins too. That a lobby could be made shows Steam to be back, so the old code gets a last try. */
  private created(lobby: SteamLobby): void {
    if (this.closed || this.lobby || this.spare || !this.mayCreate) return this.onStray(lobby);
    this.wantedId ??= lobby.id;
    if (!this.adopt(lobby)) [this.spare, this.nextCallMs] = [lobby, 0];
  }

  private couldNotCreate(error: unknown): void {
    [this.nextCallMs, this.refusals] = [this.nowMs + 2 * RETRY_MS, 0];
    if (!this.everIn)
      this.report({ type: 'log', message: message('log.steamFailed', { detail: describeError(error) }) });
  }

  private refused(lobbyId: string): void {
    if (lobbyId !== this.wantedId || this.lobby) return;
    [this.nextCallMs, this.refusals] = [this.nowMs + RETRY_MS, this.refusals + 1];
    if (this.spare) {
      this.wantedId = this.spare.id;
      this.adopt(this.spare);
    } else if (!this.everIn) {
      this.report({ type: 'log', message: message('log.joinRefused') });
      this.report({ type: 'failed', cause: 'broken' });
    }
  }
}

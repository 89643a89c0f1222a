import type { Accounts } from './accounts';
import type { Context, Game } from './game';
import type { Lobby, View } from './lobby';
import type { Matchmaking } from './matchmaking';
import { sizeBytes } from './text';
import { EnterResponse, MemberChange, NOBODY, Result } from './types';
import type { CallHandle, LobbyId, SteamCallback, SteamId } from './types';

const MAX_LOBBY_MEMBERS = 250;
const MINUTE_MS = 60_000;

/** A game's calls about lobbies, with their delays, faults and rate limits. */
export class LobbyCalls {
  constructor(
    private readonly context: Context,
    private readonly accounts: Accounts,
    private readonly matchmaking: Matchmaking,
  ) {}

  /** Answered by a `LobbyCreated` callback. */
  createLobby(me: SteamId, type: number, limit: number): CallHandle {
    const excess =
      this.countCall(me, 'create') > this.context.quirks.maxCreatesPerMinute ? Result.LimitedUserAccount : null;
    return this.answerLater(me, (game, call, failure) => {
      const result = failure ?? excess ?? (limit < 1 || limit > MAX_LOBBY_MEMBERS ? Result.LimitExceeded : Result.Ok);
      const lobby = result === Result.Ok ? this.matchmaking.create(game, type, limit) : NOBODY;
      return { type: 'LobbyCreated', call, result, lobby };
    });
  }

  /** Answered by a `LobbyEnter` callback. Anyone who holds the id may join, whatever the lobby's type. */
  joinLobby(me: SteamId, lobby: LobbyId): CallHandle {
    const limited = this.countCall(me, 'join') > this.context.quirks.maxJoinsPerMinute;
    const finishJoin = limited
      ? () => EnterResponse.RateLimited
      : this.matchmaking.beginJoin(this.accounts.gameOf(me), lobby);
    return this.answerLater(me, (_game, call, failure) => {
      return { type: 'LobbyEnter', call, lobby, response: failure === null ? finishJoin() : EnterResponse.Error };
    });
  }

  leaveLobby(me: SteamId, lobby: LobbyId): void {
    this.joined(me, lobby)?.remove(me, MemberChange.Left);
  }

  getLobbyMembers(me: SteamId, lobby: LobbyId): readonly SteamId[] {
    return this.view(me, lobby)?.members ?? [];
  }

  getLobbyOwner(me: SteamId, lobby: LobbyId): SteamId {
    return this.view(me, lobby)?.owner ?? NOBODY;
  }

  getLobbyMemberLimit(me: SteamId, lobby: LobbyId): number {
    return this.joined(me, lobby)?.limit ?? 0;
  }

  getLobbyData(me: SteamId, lobby: LobbyId, key: string): string {
    return this.readable(me, lobby)?.data.get(this.accounts.gameOf(me), key) ?? '';
  }

  getFullLobbyData(me: SteamId, lobby: LobbyId): Record<string, string> {
    return this.readable(me, lobby)?.data.all(this.accounts.gameOf(me)) ?? {};
  }

  setLobbyData(me: SteamId, lobby: LobbyId, key: string, value: string): boolean {
    const joined = this.joined(me, lobby);
    const { maxKeyBytes, maxValueBytes, nonOwnerWriteReturnsTrue } = this.context.quirks;
    if (!joined || key === '' || sizeBytes(key) > maxKeyBytes || sizeBytes(value) > maxValueBytes) return false;
    if (joined.owner !== me) return nonOwnerWriteReturnsTrue;
    joined.data.write(this.accounts.gameOf(me), key, value);
    return true;
  }

  deleteLobbyData(me: SteamId, lobby: LobbyId, key: string): boolean {
    return this.setLobbyData(me, lobby, key, '');
  }

  setLobbyJoinable(me: SteamId, lobby: LobbyId, joinable: boolean): boolean {
    const joined = this.joined(me, lobby);
    if (joined?.owner !== me) return false;
    joined.joinable = joinable;
    return true;
  }

  /** True proves nothing: the change comes later, if the caller is then the owner and the other a member. */
  setLobbyOwner(me: SteamId, lobby: LobbyId, owner: SteamId): boolean {
    const { scheduler, dice, quirks } = this.context;
    const game = this.accounts.gameOf(me);
    scheduler.after(dice.within(quirks.writeDelayMs), () => {
      if (quirks.allowsOwnerChange && this.matchmaking.lobbies.get(lobby)?.isOwnedBy(game))
        this.matchmaking.moveOwner(lobby, owner);
    });
    return true;
  }

  /** Answered by a `LobbyDataUpdate` callback, which says whether the lobby exists. */
  requestLobbyData(me: SteamId, lobby: LobbyId): boolean {
    const { scheduler, dice, quirks } = this.context;
    const game = this.accounts.gameOf(me);
    if (!this.accounts.isOnline(me)) return false;
    scheduler.after(dice.within(quirks.callDelayMs), () =>
      game.post({ type: 'LobbyDataUpdate', lobby, ...(this.matchmaking.lobbies.has(lobby) ? {} : { gone: true }) }),
    );
    return true;
  }

  /** How often the account has asked to create and to join a lobby in the last minute. */
  recentCalls(id: SteamId): Record<'create' | 'join', number> {
    const recent = (timesMs: number[]): number =>
      timesMs.filter((atMs) => this.context.scheduler.nowMs - atMs < MINUTE_MS).length;
    const { create, join } = this.accounts.get(id).lobbyCallsMs;
    return { create: recent(create), join: recent(join) };
  }

  view(me: SteamId, lobby: LobbyId): View | undefined {
    const game = this.accounts.gameOf(me);
    return this.matchmaking.lobbies.get(lobby)?.viewOf(game);
  }

  private joined(me: SteamId, lobby: LobbyId): Lobby | undefined {
    return this.view(me, lobby) && this.matchmaking.lobbies.get(lobby);
  }

  private readable(me: SteamId, lobby: LobbyId): Lobby | undefined {
    return this.view(me, lobby)?.seesData ? this.matchmaking.lobbies.get(lobby) : undefined;
  }

  private countCall(me: SteamId, kind: 'create' | 'join'): number {
    this.accounts.get(me).lobbyCallsMs[kind].push(this.context.scheduler.nowMs);
    return this.recentCalls(me)[kind];
  }

  private answerLater(
    me: SteamId,
    answer: (game: Game, call: CallHandle, failure: number | null) => SteamCallback,
  ): CallHandle {
    const { scheduler, dice, quirks } = this.context;
    const account = this.accounts.get(me);
    const game = this.accounts.gameOf(me);
    const call = ++this.context.callCount;
    const fault = account.nextCallFault;
    account.nextCallFault = null;
    if (fault === 'unanswered' || dice.chance(quirks.unansweredCallChance)) return call;
    scheduler.after(dice.within(quirks.callDelayMs), () => {
      const outage = scheduler.nowMs < account.offlineUntilMs ? Result.NoConnection : null;
      if (game.running) game.post(answer(game, call, fault === 'refused' ? Result.AccessDenied : outage));
    });
    return call;
  }
}

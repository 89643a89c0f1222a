import type { Context, Game } from './game';
import { Lobby } from './lobby';
import { EnterResponse, LOBBY_ID_BASE, LobbyType, MemberChange, type LobbyId, type SteamId } from './types';

/** The lobbies that exist, and the rules for getting into one. */
export class Matchmaking {
  readonly lobbies = new Map<LobbyId, Lobby>();

  constructor(private readonly context: Context) {}

  create(game: Game, type: number, limit: number): LobbyId {
    // The dice repeat no value within their period, so no id is issued twice.
    const id = String(LOBBY_ID_BASE + BigInt(this.context.dice.uint32()));
    this.admit(game, new Lobby(this.context, id, type, limit, () => this.lobbies.delete(id)), true);
    return id;
  }

  /** Returns the second half of the join, because its outcome depends on what changes while it is under way. */
  beginJoin(game: Game, id: LobbyId): () => number {
    const lobby = this.lobbies.get(id);
    const ownerAtFirst = lobby?.owner;
    return () => {
      const { dice, quirks } = this.context;
      if (!lobby || lobby.destroyed) return EnterResponse.Missing;
      if (lobby.viewOf(game)) return EnterResponse.Ok;
      if (!lobby.joinable) return EnterResponse.Denied;
      if (!lobby.lists(game.id) && lobby.size >= lobby.limit) return EnterResponse.Full;
      const asOwner = lobby.owner !== ownerAtFirst && dice.chance(quirks.joinerOwnsChance);
      if (lobby.size === 0 && !asOwner) {
        return dice.chance(quirks.emptiedJoinSucceedsChance) ? EnterResponse.Ok : EnterResponse.Missing;
      }
      this.admit(game, lobby, asOwner);
      return EnterResponse.Ok;
    };
  }

  /** The lobby that this game's friends see it in. */
  shownLobbyOf(game: Game): LobbyId | null {
    const shown = [...this.lobbies.values()].filter(
      ({ type }) => type === LobbyType.FriendsOnly || type === LobbyType.Public,
    );
    return shown.find((lobby) => lobby.viewOf(game))?.id ?? null;
  }

  /** False unless `owner` is listed in that lobby. */
  moveOwner(id: LobbyId, owner: SteamId): boolean {
    const lobby = this.lobbies.get(id);
    if (!lobby?.lists(owner)) return false;
    lobby.moveOwner(owner);
    return true;
  }

  strand(game: Game, lingerMs: number): void {
    for (const lobby of this.lobbies.values()) lobby.strand(game, lingerMs);
  }

  private admit(game: Game, lobby: Lobby, asOwner: boolean): void {
    if (lobby.type !== LobbyType.Invisible) {
      // One ordinary lobby per user.
      for (const other of this.lobbies.values()) {
        if (other !== lobby && other.type !== LobbyType.Invisible) other.remove(game.id, MemberChange.Left);
      }
    }
    this.lobbies.set(lobby.id, lobby);
    lobby.enter(game, asOwner);
  }
}

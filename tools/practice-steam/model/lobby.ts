import type { Context, Game } from './game';
import { LobbyData } from './lobby-data';
import { MemberChange, NOBODY, type LobbyId, type LobbySnapshot, type SteamId } from './types';

/** What one member believes about the lobby. */
export interface View {
  readonly game: Game;
  members: readonly SteamId[];
  owner: SteamId;
  seesData: boolean;
  /** False once the game has crashed or lost Steam, while the others still list it. */
  present: boolean;
  lastNewsMs: number;
}

/** One lobby: who is in it, who owns it, and how late each member hears of a change. */
export class Lobby {
  joinable = true;
  owner = NOBODY;
  /** Unlike a lobby that merely emptied, a destroyed one lets no late joiner in. */
  destroyed = false;
  readonly data: LobbyData;
  private readonly views = new Map<SteamId, View>();

  constructor(
    private readonly context: Context,
    readonly id: LobbyId,
    readonly type: number,
    readonly limit: number,
    private readonly onEmpty: () => void,
  ) {
    this.data = new LobbyData(context, {
      mayWrite: (game) => this.isOwnedBy(game),
      onChange: () => this.announceData(),
    });
  }

  get size(): number {
    return this.views.size;
  }

  lists(id: SteamId): boolean {
    return this.views.has(id);
  }

  viewOf(game: Game): View | undefined {
    const view = this.views.get(game.id);
    return view?.game === game && view.present ? view : undefined;
  }

  isOwnedBy(game: Game): boolean {
    return this.owner === game.id && this.viewOf(game) !== undefined;
  }

  snapshot(): LobbySnapshot {
    const { id, type, limit, joinable, owner } = this;
    return { id, type, limit, joinable, owner, members: [...this.views.keys()], data: this.data.all() };
  }

  /** An account that is still lingering here takes its old place, and the others hear nothing. */
  enter(game: Game, asOwner: boolean): void {
    if (this.viewOf(game)) return;
    const { scheduler, dice, quirks } = this.context;
    const isNew = !this.lists(game.id);
    const blindMs = this.size === 0 ? 0 : dice.within(quirks.emptyDataAfterJoinMs);
    if (asOwner) this.owner = game.id;
    const view: View = { game, members: [], owner: this.owner, seesData: false, present: true, lastNewsMs: -Infinity };
    this.views.set(game.id, view);
    view.members = this.ordered([...this.views.keys()]);
    this.context.lobbyRevision++;
    if (blindMs === 0) this.revealData(view);
    else scheduler.after(blindMs, () => this.revealData(view));
    this.spreadNews(isNew ? { user: game.id, flags: MemberChange.Entered } : null, view);
  }

  remove(id: SteamId, flags: number): void {
    const view = this.views.get(id);
    if (!view) return;
    view.present = false;
    this.views.delete(id);
    this.context.lobbyRevision++;
    if (this.owner === id) {
      const { dice, quirks } = this.context;
      // A lingering member can be chosen: Steam does not know yet that it is gone.
      this.owner = [...this.views.keys()][quirks.arbitraryNextOwner ? dice.below(this.size) : 0] ?? NOBODY;
    }
    if (this.size === 0) this.onEmpty();
    else this.spreadNews({ user: id, flags });
  }

  /** The game is out at once; the others go on listing it for `lingerMs`. */
  strand(game: Game, lingerMs: number): void {
    const view = this.viewOf(game);
    if (!view) return;
    this.cutOff(view);
    this.context.scheduler.after(lingerMs, () => {
      if (this.views.get(game.id) === view) this.remove(game.id, MemberChange.Disconnected);
    });
  }

  destroy(): void {
    this.destroyed = true;
    for (const view of this.views.values()) this.cutOff(view);
    this.views.clear();
    this.onEmpty();
  }

  moveOwner(id: SteamId): void {
    this.owner = id;
    this.spreadNews(null);
  }

  private cutOff(view: View): void {
    if (view.present) this.postChange(view, view.game.id, MemberChange.Disconnected);
    view.present = false;
    this.context.lobbyRevision++;
  }

  private spreadNews(change: { user: SteamId; flags: number } | null, except?: View): void {
    const { scheduler, dice, quirks } = this.context;
    const members = [...this.views.keys()];
    const owner = this.owner;
    for (const view of this.views.values()) {
      if (view === except) continue;
      view.lastNewsMs = Math.max(view.lastNewsMs, scheduler.nowMs + dice.within(quirks.memberNewsDelayMs));
      scheduler.at(view.lastNewsMs, () => {
        if (!view.present) return;
        view.members = this.ordered(members);
        view.owner = owner;
        this.context.lobbyRevision++;
        if (change) this.postChange(view, change.user, change.flags);
      });
    }
  }

  private postChange(view: View, user: SteamId, flags: number): void {
    const combine = this.context.quirks.combinedChatFlags && flags !== MemberChange.Entered;
    const reported = combine ? MemberChange.Left | MemberChange.Disconnected : flags;
    view.game.post({ type: 'LobbyChatUpdate', lobby: this.id, user, flags: reported });
  }

  private ordered(members: readonly SteamId[]): readonly SteamId[] {
    return this.context.quirks.shuffleMembers ? this.context.dice.shuffled(members) : members;
  }

  private revealData(view: View): void {
    if (!view.present) return;
    view.seesData = true;
    this.context.lobbyRevision++;
    view.game.post({ type: 'LobbyDataUpdate', lobby: this.id });
  }

  private announceData(): void {
    for (const view of this.views.values()) {
      if (view.present && view.seesData) view.game.post({ type: 'LobbyDataUpdate', lobby: this.id });
    }
  }
}

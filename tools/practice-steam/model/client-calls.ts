import type { Accounts } from './accounts';
import { type Context, Game } from './game';
import type { Matchmaking } from './matchmaking';
import type { P2P } from './p2p';
import { Result, type SteamCallback, type SteamId } from './types';
import type { UserStorage } from './user-storage';

/** An account's Steam client: its game starting and ending, its outages, and what a game asks about itself. */
export class ClientCalls {
  constructor(
    private readonly context: Context,
    private readonly accounts: Accounts,
    private readonly matchmaking: Matchmaking,
    private readonly p2p: P2P,
  ) {}

  /** False if Steam is not running for this account. A game it already has running counts as crashed. */
  init(me: SteamId): boolean {
    const account = this.accounts.byId.get(me);
    if (!account?.steamRunning) return false;
    this.exit(me);
    const game = new Game(me);
    account.game = game;
    this.p2p.open(game);
    const { scheduler, dice, quirks } = this.context;
    if (quirks.overlayDelayMs) game.overlayAtMs = scheduler.nowMs + dice.within(quirks.overlayDelayMs);
    if (quirks.falseDisconnectAfterMs) {
      scheduler.after(dice.within(quirks.falseDisconnectAfterMs), () => {
        if (scheduler.nowMs < account.offlineUntilMs) return;
        this.postDisconnect(game);
        game.post({ type: 'SteamServersConnected' });
      });
    }
    return true;
  }

  /** The binding never says goodbye to Steam, so a game that quits without leaving lingers like one that crashed. */
  exit(me: SteamId): void {
    const account = this.accounts.get(me);
    if (!account.game) return;
    account.game.running = false;
    this.matchmaking.strand(account.game, this.context.quirks.crashLingerMs);
    this.p2p.close(me);
    account.game = null;
  }

  takeCallbacks(me: SteamId): readonly SteamCallback[] {
    return this.accounts.gameOf(me).takeCallbacks();
  }

  getPersonaName(me: SteamId): string {
    return this.accounts.get(me).personaName;
  }

  /** An empty value deletes the key. */
  setRichPresence(me: SteamId, key: string, value: string): boolean {
    return this.accounts.gameOf(me).setRichPresence(key, value);
  }

  storageOf(id: SteamId): UserStorage {
    return this.accounts.get(id).storage;
  }

  isOnline(id: SteamId): boolean {
    return this.accounts.isOnline(id);
  }

  isOverlayEnabled(me: SteamId): boolean {
    return this.context.scheduler.nowMs >= this.accounts.gameOf(me).overlayAtMs;
  }

  /** After a refusal, the player opens Steam's keyboard by hand and closes it, which aborts an addon that had asked. */
  showFloatingKeyboard(me: SteamId, box: number[]): boolean {
    const [game, { keyboardRequests, hasKeyboard }] = [this.accounts.gameOf(me), this.accounts.devices(me)];
    keyboardRequests.push(box);
    if (!hasKeyboard) this.context.scheduler.after(100, () => game.post({ type: 'FloatingGamepadTextInputDismissed' }));
    return hasKeyboard;
  }

  /** As `dropFromLobbies`, until further notice. */
  setOnline(id: SteamId, online: boolean): void {
    const account = this.accounts.get(id);
    if (!online) this.dropFromLobbies(id, Infinity);
    else if (!this.accounts.isOnline(id)) account.game?.post({ type: 'SteamServersConnected' });
    if (online) account.offlineUntilMs = -Infinity;
  }

  /** The account is offline for a while: it loses its lobbies and friends, and sets up no new link. Old links keep flowing. */
  dropFromLobbies(id: SteamId, durationMs: number, lingerMs = 0): void {
    const account = this.accounts.get(id);
    const untilMs = Math.max(account.offlineUntilMs, this.context.scheduler.nowMs + durationMs);
    account.offlineUntilMs = untilMs;
    if (account.game) {
      this.postDisconnect(account.game);
      this.matchmaking.strand(account.game, lingerMs);
    }
    this.context.scheduler.at(untilMs, () => {
      if (account.offlineUntilMs === untilMs) account.game?.post({ type: 'SteamServersConnected' });
    });
  }

  private postDisconnect(game: Game): void {
    const result = this.context.quirks.disconnectSaysOk ? Result.Ok : Result.NoConnection;
    game.post({ type: 'SteamServersDisconnected', result });
  }
}

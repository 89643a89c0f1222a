import type { Account } from './account';
import type { Accounts } from './accounts';
import type { ClientCalls } from './client-calls';
import type { Friends } from './friends';
import type { LobbyCalls } from './lobby-calls';
import { type LobbyId, NOBODY, type SteamId } from './types';

export interface InviteDialog {
  from: SteamId;
  lobby: LobbyId;
  /** Who was sent a join request, if invites are being delivered and somebody could be. */
  invited: SteamId | null;
}

/** Invites, sent directly or through the overlay's dialog, and the join requests that come of them. */
export class Invites {
  /** Whether every invite is accepted at once. */
  deliver = false;
  private inviteCount = 0;

  constructor(
    private readonly accounts: Accounts,
    private readonly client: ClientCalls,
    private readonly friends: Friends,
    private readonly lobbies: LobbyCalls,
    private readonly onInviteDialog?: (dialog: InviteDialog) => void,
  ) {}

  /** True whether or not anyone hears of it. */
  inviteToLobby(me: SteamId, lobby: LobbyId, to: SteamId): boolean {
    if (!this.accounts.isOnline(me)) return false;
    const sent = this.lobbies.view(me, lobby) !== undefined && this.friends.recordInvite(me, lobby, to);
    if (sent && this.deliver) this.sendJoinRequest(to, lobby, me);
    return true;
  }

  /** Without the overlay, it does nothing and says nothing. */
  openInviteDialog(me: SteamId, lobby: LobbyId): void {
    if (!this.client.isOverlayEnabled(me)) return;
    const invitee = this.deliver && this.lobbies.view(me, lobby) ? this.nextInvitee(lobby) : undefined;
    if (invitee) {
      invitee.lastInviteNumber = ++this.inviteCount;
      this.sendJoinRequest(invitee.id, lobby, me);
    }
    this.onInviteDialog?.({ from: me, lobby, invited: invitee?.id ?? null });
  }

  /** As if `to` had accepted an invite. False if their game is not running. */
  sendJoinRequest(to: SteamId, lobby: LobbyId, from: SteamId = NOBODY): boolean {
    const { game } = this.accounts.get(to);
    game?.post({ type: 'GameLobbyJoinRequested', lobby, friend: from });
    return game !== null;
  }

  /** Taking turns means that one friend who ignores invites cannot absorb them all. */
  private nextInvitee(id: LobbyId): Account | undefined {
    const outsiders = [...this.accounts.byId.values()].filter(
      (other) => other.game && !this.lobbies.view(other.id, id),
    );
    return outsiders.sort((a, b) => a.lastInviteNumber - b.lastInviteNumber)[0];
  }
}

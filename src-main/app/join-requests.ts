import type { JoinRequest, PlayerId } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { type Message, message } from '@shared/text/message';
import { codeOf, readLobbyId } from '../transport/steam/code';
import type { Backend } from '../transport/transport';
import type { Backends } from './backends';
import type { NetLog } from './net-log';
import type { Outing, Report, Visit } from './visit';

const MAX_QUOTED_LENGTH = 40;
/** Steam tells only members that a lobby has closed, so it is asked. */
const LOBBY_CHECK_MS = 5000;

export interface Invitee {
  readonly backends: Backends;
  readonly log: NetLog;
  visit: Visit | null;
  showNotice: (notice: Message) => void;
  open: (outing: Outing, backend: Backend) => Visit;
  /** Leaves any session, and goes on in this one. */
  switchTo: (visit: Visit, backend: Backend) => void;
  dispose: (visit: Visit) => void;
  refresh: () => void;
}

/**
 * The newest accepted invite or `+connect_lobby`, until it is answered. A player who is at a table stays there until the
 * other has let them in, so an invite that leads nowhere costs nothing.
 */
export class JoinRequests {
  private held: { serial: number; lobbyId: string; from: PlayerId | null; offered: boolean } | null = null;
  private attempt: { visit: Visit; backend: Backend } | null = null;
  private serial = 0;
  private readonly checks = new Cadence();

  constructor(private readonly player: Invitee) {}

  view(): JoinRequest | null {
    if (!this.held) return null;
    const { from, ...request } = this.held;
    const { visit, backends } = this.player;
    return {
      ...request,
      ownLobby: codeOf(request.lobbyId) === (visit?.view.table?.code ?? visit?.outing.code),
      from: from === null ? null : { id: from, name: backends.nameOf(from) },
      waitingFor: this.attempt?.visit.view.waitingFor ?? null,
    };
  }

  receive(text: string, from: PlayerId | null): void {
    const lobbyId = readLobbyId(text.trim());
    if (!lobbyId.ok) {
      const unusable = text.trim() === '' || text.length > MAX_QUOTED_LENGTH;
      this.refuse(unusable ? message('code.noLobbyId') : lobbyId.error);
    } else if (!this.attempt || lobbyId.value !== this.held?.lobbyId) {
      this.dismiss();
      this.held = { serial: ++this.serial, lobbyId: lobbyId.value, from, offered: false };
    }
    this.player.refresh();
  }

  /** The lobby of the request that is held, if it is this one. */
  lobbyOf(serial: number): string | null {
    return this.held?.serial === serial ? this.held.lobbyId : null;
  }

  offer(): void {
    if (!this.held || this.held.offered) return;
    this.held.offered = true;
    this.player.log.add(message('log.ignoredRequest'));
  }

  /** Starts to join, beside the present session. */
  attemptJoin(backend: Backend): void {
    if (!this.held || this.attempt) return;
    const code = codeOf(this.held.lobbyId);
    const outing: Outing = { plan: { to: 'join', watch: false, tableId: null }, transport: backend.join(code), code };
    this.held.offered = true;
    this.attempt = { visit: this.player.open(outing, backend), backend };
    this.attempt.visit.pump();
  }

  isAttempt(visit: Visit): boolean {
    return visit === this.attempt?.visit;
  }

  /** Takes an update of the attempt. Returns whether it has become the player's session. */
  followAttempt(reports: Report[]): boolean {
    const { attempt, player } = this;
    if (!attempt) return false;
    const ending = reports.find((report) => report.type === 'ended')?.ending;
    if (!ending && !attempt.visit.view.table && player.visit) return false;
    this.held = this.attempt = null;
    if (!ending) {
      player.switchTo(attempt.visit, attempt.backend);
      return true;
    }
    player.dispose(attempt.visit);
    const gone = ending.notice.code === 'notice.unreachable';
    if (ending.notice.code !== 'notice.left') this.refuse(gone ? message('invite.unreachable') : ending.notice);
    player.refresh();
    return false;
  }

  dismiss(): void {
    this.attempt?.visit.command({ type: 'leave' });
    this.held = null;
  }

  refuse(reason: Message): void {
    const { player } = this;
    const notice = message('notice.badInvite', { reason });
    player.log.add(notice, player.visit !== null);
    if (!player.visit) player.showNotice(notice);
  }

  /** Withdraws an offer whose lobby has been joined some other way, and asks Steam whether it is still open. */
  update(nowMs: number): void {
    const { held, player } = this;
    if (!held?.offered || this.attempt) return;
    if (codeOf(held.lobbyId) === player.visit?.view.table?.code) this.held = null;
    else if (this.checks.due(nowMs, LOBBY_CHECK_MS)) player.backends.social.checkLobby?.(held.lobbyId);
  }

  lobbyGone(lobbyId: string): void {
    if (this.held?.lobbyId !== lobbyId || !this.held.offered || this.attempt) return;
    this.held = null;
    this.player.log.add(message('log.inviteClosed'), true);
    this.player.refresh();
  }
}

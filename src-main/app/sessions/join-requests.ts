import type { JoinRequest, PlayerId } from '@shared/bridge/view';
import { type Message, message } from '@shared/text/message';
import { endingNotice } from '../../derby/notices';
import type { Derby } from '../../derby/table';
import type { SessionEvent } from '../../session';
import { codeOf, readLobbyId } from '../../transport/steam/code';
import type { Backend } from '../../transport/transport';
import type { AppParts } from '../parts';
import type { DerbySession, SessionRequest } from './derby-session';
import type { SessionManager } from './session-manager';

const MAX_QUOTED_LENGTH = 40;
/** Steam tells only members that a lobby has closed, so it is asked. */
const LOBBY_CHECK_MS = 5000;

interface Parts extends Pick<AppParts, 'ports' | 'backends' | 'log' | 'notices' | 'publishState'> {
  sessions: SessionManager;
}

/**
 * The newest accepted invite or `+connect_lobby`, until it is answered. A player who is at a table stays there until the
 * other has let them in, so an invite that leads nowhere costs nothing.
 */
export class JoinRequests {
  private held: { serial: number; lobbyId: string; from: PlayerId | null; offered: boolean } | null = null;
  private attempt: DerbySession | null = null;
  private serial = 0;
  private stopChecking: (() => void) | null = null;

  constructor(private readonly parts: Parts) {}

  /** An offer has been taken, and its table has yet to answer. */
  get isJoining(): boolean {
    return this.attempt !== null;
  }

  view(): JoinRequest | null {
    if (!this.held) return null;
    const { from, ...request } = this.held;
    const { sessions, backends } = this.parts;
    return {
      ...request,
      ownLobby: codeOf(request.lobbyId) === (sessions.current?.view.table?.code ?? sessions.current?.request.code),
      from: from === null ? null : { id: from, name: backends.nameOf(from) },
      waitingFor: this.attempt?.view.waitingFor ?? null,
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
    this.parts.publishState();
  }

  /** The lobby of the request that is held, if it is this one. */
  lobbyOf(serial: number): string | null {
    return this.held?.serial === serial ? this.held.lobbyId : null;
  }

  /** The player is busy, so the request stays on screen for as long as its lobby is open. */
  offer(): void {
    if (!this.held || this.held.offered) return;
    const { ports, backends, log } = this.parts;
    const { lobbyId } = this.held;
    const check = (): void => backends.social.checkLobby?.(lobbyId);
    this.held.offered = true;
    log.add(message('log.ignoredRequest'));
    check();
    this.stopChecking = ports.clock.every(LOBBY_CHECK_MS, check);
  }

  /** Starts to join, beside the present session. */
  attemptJoin(backend: Backend): void {
    if (!this.held || this.attempt) return;
    const code = codeOf(this.held.lobbyId);
    const request: SessionRequest = {
      plan: { to: 'join', watch: false, tableId: null },
      transport: backend.join(code),
      code,
    };
    this.held.offered = true;
    this.attempt = this.parts.sessions.open(request, backend, (events) => this.followAttempt(events, backend));
    this.attempt.poll();
  }

  dismiss(): void {
    this.attempt?.command({ type: 'leave' });
    this.release();
  }

  refuse(reason: Message): void {
    const { log, notices, sessions } = this.parts;
    const notice = message('notice.badInvite', { reason });
    log.add(notice, sessions.current !== null);
    if (sessions.current) return;
    notices.startDetails();
    notices.show(notice);
  }

  /** For an offer whose lobby has been joined some other way. */
  withdrawIfJoined(): void {
    const { held, attempt } = this;
    if (held?.offered && !attempt && codeOf(held.lobbyId) === this.parts.sessions.current?.view.table?.code)
      this.release();
  }

  lobbyGone(lobbyId: string): void {
    if (this.held?.lobbyId !== lobbyId || !this.held.offered || this.attempt) return;
    this.release();
    this.parts.log.add(message('log.inviteClosed'), true);
    this.parts.publishState();
  }

  private followAttempt(events: SessionEvent<Derby>[], backend: Backend): void {
    const { attempt } = this;
    const { sessions } = this.parts;
    const ending = events.find((event) => event.type === 'ended')?.ending;
    if (!attempt || (!ending && !attempt.view.table && sessions.current)) return;
    this.attempt = null;
    this.release();
    if (!ending) return sessions.switchTo(attempt, backend);
    sessions.dispose(attempt);
    if (ending.reason !== 'left')
      this.refuse(ending.reason === 'unreachable' ? message('invite.unreachable') : endingNotice(ending));
    this.parts.publishState();
  }

  private release(): void {
    this.stopChecking?.();
    this.held = this.stopChecking = null;
  }
}

import { cleanName } from '@shared/bridge/names';
import { Throttle } from '@shared/core/throttle';
import { message } from '@shared/text/message';
import { DERBY_CODEC } from '../../derby/definition';
import { hurryEvent } from '../../derby/hurry';
import { endingNotice, logEntriesFor } from '../../derby/notices';
import type { Derby, DerbyTable, DerbyView } from '../../derby/table';
import type { RejoinFile } from '../../profile/rejoin-file';
import type { Ending, SessionConfig, SessionEvent } from '../../session';
import type { Backend } from '../../transport/transport';
import type { Chat } from '../chat';
import type { Couch } from '../couch';
import type { AppParts } from '../parts';
import type { PagePresence } from '../runs/page-presence';
import type { RunKeeper } from '../runs/run-keeper';
import { reportPlayedWith } from '../steam/played-with';
import { renderStateOf } from '../views';
import { DerbySession, type SessionRequest } from './derby-session';
import { MAX_REPORTS, writeDesyncReport } from './desync-report';
import { isRejoin, isTicketSpent, keepTicket } from './rejoining';

/** Pings and counts change all the time, so they are sent to the front end only this often. */
const STATS_MS = 250;
const SHOWN = ['table', 'status', 'waitingFor', 'claim', 'timelines', 'listed', 'document'] as const;

interface Parts extends AppParts {
  chat: Chat;
  couch: Couch;
  pages: PagePresence;
  rejoin: RejoinFile;
  runs: RunKeeper;
  /** A session has begun or ended, or its table, its status or its run has changed. */
  sessionChanged: () => void;
}

/** Opens the player's session, one at a time, and passes what happens in it to the rest of the app. */
export class SessionManager {
  current: DerbySession | null = null;
  readonly counts = { dropped: 0, desyncs: 0 };
  /** The code of the last table that this player saw its host end. */
  private endedCode: string | null = null;
  private readonly closing = new Set<Promise<void>>();
  private readonly stats = new Throttle();

  constructor(private readonly parts: Parts) {}

  nameOn(backend: Backend): string {
    return cleanName(backend.personaName() ?? this.parts.progress.name);
  }

  /** Tells the table of a change to this machine's players. */
  introduce(): void {
    this.current?.command({
      type: 'setPlayer',
      ...this.introductionFor(this.current.request, this.parts.backends.current),
    });
  }

  begin(request: SessionRequest): void {
    const session = this.open(request, this.parts.backends.current);
    this.enter(session);
    session.poll();
  }

  /** Makes a session that is not yet the player's. Until it is, `whileApart` alone is told of its events. */
  open(request: SessionRequest, backend: Backend, whileApart?: (events: SessionEvent<Derby>[]) => void): DerbySession {
    const session = new DerbySession(
      this.configFor(request, backend),
      request,
      this.parts.ports.clock,
      (events, before) => {
        if (session !== this.current) whileApart?.(events);
        if (session === this.current) this.afterUpdate(session, events, before);
      },
    );
    return session;
  }

  /** Leaves any session for a Steam one that was opened beside it. */
  switchTo(session: DerbySession, steam: Backend): void {
    this.parts.broadcaster.holding(() => {
      this.leave();
      this.parts.backends.choose('steam', steam);
      this.enter(session);
    });
  }

  /** Any run under way stays saved. */
  leave(): void {
    this.current?.command({ type: 'leave' });
  }

  dispose(session: DerbySession): void {
    const closing = session.close().finally(() => this.closing.delete(closing));
    this.closing.add(closing);
  }

  /** Settles once every session that has ended has sent its last packets. */
  async drained(): Promise<void> {
    await Promise.all(this.closing);
  }

  private introductionFor(
    { alone }: SessionRequest,
    backend: Backend,
  ): Pick<SessionConfig<Derby>, 'player' | 'localPlayers'> {
    const { batter, outfit } = this.parts.progress;
    const couch = alone ? [] : this.parts.couch.guests.map((guest) => ({ name: guest.name, batter: guest.batter }));
    const own = { name: this.nameOn(backend), batter, cosmetics: Object.values(outfit) };
    return { player: couch.length > 0 ? { ...own, couch } : own, localPlayers: 1 + couch.length };
  }

  private configFor(request: SessionRequest, backend: Backend): SessionConfig<Derby> {
    const { ports, couch, runs } = this.parts;
    return {
      me: backend.me,
      version: ports.version,
      codec: DERBY_CODEC,
      simulation: ports.simulation,
      ...this.introductionFor(request, backend),
      inputSource: (context, place, localIndex) => couch.nextInput(context, place, localIndex),
      recorder: runs,
      random: ports.random,
      speed: ports.options.speed,
      buildsRuns: ports.shell.draws,
    };
  }

  private enter(session: DerbySession): void {
    const { notices, log } = this.parts;
    this.current = session;
    notices.clear();
    this.parts.chat.clear();
    if (session.request.code) log.add(message('log.joining', { code: session.request.code }));
    notices.startDetails();
    this.parts.sessionChanged();
  }

  private afterUpdate(session: DerbySession, events: SessionEvent<Derby>[], before: DerbyView): void {
    const { ports, backends, runs, broadcaster, pages } = this.parts;
    const { view } = session;
    const { me } = backends.current;
    if (view.table && view.table !== before.table) this.followTable(session, view.table, before.table);
    for (const event of events) this.handleEvent(session, event, before.table ?? view.table);
    if (session !== this.current) return;
    const nowMs = ports.clock.nowMs();
    const finished = runs.follow(view.table && { table: view.table, me, backend: session.solo ? null : backends.id });
    const changed = finished || SHOWN.some((part) => view[part] !== before[part]);
    if (changed) this.parts.sessionChanged();
    if (changed || events.some(({ type }) => type !== 'dropped') || this.stats.due(nowMs, STATS_MS))
      this.parts.publishState();
    if (session !== this.current || !view.timelines) return;
    broadcaster.sendRenderState(nowMs, view.timelines.isOver, () => renderStateOf(view, me, ports.options.speed));
    pages.follow(session, me);
  }

  private followTable(session: DerbySession, table: DerbyTable, before: DerbyTable | null): void {
    const { backends, couch, input, log, rejoin } = this.parts;
    const { plan } = session.request;
    const { me } = backends.current;
    const opened = !before && plan.to === 'host';
    if (table.run?.id !== before?.run?.id) for (const each of couch.inputs) each.reset();
    if (opened && plan.continued) input.call('pause');
    if (session.solo) return;
    const onSteam = backends.id === 'steam';
    if (opened) log.add(onSteam ? message('log.hostingSteam') : message('log.hostingOn', { code: table.code }));
    if (onSteam) reportPlayedWith(backends.social, me, before, table);
    keepTicket(rejoin, table, me, backends.id);
  }

  private handleEvent(session: DerbySession, event: SessionEvent<Derby>, table: DerbyTable | null): void {
    const { log, backends } = this.parts;
    for (const entry of logEntriesFor(event, table, backends.current.me)) log.add(entry.message, entry.announce);
    if (event.type === 'dropped') this.counts.dropped++;
    if (event.type === 'desyncReport' && ++this.counts.desyncs <= MAX_REPORTS)
      log.add(writeDesyncReport(this.parts, event.desync));
    if (event.type === 'message') this.receive(session, event.from, event.message);
    if (event.type === 'resizeRefused') this.parts.couch.seat(event.localPlayers - 1);
    if (event.type === 'ended') this.end(session, event.ending);
  }

  private receive(session: DerbySession, from: string, received: Derby['message']): void {
    const { table, timelines, status } = session.view;
    const { chat, broadcaster } = this.parts;
    if (received.type === 'hurryDraft') {
      const event = status === 'hosting' && table && timelines && hurryEvent(table, timelines.confirmed, from);
      if (event) session.command({ type: 'game', event });
    } else if (received.type === 'emote') {
      if (!chat.isMuted(from)) broadcaster.emit({ ...received, from });
    } else if (table) {
      chat.receive(table, from, received);
    }
  }

  private end(session: DerbySession, ending: Ending<Derby>): void {
    const { runs, rejoin } = this.parts;
    const { ifGone } = session.request;
    this.dispose(session);
    this.current = null;
    if (ending.reason === 'removed') runs.giveUpLive();
    runs.follow(null);
    if (ending.reason === 'refused') runs.collect(ending.data?.results ?? []);
    const gone = !session.view.table && (ending.reason === 'unreachable' || ending.reason === 'ended');
    if (ifGone && gone) return ifGone();
    if (!session.solo) this.explain(session, ending);
    if (!session.solo && isTicketSpent(session, ending)) rejoin.clear();
    this.parts.sessionChanged();
    this.parts.publishState();
  }

  private explain(session: DerbySession, ending: Ending<Derby>): void {
    const { notices, log, backends } = this.parts;
    const { table } = session.view;
    const { code } = session.request;
    if (ending.reason === 'hostLeft') this.endedCode = table?.code ?? null;
    // What was logged at the table does not explain why it ended.
    if (table) notices.startDetails();
    const unanswered = ending.reason === 'unreachable';
    // Silence at a code cannot tell a wrong code from a finished game, unless this player saw it finish.
    const cause = code === this.endedCode ? 'notice.ended' : isRejoin(session) ? 'notice.rejoinUnanswered' : null;
    const notice = unanswered && cause ? message(cause) : endingNotice(ending);
    log.add(notice);
    const guests = this.parts.couch.guests.length;
    if (ending.reason === 'refused' && ending.refusal === 'full' && guests > 0)
      log.add(message('couch.tableFull', { count: 1 + guests }), true);
    if (unanswered && !cause) log.add(message(backends.id === 'steam' ? 'log.askForInvite' : 'log.checkFirewall'));
    notices.show(notice);
    if (ending.reason === 'refused' && ending.refusal === 'full') notices.watchCode = table?.code ?? code ?? null;
  }
}

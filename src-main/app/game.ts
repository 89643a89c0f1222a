import { cleanName } from '@shared/bridge/names';
import type { Preferences } from '@shared/bridge/preferences';
import { DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import type { AppState, JoinRequest } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { frontierOf } from '@shared/progress/unlocks';
import { type Message, message } from '@shared/text/message';
import { GuardedFile } from '../profile/guarded-file';
import { ParkShelf } from '../profile/park-shelf';
import { RejoinFile } from '../profile/rejoin-file';
import { ReplayShelf } from '../profile/replay-shelf';
import { Saves } from '../profile/saves';
import { SETTINGS } from '../profile/settings';
import type { Ending } from '../session/context';
import { PROTOCOL } from '../session/limits';
import { isSeated, knownTo, type Table } from '../session/table';
import { codeOf, readLobbyId } from '../transport/steam/code';
import { Backends } from './backends';
import { Broadcaster } from './broadcaster';
import { MAX_REPORTS, writeDesyncReport } from './desync-report';
import { NetLog } from './net-log';
import { Pad } from './pad';
import type { Ports } from './ports';
import { Progress } from './progress';
import { ReplayRecorder } from './replays/recorder';
import { ReplayTheatre } from './replays/theatre';
import { SteamLink } from './steam/link';
import { pictureOf, tableView } from './views';
import { type Outing, type Report, Visit } from './visit';

/** Pings and counts change all the time, so they are only looked at this often. */
const REFRESH_MS = 250;
const SHOWN = ['table', 'status', 'claim', 'timelines', 'listed', 'handmade'] as const;
const MAX_QUOTED_LENGTH = 40;

/** All that the app holds between requests: the profile, the backends, and the session if there is one. */
export class Game {
  readonly broadcaster = new Broadcaster();
  readonly pad = new Pad(() => this.preferences.current);
  readonly preferences: GuardedFile<Preferences>;
  readonly log: NetLog;
  readonly progress: Progress;
  readonly rejoin: RejoinFile;
  readonly backends: Backends;
  readonly parks: ParkShelf;
  readonly replays: ReplayShelf;
  readonly recorder: ReplayRecorder;
  readonly theatre: ReplayTheatre;
  visit: Visit | null = null;
  /** The park that is open in the editor. In a session, it is open only while this player hosts and edits there. */
  draft: AppState['draft'] = null;
  notice: Message | null = null;
  watchCode: string | null = null;
  joinRequest: Omit<JoinRequest, 'ownLobby'> | null = null;
  private counts = { dropped: 0, desyncs: 0, joinRequests: 0 };
  private endedCode: string | null = null;
  private steam: SteamLink | null = null;
  private closed = false;
  private readonly closing = new Set<Promise<void>>();
  private readonly refreshes = new Cadence();

  constructor(readonly ports: Ports) {
    const { disk, clock, options } = ports;
    const warn = (warning: Message): void => this.log.add(warning, true);
    this.log = new NetLog(disk, clock.dateMs);
    this.progress = new Progress(new Saves(disk, warn), ports.machine, options, warn);
    this.preferences = new GuardedFile(disk, SETTINGS, warn);
    this.rejoin = new RejoinFile(disk, clock.dateMs, warn);
    this.parks = new ParkShelf(disk);
    this.replays = new ReplayShelf(disk);
    this.recorder = new ReplayRecorder(ports, this.replays, this.log);
    this.theatre = new ReplayTheatre(ports, this.replays, this.broadcaster, () => this.refresh());
    this.backends = new Backends(
      ports,
      (lobbyId) => this.requestJoin(lobbyId),
      (account) => (this.steam = new SteamLink(account, this)),
    );
    this.refresh();
  }

  get name(): string {
    return cleanName(this.backends.current.personaName() ?? this.progress.name);
  }

  /** A player's table opens on their furthest map. A script gets the same start whatever its profile has won. */
  get firstSettings(): Settings {
    return { ...DEFAULT_SETTINGS, ...(this.ports.shell.draws ? frontierOf(this.progress.career) : {}) };
  }

  state(): AppState {
    const { ports, backends, visit, joinRequest } = this;
    const { me } = backends.current;
    const ownLobby =
      joinRequest !== null && codeOf(joinRequest.lobbyId) === (visit?.view.table?.code ?? visit?.outing.code);
    return {
      version: ports.version,
      dev: ports.options.dev,
      backend: backends.id,
      steamProblem: backends.steamProblem,
      status: visit?.view.status ?? 'offline',
      solo: visit?.outing.solo ?? false,
      me,
      player: this.progress.view(this.name),
      preferences: this.preferences.current,
      table: visit && tableView(visit.view, me),
      draft: this.draft,
      playback: this.theatre.view(),
      replayPath: this.recorder.path,
      notice: this.notice,
      watchCode: this.watchCode,
      canRejoin: !visit && this.rejoin.ticket !== null,
      nearby: backends.nearby,
      joinRequest: joinRequest && { ...joinRequest, ownLobby },
      log: this.log.shown,
      dropped: this.counts.dropped,
      desyncs: this.counts.desyncs,
    };
  }

  /** Call after any change. Games nearby are listened for only while there is a list to show them in. */
  refresh(): void {
    if (this.visit || this.closed) this.backends.stopBrowsing();
    else this.backends.browse(() => this.refresh());
    this.steam?.follow();
    this.broadcaster.sendState(() => this.state());
  }

  countDropped(): void {
    this.counts.dropped++;
  }

  /** Holds the newest join request until a front end answers it. */
  requestJoin(text: string): void {
    const lobbyId = readLobbyId(text.trim());
    if (lobbyId.ok) {
      this.joinRequest = { serial: ++this.counts.joinRequests, lobbyId: lobbyId.value, offered: false };
    } else {
      const unusable = text.trim() === '' || text.length > MAX_QUOTED_LENGTH;
      const notice = message('notice.badInvite', { reason: unusable ? message('code.noLobbyId') : lobbyId.error });
      this.log.add(notice);
      if (!this.visit) this.notice = notice;
    }
    this.refresh();
  }

  begin(outing: Outing): void {
    const { version, options, shell, random, simulation, clock } = this.ports;
    const config = {
      me: this.backends.current.me,
      build: { protocol: PROTOCOL, version },
      player: { name: this.name, batter: this.progress.batter, cosmetics: Object.values(this.progress.outfit) },
      speed: options.speed,
      draws: shell.draws,
      random,
      simulation,
      controls: this.pad.inputFor.bind(this.pad),
      recorder: this.recorder,
    };
    this.theatre.close();
    const visit = new Visit(config, outing, clock, (before, reports) => this.afterUpdate(visit, before, reports));
    [this.visit, this.notice, this.watchCode] = [visit, null, null];
    if (outing.code) this.log.add(message('log.joining', { code: outing.code }));
    visit.pump();
  }

  leave(): void {
    this.visit?.command({ type: 'leave' });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.theatre.close();
    this.leave();
    this.steam?.close();
    this.refresh();
    await Promise.all(this.closing);
  }

  private afterUpdate(visit: Visit, before: Visit['view'], reports: Report[]): void {
    const { view } = visit;
    const { clock, options } = this.ports;
    if (view.table && view.table !== before.table) this.followTable(view.table, before.table);
    if (view.status !== 'hosting' || !view.table?.editing) this.draft = null;
    for (const report of reports) this.takeReport(report);
    if (this.recorder.follow(this.visit && view.table)) this.refreshes.hurry();
    const changed = SHOWN.some((part) => view[part] !== before[part]) || reports.some(({ type }) => type !== 'dropped');
    if (changed || this.refreshes.due(clock.nowMs(), REFRESH_MS)) this.refresh();
    if (this.visit !== visit || !view.timelines) return;
    const { me } = this.backends.current;
    this.broadcaster.sendPicture(clock.nowMs(), view.timelines.isOver, () => pictureOf(view, me, options.speed));
  }

  private followTable(table: Table, before: Table | null): void {
    const { id: backend, current } = this.backends;
    if (table.run?.id !== before?.run?.id) this.pad.reset();
    if (!this.visit || this.visit.outing.solo) return;
    if (!before && this.visit.outing.plan.to === 'host') {
      this.log.add(backend === 'steam' ? message('log.hostingSteam') : message('log.hostingOn', { code: table.code }));
    }
    const others = knownTo(table).filter(({ id }) => id !== current.me);
    const ticket = { backend, code: table.code, tableId: table.id, watch: !isSeated(table, current.me), others };
    if (others.length > 0) this.rejoin.keep(ticket, table.series.run);
    else this.rejoin.clear();
  }

  private takeReport(report: Report): void {
    switch (report.type) {
      case 'log':
        return this.log.add(report.message, report.announce);
      case 'dropped':
        return this.countDropped();
      case 'desync':
        if (++this.counts.desyncs <= MAX_REPORTS) this.log.add(writeDesyncReport(this, report.desync));
        return;
      case 'finished':
        return this.progress.recordRun(report.runId, report.state, report.place);
      case 'ended':
        return this.end(report.ending);
    }
  }

  private end({ notice, offer }: Ending): void {
    const { visit } = this;
    if (!visit) return;
    const { plan, code, solo } = visit.outing;
    const closing = visit.close().finally(() => this.closing.delete(closing));
    this.closing.add(closing);
    this.visit = null;
    if (solo) return;
    if (notice.code === 'notice.hostLeft') this.endedCode = visit.view.table?.code ?? null;
    // Silence at a code cannot tell a wrong code from a finished game, unless this player saw it finish.
    const unanswered = notice.code === 'notice.unreachable';
    this.log.add((this.notice = unanswered && code === this.endedCode ? message('notice.ended') : notice));
    if (unanswered && code !== this.endedCode && this.backends.id === 'steam')
      this.log.add(message('log.askForInvite'));
    if (offer === 'watch') this.watchCode = visit.view.table?.code ?? code ?? null;
    // A ticket outlives a failed or cancelled try at some other game, and a cancelled try at its own.
    const spent =
      visit.view.table !== null || (plan.to === 'join' && plan.tableId !== null && notice.code !== 'notice.left');
    if (spent && offer !== 'rejoin') this.rejoin.clear();
  }
}

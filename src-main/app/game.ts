import { cleanName } from '@shared/bridge/names';
import type { Preferences } from '@shared/bridge/preferences';
import { DEFAULT_SETTINGS, type Settings } from '@shared/bridge/settings';
import type { AppState } from '@shared/bridge/view';
import { Cadence } from '@shared/core/cadence';
import { RULES } from '@shared/game/rules';
import { frontierOf, unlocksOf } from '@shared/progress/unlocks';
import { type Message, message, type MessageCode } from '@shared/text/message';
import { GuardedFile } from '../profile/guarded-file';
import { ParkShelf } from '../profile/park-shelf';
import { RejoinFile } from '../profile/rejoin-file';
import { ReplayShelf } from '../profile/replay-shelf';
import { SavedRuns } from '../profile/saved-runs';
import { Saves } from '../profile/saves';
import { SETTINGS } from '../profile/settings';
import { WriteRetries } from '../profile/write-retries';
import type { Ending } from '../session/context';
import { PROTOCOL } from '../session/limits';
import { isSeated, knownTo, type Table } from '../session/table';
import type { Backend } from '../transport/transport';
import { Backends } from './backends';
import { Broadcaster } from './broadcaster';
import { MAX_REPORTS, writeDesyncReport } from './desync-report';
import { JoinRequests } from './join-requests';
import { NetLog } from './net-log';
import { Pad } from './pad';
import type { Ports } from './ports';
import { Progress } from './progress';
import { ReplayRecorder } from './replays/recorder';
import { ReplayTheatre } from './replays/theatre';
import { PagePresence } from './runs/page-presence';
import { RunKeeper } from './runs/run-keeper';
import { SteamLink } from './steam/link';
import { reportPlayedWith } from './steam/played-with';
import { pictureOf, savedRunView, tableView } from './views';
import { type Outing, type Report, Visit } from './visit';

/** Pings and counts change all the time, so they are only looked at this often. */
const REFRESH_MS = 250;
const SHOWN = ['table', 'status', 'waitingFor', 'claim', 'timelines', 'listed', 'handmade'] as const;
/** Endings that say nothing of whether the table is still there. */
const UNTRIED: readonly MessageCode[] = ['notice.left', 'steam.offline', 'steam.rateLimited'];

/** All that the app holds between requests: the profile, the backends, and the session if there is one. */
export class Game {
  readonly broadcaster = new Broadcaster();
  readonly pad = new Pad(() => this.preferences.current);
  readonly preferences: GuardedFile<Preferences>;
  readonly log: NetLog;
  readonly writes: WriteRetries;
  readonly progress: Progress;
  readonly rejoin: RejoinFile;
  readonly backends: Backends;
  readonly parks: ParkShelf;
  readonly replays: ReplayShelf;
  readonly recorder: ReplayRecorder;
  readonly runs: RunKeeper;
  readonly pages = new PagePresence(this.pad);
  readonly theatre: ReplayTheatre;
  readonly joinRequests = new JoinRequests(this);
  visit: Visit | null = null;
  /** The park that is open in the editor. In a session, it is open only while this player hosts and edits there. */
  draft: AppState['draft'] = null;
  notice: Message | null = null;
  watchCode: string | null = null;
  private counts = { dropped: 0, desyncs: 0 };
  /** The log's last line before those that explain the notice. */
  private noticeFrom = 0;
  private endedCode: string | null = null;
  private steam: SteamLink | null = null;
  private closed = false;
  private readonly closing = new Set<Promise<void>>();
  private readonly refreshes = new Cadence();

  constructor(readonly ports: Ports) {
    const { disk, clock, options } = ports;
    const warn = (warning: Message): void => this.log.add(warning, true);
    this.log = new NetLog(disk, clock.dateMs);
    this.writes = new WriteRetries({ every: clock.every, tell: warn, onRetried: () => this.afterRetry() });
    this.progress = new Progress(new Saves(disk, this.writes, warn), ports.machine, options, warn);
    this.preferences = new GuardedFile(disk, SETTINGS, this.writes, warn);
    this.rejoin = new RejoinFile(disk, clock.dateMs, this.writes);
    this.parks = new ParkShelf(disk);
    this.replays = new ReplayShelf(disk);
    this.recorder = new ReplayRecorder(ports, this.replays, this.writes);
    const { progress, recorder, pad, log } = this;
    this.runs = new RunKeeper(new SavedRuns(disk, this.writes, warn), { ports, progress, recorder, pad, log });
    this.theatre = new ReplayTheatre(ports, this.replays, this.broadcaster, () => this.refresh());
    this.backends = new Backends(
      ports,
      {
        joinRequested: (lobbyId, from) => this.joinRequests.receive(lobbyId, from),
        lobbyGone: (lobbyId) => this.joinRequests.lobbyGone(lobbyId),
      },
      (account) => (this.steam = new SteamLink(account, this)),
    );
    this.refresh();
  }

  get name(): string {
    return this.nameOn(this.backends.current);
  }

  /**
   * A player's table opens as they last set it, and for friends if Steam can tell who those are. A handmade park is for
   * the page to put on it. A script gets the same start whatever its profile has won or picked.
   */
  get firstSettings(): Settings {
    if (!this.ports.shell.draws) return DEFAULT_SETTINGS;
    const { id, social } = this.backends;
    const whoCanJoin = id === 'steam' && social.friends ? 'friends' : 'anyone';
    const { park, difficulty, innings, daily, series, onHostLeave } = this.progress.picks.table;
    const map = park === 'handmade' ? frontierOf(this.progress.career) : { park, difficulty };
    return { ...map, innings, daily, series, onHostLeave, whoCanJoin };
  }

  state(): AppState {
    const { ports, backends, visit } = this;
    const { me } = backends.current;
    return {
      version: ports.version,
      dev: ports.options.dev,
      backend: backends.id,
      steamProblem: backends.steamProblem,
      steam: backends.steamStatus,
      status: visit?.view.status ?? 'offline',
      waitingFor: visit?.view.waitingFor ?? null,
      solo: visit?.outing.solo ?? false,
      me,
      player: this.progress.view(this.name),
      preferences: this.preferences.current,
      table: visit && tableView(visit.view, me, (id) => backends.nameOf(id)),
      draft: this.draft,
      playback: this.theatre.view(),
      replayPath: this.recorder.path,
      notice: this.notice,
      noticeDetails: this.notice ? this.log.since(this.noticeFrom, this.notice) : [],
      watchCode: this.watchCode,
      canRejoin: !visit && this.rejoin.ticket !== null,
      savedRun: visit ? null : savedRunView(this.runs.all[0], this.rejoin.ticket),
      giveUpTickets: this.runs.giveUpTickets(),
      nearby: backends.nearby,
      joinRequest: this.joinRequests.view(),
      log: this.log.shown,
      dropped: this.counts.dropped,
      desyncs: this.counts.desyncs,
    };
  }

  /** Call after any change. Games nearby are listened for only while there is a list to show them in. */
  refresh(): void {
    const { backends } = this;
    if (this.visit || this.closed || !backends.wantsNearby) backends.stopBrowsing();
    else backends.browse(() => this.refresh());
    const steamNews = backends.readSteamStatus();
    if (steamNews) this.log.add(steamNews, backends.id === 'steam' && this.visit?.outing.solo === false);
    this.joinRequests.update(this.ports.clock.nowMs());
    this.steam?.follow();
    this.broadcaster.sendState(() => this.state());
  }

  /** For a notice that no line of the log explains. */
  showNotice(notice: Message): void {
    [this.notice, this.noticeFrom] = [notice, this.log.lastSerial];
  }

  countDropped(): void {
    this.counts.dropped++;
  }

  begin(outing: Outing): void {
    const visit = this.open(outing, this.backends.current);
    this.enter(visit);
    visit.pump();
  }

  /** Makes a session, which is not yet the player's. */
  open(outing: Outing, backend: Backend): Visit {
    const { version, options, shell, random, simulation, clock } = this.ports;
    const config = {
      me: backend.me,
      build: { protocol: PROTOCOL, version, rules: RULES },
      player: {
        name: this.nameOn(backend),
        batter: this.progress.batter,
        cosmetics: Object.values(this.progress.outfit),
      },
      speed: options.speed,
      draws: shell.draws,
      random,
      simulation,
      controls: this.pad.inputFor.bind(this.pad),
      recorder: this.runs,
    };
    const visit = new Visit(config, outing, clock, (before, reports) => this.afterUpdate(visit, before, reports));
    return visit;
  }

  /** Leaves any session for a Steam one that was opened beside it. */
  switchTo(visit: Visit, steam: Backend): void {
    this.broadcaster.holding(() => {
      this.leave();
      this.backends.choose('steam', steam);
      this.enter(visit);
    });
  }

  dispose(visit: Visit): void {
    const closing = visit.close().finally(() => this.closing.delete(closing));
    this.closing.add(closing);
  }

  /** Any run under way stays saved. */
  leave(): void {
    this.visit?.command({ type: 'leave' });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.theatre.close();
    this.joinRequests.dismiss();
    this.leave();
    this.writes.close();
    this.steam?.close();
    this.refresh();
    await Promise.all([...this.closing, this.runs.flush()]);
  }

  /** A save that could not be read before has now been merged in. */
  private afterRetry(): void {
    this.progress.unlocks = unlocksOf(this.progress.career, this.ports.options.dev);
    this.refresh();
  }

  private nameOn(backend: Backend): string {
    return cleanName(backend.personaName() ?? this.progress.name);
  }

  private enter(visit: Visit): void {
    this.theatre.close();
    [this.visit, this.notice, this.watchCode] = [visit, null, null];
    if (visit.outing.code) this.log.add(message('log.joining', { code: visit.outing.code }));
    this.noticeFrom = this.log.lastSerial;
  }

  private afterUpdate(visit: Visit, before: Visit['view'], reports: Report[]): void {
    if (this.joinRequests.isAttempt(visit) && !this.joinRequests.followAttempt(reports)) return;
    const { view } = visit;
    const { clock, options } = this.ports;
    if (view.table && view.table !== before.table) this.followTable(view.table, before.table);
    if (view.status !== 'hosting' || !view.table?.editing) this.draft = null;
    for (const report of reports) this.takeReport(report);
    // CONTINUE has gone on to host.
    if (this.visit && this.visit !== visit) return;
    const {
      id: backend,
      current: { me },
    } = this.backends;
    const table = this.visit && view.table;
    if (this.runs.follow(table && { table, me, backend: visit.outing.solo ? null : backend })) this.refreshes.hurry();
    const changed = SHOWN.some((part) => view[part] !== before[part]) || reports.some(({ type }) => type !== 'dropped');
    if (changed || this.refreshes.due(clock.nowMs(), REFRESH_MS)) this.refresh();
    if (this.visit !== visit || !view.timelines) return;
    this.broadcaster.sendPicture(clock.nowMs(), view.timelines.isOver, () => pictureOf(view, me, options.speed));
    this.pages.follow(visit, me);
  }

  private followTable(table: Table, before: Table | null): void {
    const { id: backend, current } = this.backends;
    if (table.run?.id !== before?.run?.id) this.pad.reset();
    const plan = this.visit?.outing.plan;
    if (!before && plan?.to === 'host' && plan.continued) this.pad.call('pause');
    if (!this.visit || this.visit.outing.solo) return;
    if (!before && this.visit.outing.plan.to === 'host') {
      this.log.add(backend === 'steam' ? message('log.hostingSteam') : message('log.hostingOn', { code: table.code }));
    }
    if (backend === 'steam') reportPlayedWith(this.backends.social, current.me, before, table);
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
      case 'ended':
        return this.end(report.ending);
    }
  }

  private end({ notice, offer, results = [] }: Ending): void {
    const { visit } = this;
    if (!visit) return;
    const { plan, code, solo, ifGone } = visit.outing;
    const { table } = visit.view;
    this.dispose(visit);
    this.visit = null;
    if (notice.code === 'notice.removed') this.runs.giveUpLive();
    this.runs.follow(null);
    this.runs.collect(results);
    if (solo) return;
    if (notice.code === 'notice.hostLeft') this.endedCode = table?.code ?? null;
    const unanswered = notice.code === 'notice.unreachable';
    if (ifGone && !table && (unanswered || notice.code === 'notice.ended')) return ifGone();
    // What was logged at the table does not explain why it ended.
    if (table) this.noticeFrom = this.log.lastSerial;
    const rejoining = plan.to === 'join' && plan.tableId !== null;
    // Silence at a code cannot tell a wrong code from a finished game, unless this player saw it finish.
    const silence = code === this.endedCode ? 'notice.ended' : rejoining ? 'notice.rejoinUnanswered' : null;
    this.log.add((this.notice = unanswered && silence ? message(silence) : notice));
    if (unanswered && !silence)
      this.log.add(message(this.backends.id === 'steam' ? 'log.askForInvite' : 'log.checkFirewall'));
    if (offer === 'watch') this.watchCode = table?.code ?? code ?? null;
    // A ticket outlives a failed or cancelled try at some other game, and a cancelled try at its own.
    const spent = table !== null || (rejoining && !UNTRIED.includes(notice.code));
    if (spent && offer !== 'rejoin') this.rejoin.clear();
  }
}

import type { SteamPad } from '@shared/bridge/devices';
import type { Preferences } from '@shared/bridge/preferences';
import type { AppState } from '@shared/bridge/view';
import { at } from '@shared/core/list';
import { chooseLanguage, type LanguageId } from '@shared/text/languages';
import { type Message, message } from '@shared/text/message';
import { translateWith } from '@shared/text/say';
import { TRANSLATORS } from '@shared/text/translators';
import { COUCH } from '../profile/couch-file';
import { GuardedFile } from '../profile/guarded-file';
import { LocalBoards } from '../profile/local-boards';
import { ParkStore } from '../profile/park-store';
import { RejoinFile } from '../profile/rejoin-file';
import { ReplayStore } from '../profile/replay-store';
import { SavedRuns } from '../profile/saved-runs';
import { Saves } from '../profile/saves';
import { SETTINGS } from '../profile/settings';
import { WriteRetries } from '../profile/write-retries';
import { Backends } from './backends';
import { Leaderboards } from './boards/leaderboards';
import { Broadcaster } from './broadcaster';
import { Chat } from './chat';
import { Couch } from './couch';
import { NetLog } from './net-log';
import { NoticeBoard } from './notice-board';
import type { PlayerInput } from './player-input';
import type { Ports } from './ports';
import { Progress } from './progress';
import { ReplayPlayer } from './replays/player';
import { ReplayRecorder } from './replays/recorder';
import { PagePresence } from './runs/page-presence';
import { RunKeeper } from './runs/run-keeper';
import type { DerbySession } from './sessions/derby-session';
import { JoinRequests } from './sessions/join-requests';
import { SessionManager } from './sessions/session-manager';
import { FriendList } from './steam/friend-list';
import { SteamPads } from './steam/pads';
import { SteamServices } from './steam/services';
import { savedRunView, tableView } from './views';
import { Workshop } from './workshop/workshop';

/** The composition root: it makes the app's parts, tells each of the changes that concern it, and gathers their state. */
export class Game {
  readonly broadcaster = new Broadcaster();
  readonly sessions = new SessionManager(this);
  readonly joinRequests = new JoinRequests(this);
  readonly chat: Chat;
  readonly couch: Couch;
  /** Of this machine's own player. */
  readonly input: PlayerInput;
  readonly pages: PagePresence;
  readonly log: NetLog;
  readonly notices: NoticeBoard;
  readonly writes: WriteRetries;
  readonly preferences: GuardedFile<Preferences>;
  readonly progress: Progress;
  readonly rejoin: RejoinFile;
  readonly parks: ParkStore;
  readonly replays: ReplayStore;
  readonly recorder: ReplayRecorder;
  readonly replayPlayer: ReplayPlayer;
  readonly runs: RunKeeper;
  readonly boards: Leaderboards;
  readonly workshop: Workshop;
  readonly backends: Backends;
  readonly steamPads: SteamPads;
  readonly friendList: FriendList;
  steam: SteamServices | null = null;
  /** The park that is open in the editor. In a session, it is open only while this player hosts and edits there. */
  draft: AppState['draft'] = null;

  constructor(readonly ports: Ports) {
    const { disk, clock, options } = ports;
    const warn = (warning: Message): void => this.log.add(warning, true);
    this.log = new NetLog(disk, clock.dateMs);
    this.notices = new NoticeBoard(this.log);
    this.writes = new WriteRetries({ every: clock.every, tell: warn, onRetried: () => this.publishState() });
    this.progress = new Progress(new Saves(disk, this.writes, warn), ports.machine, options, warn);
    this.preferences = new GuardedFile(disk, SETTINGS, this.writes, warn);
    this.couch = new Couch(new GuardedFile(disk, COUCH, this.writes, warn), () => this.preferences.current);
    this.input = at(this.couch.inputs, 0);
    this.pages = new PagePresence(this.input);
    this.chat = new Chat(clock.nowMs, (from, text) => this.backends.social.filterChat?.(from, text) ?? text);
    this.rejoin = new RejoinFile(disk, clock.dateMs, this.writes);
    this.parks = new ParkStore(disk);
    this.replays = new ReplayStore(disk);
    this.recorder = new ReplayRecorder(ports, this.replays, this.writes);
    this.replayPlayer = new ReplayPlayer(ports, this.replays, this.broadcaster, () => this.publishState());
    this.runs = new RunKeeper(new SavedRuns(disk, this.writes, warn), this);
    this.boards = new Leaderboards(new LocalBoards(disk, this.writes, warn, () => this.progress.save.name), this);
    this.workshop = new Workshop(this, this.writes, warn);
    const readPads = (): SteamPad[] => this.backends.devices?.readPads() ?? [];
    this.steamPads = new SteamPads(clock, readPads, (event) => this.broadcaster.emit(event));
    this.friendList = new FriendList(clock);
    this.backends = new Backends(ports, {
      joinRequested: (lobbyId, from) => this.joinRequests.receive(lobbyId, from),
      lobbyGone: (lobbyId) => this.joinRequests.lobbyGone(lobbyId),
      signedIn: (account) => {
        this.steam = new SteamServices(account, this);
        this.boards.signIn(account);
        this.workshop.link.signIn(account);
      },
      onlineChanged: (online) => {
        const announce = this.backends.id === 'steam' && this.session?.solo === false;
        this.log.add(message(online ? 'log.steamOnline' : 'log.steamOffline'), announce);
        if (online) this.notices.replace('steam.offline', message('steam.wasOffline'));
      },
      changed: () => this.publishState(),
    });
    this.backends.start();
    if (ports.shell.draws) translateWith(() => TRANSLATORS[this.language]);
    this.steam?.updatePresence();
  }

  get session(): DerbySession | null {
    return this.sessions.current;
  }

  get language(): LanguageId {
    const { draws, languages = [] } = this.ports.shell;
    return draws ? chooseLanguage(this.preferences.current.language, this.backends.steamLanguage, languages) : 'en';
  }

  state(): AppState {
    const { ports, backends, session, sessions, rejoin } = this;
    const { me } = backends.current;
    return {
      version: ports.version,
      dev: ports.options.dev,
      backend: backends.id,
      steamProblem: backends.steamProblem,
      steam: backends.steamStatus,
      status: session?.view.status ?? 'offline',
      waitingFor: session?.view.waitingFor ?? null,
      solo: session?.solo ?? false,
      me,
      player: this.progress.view(sessions.nameOn(backends.current)),
      preferences: this.preferences.current,
      language: this.language,
      table: session && tableView(session.view, me, (id) => backends.nameOf(id)),
      couch: this.couch.guests,
      chat: this.chat.view(),
      draft: this.draft,
      playback: this.replayPlayer.view(),
      replayPath: this.recorder.path,
      boards: this.boards.view(),
      ...this.notices.view(),
      canRejoin: !session && rejoin.ticket !== null,
      savedRun: session ? null : savedRunView(this.runs.all[0], rejoin.ticket),
      giveUpTickets: this.runs.giveUpTickets(),
      nearby: backends.nearby,
      joinRequest: this.joinRequests.view(),
      log: this.log.shown,
      ...sessions.counts,
    };
  }

  /** Sends the state to the front ends, if it differs from the last. It does no other work. */
  publishState(): void {
    this.broadcaster.sendState(() => this.state());
  }

  sessionChanged(): void {
    const view = this.session?.view;
    if (view) this.replayPlayer.close();
    if (view?.status !== 'hosting' || !view.table?.data.editing) this.draft = null;
    this.backends.setBusy(view !== undefined);
    this.joinRequests.withdrawIfJoined();
    this.steam?.updatePresence();
  }

  async close(): Promise<void> {
    this.steamPads.close();
    this.friendList.close();
    this.boards.close();
    this.workshop.link.close();
    this.backends.close();
    this.replayPlayer.close();
    this.joinRequests.dismiss();
    this.sessions.leave();
    this.couch.seat(0);
    this.writes.close();
    this.steam?.close();
    this.publishState();
    await Promise.all([this.sessions.drained(), this.runs.flush()]);
  }
}

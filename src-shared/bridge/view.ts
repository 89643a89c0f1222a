import type { BatterId } from '../game/content/batters';
import type { Outfit } from '../game/content/cosmetics';
import type { DifficultyId } from '../game/content/difficulties';
import type { ParkId } from '../game/content/parks';
import type { ParkRef } from '../game/park';
import type { RulesetId } from '../game/rules';
import type { GameState } from '../game/state';
import type { Terms } from '../game/terms';
import type { Blueprint } from '../parks/blueprint';
import type { Career } from '../progress/career';
import type { Rewards } from '../progress/rewards';
import type { Unlocks } from '../progress/unlocks';
import type { LanguageId } from '../text/languages';
import type { Message } from '../text/message';
import type { ChatView } from './chat';
import type { CouchGuest } from './couch';
import type { BoardsView } from './boards';
import type { SteamStatus } from './friends';
import type { ParkDraft } from './parks';
import type { Picks } from './picks';
import type { Preferences } from './preferences';
import type { PlaybackView } from './replays';
import type { BackendId, Settings } from './settings';

// All that a front end is shown, as plain data.

/** The Steam id in decimal, or on LOCAL the fingerprint of the profile's key. */
export type PlayerId = string;

export type Status = 'offline' | 'connecting' | 'hosting' | 'joined' | 'watching' | 'reconnecting' | 'choosing-host';

/**
 * What hosting or joining is waiting for: Steam's `lobby` or a LOCAL port, Steam's `link` to the host, the host's `approval`
 * of a knock, the `election` of a new host, or the host's `answer`.
 */
export type WaitingFor = 'lobby' | 'link' | 'approval' | 'election' | 'answer';

/** A Steam user who is not at the table. The name is null until Steam has fetched it, and if it cannot be asked. */
export interface SteamUser {
  id: PlayerId;
  name: string | null;
}

export interface MemberView {
  /** A guest on a couch has their machine's id, a dash and their number there. */
  id: PlayerId;
  /** The id of their machine, which is that of its own player. */
  peer: PlayerId;
  name: string;
  batter: BatterId;
  outfit: Outfit;
  /** The round trip to the host. Null for the host, and until measured. */
  pingMs: number | null;
  /** The host cannot hear them just now. */
  linkLost: boolean;
  /** Still building the park or receiving the snapshot. */
  loading: boolean;
  crowns: number;
}

/** Whose place it is. It stays theirs while they are dropped. */
export interface PlaceView {
  id: PlayerId;
  peer: PlayerId;
  name: string;
  here: boolean;
}

export interface RunView {
  id: number;
  terms: Terms;
  /** The batting order; null is a free place, which a bot plays. */
  places: (PlaceView | null)[];
  /** Who took a place mid-run, and so shares its figures with whoever had it before. */
  lateJoiners: PlayerId[];
  /** False until everyone has loaded, or the slow have been given bots. */
  started: boolean;
  /** `building` asks the front end to build the park, and to answer with `parkReady`. */
  load: 'building' | 'receiving' | 'active';
  /** Who has been holding the table back. */
  waitingOn: PlayerId | null;
  /** Once the draft has been hurried: the frame from which a card is picked for anyone who has not picked. */
  hurryAtFrame: number | null;
  /** The host has seen it end. Its result is in the render state. */
  over: boolean;
  /** Who took this run's crown, once it is over. */
  mvp: PlayerId | null;
}

export interface TableView {
  name: string;
  code: string;
  host: PlayerId;
  /** P0 first, with no gaps. */
  seats: MemberView[];
  /** In queue order. */
  watchers: MemberView[];
  /** Those who wait for the host to let them in, first come first. */
  knocks: SteamUser[];
  settings: Settings;
  /** The park, while the settings say `handmade`, once it has been received. It changes as the host edits it. */
  handmade: Blueprint | null;
  /** The host has it open in the editor. */
  editing: boolean;
  /** Which run of the series is being played, or was played last (0 before the first), and who has won the series. */
  series: { run: number; champion: PlayerId | null };
  /** While the status is `choosing-host`: whether this player may press I'LL HOST, or already has. */
  claim: 'open' | 'made' | null;
  /** Null in the lobby; stays through the results. */
  run: RunView | null;
}

/** The newest run that was left unfinished. */
export interface SavedRunView {
  park: ParkRef;
  difficulty: DifficultyId;
  innings: number;
  inning: number;
  rules: RulesetId;
  endless: boolean;
  score: number;
  dateMs: number;
  /** Null for a solo run. */
  backend: BackendId | null;
  teammates: string[];
  /** REJOIN would lead to this run's table, which CONTINUE tries first anyway. */
  coversRejoin: boolean;
}

/** A LOCAL game whose beacon is being heard. */
export interface NearbyGame {
  id: number;
  name: string;
  code: string;
  version: string;
  sameVersion: boolean;
  humans: number;
  /** A seat that is held for a dropped player is not free. */
  freeSeats: number;
  inProgress: boolean;
}

/** One of this machine's addresses, and the name of its network adapter. */
export interface LanAddress {
  address: string;
  adapter: string;
}

export interface LogLine {
  serial: number;
  message: Message;
  /** Worth a toast on screens that do not show the log. */
  announce: boolean;
}

/** An accepted invite, or `+connect_lobby`. The app holds the newest until a front end answers it. */
export interface JoinRequest {
  serial: number;
  lobbyId: string;
  /** It names the lobby that the player is already in. */
  ownLobby: boolean;
  /** It has been put to a busy player as an offer, which still stands. */
  offered: boolean;
  /** Whose invite it was, if Steam said. */
  from: SteamUser | null;
  /** Set once the offer has been taken. The player stays at their table until the other lets them in. */
  waitingFor: WaitingFor | null;
}

export interface AppState {
  version: string;
  dev: boolean;
  backend: BackendId;
  /** Why STEAM cannot be used, or null when it can. */
  steamProblem: Message | null;
  /** Null without Steam. */
  steam: SteamStatus | null;
  status: Status;
  /** Set while the status is `connecting`. */
  waitingFor: WaitingFor | null;
  /** This session is SOLO or the cage: one player, three bots and no network. */
  solo: boolean;
  me: PlayerId;
  player: Unlocks & {
    /** The name on the chosen backend; empty if never set. */
    name: string;
    batter: BatterId;
    outfit: Outfit;
    tickets: number;
    career: Career;
    /** What the menus open on. */
    picks: Picks;
    /** The furthest map that is open. */
    frontier: { park: ParkId; difficulty: DifficultyId };
    /** What the last finished run earned. */
    rewards: Rewards | null;
  };
  preferences: Preferences;
  /** The one in use. A headless player's is always English, since scripts read its lines. */
  language: LanguageId;
  /** Null outside a session, and while connecting. */
  table: TableView | null;
  /** The others who play on this machine. */
  couch: CouchGuest[];
  chat: ChatView;
  /** The park that is open in the editor. */
  draft: ParkDraft | null;
  /** The replay that is being watched. Never set in a session. */
  playback: PlaybackView | null;
  /** The path of the table's run's replay, once the run is over and it is written. */
  replayPath: string | null;
  boards: BoardsView;
  /** Why the last session or attempt ended; null again on the next attempt. */
  notice: Message | null;
  /** The last lines that the attempt logged before it failed. */
  noticeDetails: LogLine[];
  /** The code to WATCH, after "the game is full". */
  watchCode: string | null;
  /** The game crashed or lost its link at a table, in a run or not, and REJOIN may get the player back there. */
  canRejoin: boolean;
  /** What CONTINUE would take up. Null in a session. */
  savedRun: SavedRunView | null;
  /** What giving up would pay: the run being played, or outside a session the saved one. */
  giveUpTickets: number;
  nearby: NearbyGame[];
  joinRequest: JoinRequest | null;
  /** The last six lines, oldest first. */
  log: LogLine[];
  /** Packets, lobby values and requests dropped as malformed, oversized, stale or foreign. */
  dropped: number;
  desyncs: number;
}

/** A run as it stands, sent about 60 times a second while there is one. Never make it reactive. */
export interface RenderState {
  runId: number;
  /** This player's place, or null for a watcher. A bot may be playing it: see `predicted.players`. */
  place: number | null;
  /** With guests on the couch: the place of each local player, `place` first. */
  couch?: number[];
  /** What every peer agrees on. Misses, outs and scores are announced from this alone. */
  confirmed: GameState;
  /** What to draw: `confirmed`, stepped forward with this player's own inputs. */
  predicted: GameState;
  /** The moment to draw as this is sent: `predicted.frame` and the part of a frame that has passed since. */
  moment: number;
  /** How fast that moment is advancing; 0 while prediction is stalled, or the run is paused or over. */
  framesPerSecond: number;
  /** The last hashed frame. */
  check: { frame: number; hash: string } | null;
}

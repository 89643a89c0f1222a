import type { CallFault } from './model/account';
import { Accounts } from './model/accounts';
import { ClientCalls } from './model/client-calls';
import type { Devices } from './model/devices';
import { Dice } from './model/dice';
import { Friends, type Persona } from './model/friends';
import type { Context } from './model/game';
import { type InviteDialog, Invites } from './model/invites';
import { type EntrySnapshot, Leaderboards } from './model/leaderboards';
import { LobbyCalls } from './model/lobby-calls';
import { Matchmaking } from './model/matchmaking';
import { NetworkingCalls } from './model/networking-calls';
import { P2P } from './model/p2p';
import { DEFAULT_QUIRKS, type Quirks } from './model/quirks';
import { Scheduler } from './model/scheduler';
import { type ServerCall, ServerCalls, type ServerFault } from './model/server-calls';
import { SharedFiles } from './model/shared-files';
import type { Carrier, LobbyId, LobbySnapshot, SteamId } from './model/types';
import type { UserStorageState } from './model/user-storage';
import { Workshop, type WorkshopItem } from './model/workshop';

export type { InviteDialog, Persona };
export * from './model/quirks';
export * from './model/types';

export interface WorldOptions {
  seed?: number;
  startMs?: number;
  quirks?: Partial<Quirks>;
  /** Replaces the quirks for packet delay, loss and reordering. */
  carrier?: Carrier;
  /** Every invite is accepted at once. The invite dialog, where the overlay is on, picks a running account outside that lobby. */
  deliverInvites?: boolean;
  onInviteDialog?: (dialog: InviteDialog) => void;
}

/**
 * All of Steam as a value: the same seed and calls give the same history, and nothing happens between calls to
 * `advance`. Its own methods are a test's controls. A game's calls are on its public parts: each takes the calling
 * account first, and throws if that account's game is not running.
 */
export class SteamWorld {
  readonly client: ClientCalls;
  readonly friends: Friends;
  readonly invites: Invites;
  readonly matchmaking: LobbyCalls;
  readonly networking: NetworkingCalls;
  readonly boards: Leaderboards;
  readonly sharedFiles: SharedFiles;
  readonly workshop: Workshop;
  private readonly serverCalls: ServerCalls;
  private readonly context: Context;
  private readonly accounts: Accounts;
  private readonly lobbyStore: Matchmaking;
  private readonly p2p: P2P;

  constructor(options: WorldOptions = {}) {
    const context = {
      scheduler: new Scheduler(options.startMs ?? 0),
      dice: new Dice(options.seed ?? 1),
      quirks: { ...DEFAULT_QUIRKS, ...options.quirks },
      lobbyRevision: 0,
      callCount: 0,
    };
    const accounts = new Accounts(context);
    [this.context, this.accounts] = [context, accounts];
    this.lobbyStore = new Matchmaking(context);
    this.p2p = new P2P(context, (id) => accounts.isOnline(id), options.carrier);
    this.client = new ClientCalls(context, accounts, this.lobbyStore, this.p2p);
    this.friends = new Friends(context, accounts.byId, this.lobbyStore);
    this.matchmaking = new LobbyCalls(context, accounts, this.lobbyStore);
    this.networking = new NetworkingCalls(accounts, this.p2p);
    this.invites = new Invites(accounts, this.client, this.friends, this.matchmaking, options.onInviteDialog);
    this.serverCalls = new ServerCalls(context, accounts);
    this.sharedFiles = new SharedFiles(accounts, this.serverCalls);
    this.boards = new Leaderboards(context, this.serverCalls, this.friends, this.sharedFiles);
    this.workshop = new Workshop(context, accounts, this.serverCalls, this.friends);
    this.invites.deliver = options.deliverInvites ?? false;
  }

  // Time

  get nowMs(): number {
    return this.context.scheduler.nowMs;
  }

  /** When `advance` next has something to do; Infinity if never. */
  get nextDueMs(): number {
    return this.context.scheduler.nextDueMs;
  }

  /** While this stays the same, so does everything that a game can read from a lobby. */
  get lobbyRevision(): number {
    return this.context.lobbyRevision;
  }

  get quirks(): Readonly<Quirks> {
    return this.context.quirks;
  }

  advance(nowMs: number): void {
    this.context.scheduler.advance(nowMs);
  }

  // What a test can see

  isRunning(id: SteamId): boolean {
    return this.accounts.get(id).game !== null;
  }

  lobby(id: LobbyId): LobbySnapshot | null {
    return this.lobbyStore.lobbies.get(id)?.snapshot() ?? null;
  }

  lobbies(): LobbySnapshot[] {
    return [...this.lobbyStore.lobbies.values()].map((lobby) => lobby.snapshot());
  }

  richPresence(id: SteamId): Record<string, string> {
    return Object.fromEntries(this.accounts.get(id).game?.richPresence ?? []);
  }

  devices(id: SteamId): Devices {
    return this.accounts.devices(id);
  }

  /** How often the account has asked to create and to join a lobby in the last minute. */
  lobbyCalls(id: SteamId): Record<'create' | 'join', number> {
    return this.matchmaking.recentCalls(id);
  }

  /** Whether a game has accepted another's P2P session, by saying so or by sending. Steam then tells that peer its address. */
  hasAccepted(id: SteamId, remote: SteamId): boolean {
    return this.p2p.hasAccepted(id, remote);
  }

  /** Every leaderboard by its name, the best entry first. */
  leaderboards(): Record<string, EntrySnapshot[]> {
    return this.boards.snapshot();
  }

  workshopItems(): WorkshopItem[] {
    return this.workshop.all();
  }

  /** Each call about leaderboards, shared files and the Workshop that the account has made, oldest first. */
  serverCallsOf(id: SteamId): ServerCall[] {
    return this.serverCalls.madeBy(id);
  }

  // What a test can do

  /** Changes an entry or makes one, unchecked, as a modified game could. A `file` of null is one that Steam has lost. */
  setLeaderboardEntry(name: string, id: SteamId, changes: Partial<Omit<EntrySnapshot, 'user'>>): void {
    this.boards.force(name, id, changes);
  }

  /** Publishes an item, unchecked, and returns its id. It is public and tagged as a park unless it says otherwise. */
  addWorkshopItem(item: Partial<WorkshopItem> & Pick<WorkshopItem, 'owner'>): string {
    return this.workshop.add(item);
  }

  /** Null deletes it. */
  changeWorkshopItem(id: string, changes: Partial<WorkshopItem> | null): void {
    this.workshop.change(id, changes);
  }

  /** Applies to the account's next call of that kind. */
  spoilServerCall(id: SteamId, call: ServerCall, fault: ServerFault): void {
    this.serverCalls.spoil(id, call, fault);
  }

  addAccount(personaName: string): SteamId {
    return this.accounts.add(personaName);
  }

  /** Changes an account's friends, blocks and state, or with no changes only reads them. */
  persona(id: SteamId, changes: Partial<Persona> = {}): Persona {
    return this.friends.change(id, changes);
  }

  /** Makes an account for each name, as friends of this one. */
  addFriends(id: SteamId, names: string[], persona: Partial<Persona> = {}): SteamId[] {
    const added = names.map((name) => this.addAccount(name));
    for (const friend of added) this.persona(friend, { ...persona, friends: [id] });
    return added;
  }

  /** As `dropFromLobbies`, until further notice. */
  setOnline(id: SteamId, online: boolean): void {
    this.client.setOnline(id, online);
  }

  setDevices(id: SteamId, changes: Partial<Devices>): Devices {
    return this.accounts.setDevices(id, changes);
  }

  /** Changes an account's cloud files, achievements and stats, or with no changes only reads them. */
  storage(id: SteamId, changes: Partial<UserStorageState> = {}): UserStorageState {
    return Object.assign(this.accounts.get(id).storage.state, changes);
  }

  setQuirks(changes: Partial<Quirks>): void {
    Object.assign(this.context.quirks, changes);
    this.context.lobbyRevision++;
  }

  setDeliverInvites(deliver: boolean): void {
    this.invites.deliver = deliver;
  }

  /** Decides whether later calls to `init` succeed. */
  setSteamRunning(id: SteamId, running: boolean): void {
    this.accounts.get(id).steamRunning = running;
  }

  /** As if `to` had accepted an invite. False if their game is not running. */
  sendJoinRequest(to: SteamId, lobby: LobbyId, from?: SteamId): boolean {
    return this.invites.sendJoinRequest(to, lobby, from);
  }

  /** Applies to the account's next create or join. */
  spoilNextCall(id: SteamId, fault: CallFault): void {
    this.accounts.get(id).nextCallFault = fault;
  }

  /** The account is offline for a while: it loses its lobbies and friends, and sets up no new link. Old links keep flowing. */
  dropFromLobbies(id: SteamId, durationMs: number, lingerMs = 0): void {
    this.client.dropFromLobbies(id, durationMs, lingerMs);
  }

  destroyLobby(id: LobbyId): void {
    this.lobbyStore.lobbies.get(id)?.destroy();
  }

  /** False unless `owner` is listed in that lobby. */
  moveLobbyOwner(id: LobbyId, owner: SteamId): boolean {
    return this.lobbyStore.moveOwner(id, owner);
  }

  /** Writes at once and unchecked, as a foreign or modified owner might have. */
  forceLobbyData(id: LobbyId, key: string, value: string): void {
    this.lobbyStore.lobbies.get(id)?.data.store(key, value);
  }

  /** Cuts or mends P2P in one direction. */
  setReachable(from: SteamId, to: SteamId, reachable: boolean): void {
    this.p2p.setReachable(from, to, reachable);
  }

  /** Replaces the quirk `linkSetupMs` for one pair. */
  setLinkSetup(a: SteamId, b: SteamId, durationMs: number): void {
    this.p2p.setLinkSetup(a, b, durationMs);
  }
}

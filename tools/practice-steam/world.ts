import { isUserId, type Account, type CallFault } from './model/account';
import { Scheduler } from './model/scheduler';
import { type Devices, noDevices } from './model/devices';
import { Dice } from './model/dice';
import { Friends, type Persona } from './model/friends';
import { Game, type Context } from './model/game';
import type { Lobby, View } from './model/lobby';
import { UserStorage, type UserStorageState } from './model/user-storage';
import { Matchmaking } from './model/matchmaking';
import { P2P } from './model/p2p';
import { DEFAULT_QUIRKS, type Quirks } from './model/quirks';
import { sizeBytes } from './model/text';
import { EnterResponse, MemberChange, NOBODY, Result, USER_ID_BASE } from './model/types';
import type { CallHandle, Carrier, LobbyId, LobbySnapshot, Packet, SteamCallback, SteamId } from './model/types';

export type { Persona };
export * from './model/quirks';
export * from './model/types';

const MAX_LOBBY_MEMBERS = 250;
const MINUTE_MS = 60_000;

export interface InviteDialog {
  from: SteamId;
  lobby: LobbyId;
  /** Who was sent a join request, if invites are being delivered and somebody could be. */
  invited: SteamId | null;
}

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
 * `advance`. A Steam call takes the calling account first, and throws if that account's game is not running.
 */
export class SteamWorld {
  readonly friends: Friends;
  private readonly context: Context;
  private readonly accounts = new Map<SteamId, Account>();
  private readonly machines = new Map<SteamId, Devices>();
  private readonly matchmaking: Matchmaking;
  private readonly p2p: P2P;
  private readonly onInviteDialog: WorldOptions['onInviteDialog'];
  private deliverInvites: boolean;
  private callCount = 0;
  private inviteCount = 0;

  constructor(options: WorldOptions = {}) {
    this.context = {
      scheduler: new Scheduler(options.startMs ?? 0),
      dice: new Dice(options.seed ?? 1),
      quirks: { ...DEFAULT_QUIRKS, ...options.quirks },
      lobbyRevision: 0,
    };
    this.matchmaking = new Matchmaking(this.context);
    this.p2p = new P2P(this.context, (id) => this.isOnline(id), options.carrier);
    this.friends = new Friends(this.context, this.accounts, this.matchmaking);
    this.onInviteDialog = options.onInviteDialog;
    this.deliverInvites = options.deliverInvites ?? false;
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

  // Accounts and their games

  addAccount(personaName: string): SteamId {
    const id = String(USER_ID_BASE + BigInt(this.context.dice.uint32()));
    const state = { game: null, steamRunning: true, offlineUntilMs: -Infinity, nextCallFault: null };
    const history = { lastInviteNumber: 0, lobbyCallsMs: { create: [], join: [] } };
    this.accounts.set(id, { id, personaName, ...state, ...history, storage: new UserStorage() });
    return id;
  }

  /** False if Steam is not running for this account. A game it already has running counts as crashed. */
  init(me: SteamId): boolean {
    const account = this.accounts.get(me);
    if (!account?.steamRunning) return false;
    this.exit(me);
    const game = new Game(me);
    account.game = game;
    this.p2p.open(game);
    const { scheduler, dice, quirks } = this.context;
    if (quirks.overlayDelayMs) game.overlayAtMs = this.nowMs + dice.within(quirks.overlayDelayMs);
    if (quirks.falseDisconnectAfterMs) {
      scheduler.after(dice.within(quirks.falseDisconnectAfterMs), () => {
        if (this.nowMs < account.offlineUntilMs) return;
        this.postDisconnect(game);
        game.post({ type: 'SteamServersConnected' });
      });
    }
    return true;
  }

  /** The binding never says goodbye to Steam, so a game that quits without leaving lingers like one that crashed. */
  exit(me: SteamId): void {
    const account = this.account(me);
    if (!account.game) return;
    account.game.running = false;
    this.matchmaking.strand(account.game, this.quirks.crashLingerMs);
    this.p2p.close(me);
    account.game = null;
  }

  takeCallbacks(me: SteamId): readonly SteamCallback[] {
    return this.game(me).takeCallbacks();
  }

  getPersonaName(me: SteamId): string {
    return this.account(me).personaName;
  }

  /** An empty value deletes the key. */
  setRichPresence(me: SteamId, key: string, value: string): boolean {
    return this.game(me).setRichPresence(key, value);
  }

  storageOf(id: SteamId): UserStorage {
    return this.account(id).storage;
  }

  isOnline(id: SteamId): boolean {
    return this.nowMs >= this.account(id).offlineUntilMs;
  }

  isOverlayEnabled(me: SteamId): boolean {
    return this.nowMs >= this.game(me).overlayAtMs;
  }

  /** After a refusal, the player opens Steam's keyboard by hand and closes it, which aborts an addon that had asked. */
  showFloatingKeyboard(me: SteamId, box: number[]): boolean {
    const [game, { keyboardRequests, hasKeyboard }] = [this.game(me), this.devices(me)];
    keyboardRequests.push(box);
    if (!hasKeyboard) this.context.scheduler.after(100, () => game.post({ type: 'FloatingGamepadTextInputDismissed' }));
    return hasKeyboard;
  }

  /** True whether or not anyone hears of it. */
  inviteToLobby(me: SteamId, lobby: LobbyId, to: SteamId): boolean {
    if (!this.isOnline(me)) return false;
    const sent = this.view(me, lobby) !== undefined && this.friends.recordInvite(me, lobby, to);
    if (sent && this.deliverInvites) this.sendJoinRequest(to, lobby, me);
    return true;
  }

  /** Without the overlay, it does nothing and says nothing. */
  openInviteDialog(me: SteamId, lobby: LobbyId): void {
    if (!this.isOverlayEnabled(me)) return;
    const invitee = this.deliverInvites && this.view(me, lobby) ? this.nextInvitee(lobby) : undefined;
    if (invitee) {
      invitee.lastInviteNumber = ++this.inviteCount;
      this.sendJoinRequest(invitee.id, lobby, me);
    }
    this.onInviteDialog?.({ from: me, lobby, invited: invitee?.id ?? null });
  }

  // Lobbies

  /** Answered by a `LobbyCreated` callback. */
  createLobby(me: SteamId, type: number, limit: number): CallHandle {
    const excess = this.countCall(me, 'create') > this.quirks.maxCreatesPerMinute ? Result.LimitedUserAccount : null;
    return this.answerLater(me, (game, call, failure) => {
      const result = failure ?? excess ?? (limit < 1 || limit > MAX_LOBBY_MEMBERS ? Result.LimitExceeded : Result.Ok);
      const lobby = result === Result.Ok ? this.matchmaking.create(game, type, limit) : NOBODY;
      return { type: 'LobbyCreated', call, result, lobby };
    });
  }

  /** Answered by a `LobbyEnter` callback. Anyone who holds the id may join, whatever the lobby's type. */
  joinLobby(me: SteamId, lobby: LobbyId): CallHandle {
    const limited = this.countCall(me, 'join') > this.quirks.maxJoinsPerMinute;
    const finishJoin = limited ? () => EnterResponse.RateLimited : this.matchmaking.beginJoin(this.game(me), lobby);
    return this.answerLater(me, (_game, call, failure) => {
      return { type: 'LobbyEnter', call, lobby, response: failure === null ? finishJoin() : EnterResponse.Error };
    });
  }

  leaveLobby(me: SteamId, lobby: LobbyId): void {
    this.joined(me, lobby)?.remove(me, MemberChange.Left);
  }

  getLobbyMembers(me: SteamId, lobby: LobbyId): readonly SteamId[] {
    return this.view(me, lobby)?.members ?? [];
  }

  getLobbyOwner(me: SteamId, lobby: LobbyId): SteamId {
    return this.view(me, lobby)?.owner ?? NOBODY;
  }

  getLobbyMemberLimit(me: SteamId, lobby: LobbyId): number {
    return this.joined(me, lobby)?.limit ?? 0;
  }

  getLobbyData(me: SteamId, lobby: LobbyId, key: string): string {
    return this.readable(me, lobby)?.data.get(this.game(me), key) ?? '';
  }

  getFullLobbyData(me: SteamId, lobby: LobbyId): Record<string, string> {
    return this.readable(me, lobby)?.data.all(this.game(me)) ?? {};
  }

  setLobbyData(me: SteamId, lobby: LobbyId, key: string, value: string): boolean {
    const joined = this.joined(me, lobby);
    const { maxKeyBytes, maxValueBytes, nonOwnerWriteReturnsTrue } = this.quirks;
    if (!joined || key === '' || sizeBytes(key) > maxKeyBytes || sizeBytes(value) > maxValueBytes) return false;
    if (joined.owner !== me) return nonOwnerWriteReturnsTrue;
    joined.data.write(this.game(me), key, value);
    return true;
  }

  deleteLobbyData(me: SteamId, lobby: LobbyId, key: string): boolean {
    return this.setLobbyData(me, lobby, key, '');
  }

  setLobbyJoinable(me: SteamId, lobby: LobbyId, joinable: boolean): boolean {
    const joined = this.joined(me, lobby);
    if (joined?.owner !== me) return false;
    joined.joinable = joinable;
    return true;
  }

  /** True proves nothing: the change comes later, if the caller is then the owner and the other a member. */
  setLobbyOwner(me: SteamId, lobby: LobbyId, owner: SteamId): boolean {
    const { scheduler, dice, quirks } = this.context;
    const game = this.game(me);
    scheduler.after(dice.within(quirks.writeDelayMs), () => {
      if (quirks.allowsOwnerChange && this.matchmaking.lobbies.get(lobby)?.isOwnedBy(game))
        this.moveLobbyOwner(lobby, owner);
    });
    return true;
  }

  /** Answered by a `LobbyDataUpdate` callback, which says whether the lobby exists. */
  requestLobbyData(me: SteamId, lobby: LobbyId): boolean {
    const { scheduler, dice, quirks } = this.context;
    const game = this.game(me);
    if (!this.isOnline(me)) return false;
    scheduler.after(dice.within(quirks.callDelayMs), () =>
      game.post({ type: 'LobbyDataUpdate', lobby, ...(this.matchmaking.lobbies.has(lobby) ? {} : { gone: true }) }),
    );
    return true;
  }

  // P2P

  sendP2PPacket(me: SteamId, to: SteamId, sendType: number, data: Uint8Array): boolean {
    const { id } = this.game(me);
    return (this.accounts.has(to) || isUserId(to)) && this.p2p.send(id, to, sendType, data);
  }

  /** The size of the next packet, which can be 0, or null if there is none. */
  isP2PPacketAvailable(me: SteamId): number | null {
    return this.p2p.peek(this.game(me).id)?.data.length ?? null;
  }

  /** What does not fit in `maxBytes` is lost. */
  readP2PPacket(me: SteamId, maxBytes = Infinity): Packet | null {
    const packet = this.p2p.read(this.game(me).id);
    if (!packet || packet.data.length <= maxBytes) return packet ?? null;
    return { from: packet.from, data: packet.data.subarray(0, maxBytes) };
  }

  acceptP2PSession(me: SteamId, remote: SteamId): void {
    this.p2p.accept(this.game(me).id, remote);
  }

  // What a test can see

  isRunning(id: SteamId): boolean {
    return this.account(id).game !== null;
  }

  lobby(id: LobbyId): LobbySnapshot | null {
    return this.matchmaking.lobbies.get(id)?.snapshot() ?? null;
  }

  lobbies(): LobbySnapshot[] {
    return [...this.matchmaking.lobbies.values()].map((lobby) => lobby.snapshot());
  }

  richPresence(id: SteamId): Record<string, string> {
    return Object.fromEntries(this.account(id).game?.richPresence ?? []);
  }

  devices(id: SteamId): Devices {
    return this.machines.get(id) ?? this.setDevices(id, {});
  }

  /** How often the account has asked to create and to join a lobby in the last minute. */
  lobbyCalls(id: SteamId): Record<'create' | 'join', number> {
    const recent = (timesMs: number[]): number => timesMs.filter((atMs) => this.nowMs - atMs < MINUTE_MS).length;
    const { create, join } = this.account(id).lobbyCallsMs;
    return { create: recent(create), join: recent(join) };
  }

  /** Whether a game has accepted another's P2P session, by saying so or by sending. Steam then tells that peer its address. */
  hasAccepted(id: SteamId, remote: SteamId): boolean {
    return this.p2p.hasAccepted(id, remote);
  }

  // What a test can do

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
    const account = this.account(id);
    if (!online) this.dropFromLobbies(id, Infinity);
    else if (!this.isOnline(id)) account.game?.post({ type: 'SteamServersConnected' });
    if (online) account.offlineUntilMs = -Infinity;
  }

  setDevices(id: SteamId, changes: Partial<Devices>): Devices {
    const devices = { ...(this.machines.get(id) ?? noDevices()), ...changes };
    this.machines.set(id, devices);
    return devices;
  }

  /** Changes an account's cloud files, achievements and stats, or with no changes only reads them. */
  storage(id: SteamId, changes: Partial<UserStorageState> = {}): UserStorageState {
    return Object.assign(this.storageOf(id).state, changes);
  }

  setQuirks(changes: Partial<Quirks>): void {
    Object.assign(this.context.quirks, changes);
    this.context.lobbyRevision++;
  }

  setDeliverInvites(deliver: boolean): void {
    this.deliverInvites = deliver;
  }

  /** Decides whether later calls to `init` succeed. */
  setSteamRunning(id: SteamId, running: boolean): void {
    this.account(id).steamRunning = running;
  }

  /** As if `to` had accepted an invite. False if their game is not running. */
  sendJoinRequest(to: SteamId, lobby: LobbyId, from: SteamId = NOBODY): boolean {
    const { game } = this.account(to);
    game?.post({ type: 'GameLobbyJoinRequested', lobby, friend: from });
    return game !== null;
  }

  /** Applies to the account's next create or join. */
  spoilNextCall(id: SteamId, fault: CallFault): void {
    this.account(id).nextCallFault = fault;
  }

  /** The account is offline for a while: it loses its lobbies and friends, and sets up no new link. Old links keep flowing. */
  dropFromLobbies(id: SteamId, durationMs: number, lingerMs = 0): void {
    const account = this.account(id);
    const untilMs = Math.max(account.offlineUntilMs, this.nowMs + durationMs);
    account.offlineUntilMs = untilMs;
    if (account.game) {
      this.postDisconnect(account.game);
      this.matchmaking.strand(account.game, lingerMs);
    }
    this.context.scheduler.at(untilMs, () => {
      if (account.offlineUntilMs === untilMs) account.game?.post({ type: 'SteamServersConnected' });
    });
  }

  destroyLobby(id: LobbyId): void {
    this.matchmaking.lobbies.get(id)?.destroy();
  }

  /** False unless `owner` is listed in that lobby. */
  moveLobbyOwner(id: LobbyId, owner: SteamId): boolean {
    const lobby = this.matchmaking.lobbies.get(id);
    if (!lobby?.lists(owner)) return false;
    lobby.moveOwner(owner);
    return true;
  }

  /** Writes at once and unchecked, as a foreign or modified owner might have. */
  forceLobbyData(id: LobbyId, key: string, value: string): void {
    this.matchmaking.lobbies.get(id)?.data.store(key, value);
  }

  /** Cuts or mends P2P in one direction. */
  setReachable(from: SteamId, to: SteamId, reachable: boolean): void {
    this.p2p.setReachable(from, to, reachable);
  }

  /** Replaces the quirk `linkSetupMs` for one pair. */
  setLinkSetup(a: SteamId, b: SteamId, durationMs: number): void {
    this.p2p.setLinkSetup(a, b, durationMs);
  }

  private countCall(me: SteamId, kind: 'create' | 'join'): number {
    this.account(me).lobbyCallsMs[kind].push(this.nowMs);
    return this.lobbyCalls(me)[kind];
  }

  private account(id: SteamId): Account {
    const account = this.accounts.get(id);
    if (!account) throw new Error(`There is no Steam account ${id}`);
    return account;
  }

  private game(id: SteamId): Game {
    const { game, personaName } = this.account(id);
    if (!game) throw new Error(`${personaName} called Steam without a running game`);
    return game;
  }

  private view(me: SteamId, lobby: LobbyId): View | undefined {
    const game = this.game(me);
    return this.matchmaking.lobbies.get(lobby)?.viewOf(game);
  }

  private joined(me: SteamId, lobby: LobbyId): Lobby | undefined {
    return this.view(me, lobby) && this.matchmaking.lobbies.get(lobby);
  }

  private readable(me: SteamId, lobby: LobbyId): Lobby | undefined {
    return this.view(me, lobby)?.seesData ? this.matchmaking.lobbies.get(lobby) : undefined;
  }

  /** Taking turns means that one friend who ignores invites cannot absorb them all. */
  private nextInvitee(id: LobbyId): Account | undefined {
    const outsiders = [...this.accounts.values()].filter((other) => other.game && !this.view(other.id, id));
    return outsiders.sort((a, b) => a.lastInviteNumber - b.lastInviteNumber)[0];
  }

  private postDisconnect(game: Game): void {
    const result = this.quirks.disconnectSaysOk ? Result.Ok : Result.NoConnection;
    game.post({ type: 'SteamServersDisconnected', result });
  }

  private answerLater(
    me: SteamId,
    answer: (game: Game, call: CallHandle, failure: number | null) => SteamCallback,
  ): CallHandle {
    const { scheduler, dice, quirks } = this.context;
    const account = this.account(me);
    const game = this.game(me);
    const call = ++this.callCount;
    const fault = account.nextCallFault;
    account.nextCallFault = null;
    if (fault === 'unanswered' || dice.chance(quirks.unansweredCallChance)) return call;
    scheduler.after(dice.within(quirks.callDelayMs), () => {
      const outage = this.nowMs < account.offlineUntilMs ? Result.NoConnection : null;
      if (game.running) game.post(answer(game, call, fault === 'refused' ? Result.AccessDenied : outage));
    });
    return call;
  }
}

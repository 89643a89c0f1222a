import type { Account } from './account';
import { Dice } from './dice';
import type { Context } from './game';
import type { Matchmaking } from './matchmaking';
import { type LobbyId, PersonaState, Relationship, type SteamId } from './types';

export const AVATAR_PIXELS = 64;
const AVATAR_CELLS = 8;
const UNKNOWN_NAME = '[unknown]';
const MASK = '♥';

/** One account as other people see it. It is plain data, so that a test can read and change it. */
export interface Persona {
  /** Friendship is mutual: naming a friend here adds this account to theirs. */
  friends: SteamId[];
  blocked: SteamId[];
  /** An `EPersonaState`. An account whose game is running is never shown as offline. */
  state: number;
  inOtherGame: boolean;
  hasAvatar: boolean;
  /** Whom its game has said that it played with. */
  playedWith: SteamId[];
  /** The invites that it has been sent. `sendJoinRequest` accepts one. */
  invites: { from: SteamId; lobby: LobbyId }[];
  /** Who has invited it to Remote Play Together. */
  remotePlayInvites: SteamId[];
  /** While false, the Remote Play invites that it sends are refused, as when the player has turned Remote Play off. */
  hostsRemotePlay: boolean;
  /** What its chat filter masks, in any case. Null if Steam has no filter for its language. */
  filteredWords: string[] | null;
  /** The game's language, by Steam's name for it. */
  language: string;
}

/** Friends, blocks, names and avatars. A Steam call takes the calling account first. */
export class Friends {
  private readonly personas = new Map<SteamId, Persona>();
  /** An image's handle is its place here, plus one. */
  private readonly images: SteamId[] = [];

  constructor(
    private readonly context: Context,
    private readonly accounts: ReadonlyMap<SteamId, Account>,
    private readonly matchmaking: Matchmaking,
  ) {}

  change(id: SteamId, changes: Partial<Persona>): Persona {
    const persona = this.personaOf(id);
    for (const friend of changes.friends ? persona.friends : []) {
      const theirs = this.personaOf(friend);
      theirs.friends = theirs.friends.filter((other) => other !== id);
    }
    for (const friend of changes.friends ?? []) this.personaOf(friend).friends.push(id);
    return Object.assign(persona, structuredClone(changes));
  }

  /** Null while the caller is offline. */
  listOf(me: SteamId): readonly SteamId[] | null {
    if (!this.isOnline(me)) return null;
    const { friends, blocked } = this.personaOf(me);
    return blocked.length === 0 ? friends : friends.filter((id) => !blocked.includes(id));
  }

  relationship(me: SteamId, id: SteamId): number {
    const { friends, blocked } = this.personaOf(me);
    if (blocked.includes(id)) return friends.includes(id) ? Relationship.IgnoredFriend : Relationship.Ignored;
    return friends.includes(id) ? Relationship.Friend : Relationship.None;
  }

  stateOf(me: SteamId, id: SteamId): number {
    if (this.relationship(me, id) !== Relationship.Friend || !this.isOnline(id)) return PersonaState.Offline;
    const { state } = this.personaOf(id);
    return this.accounts.get(id)?.game ? Math.max(state, PersonaState.Online) : state;
  }

  gamePlayed(me: SteamId, id: SteamId): { same: boolean; lobby: LobbyId | null } | null {
    if (this.stateOf(me, id) === PersonaState.Offline) return null;
    const game = this.accounts.get(id)?.game;
    if (game) return { same: true, lobby: this.matchmaking.shownLobbyOf(game) };
    return this.personaOf(id).inOtherGame ? { same: false, lobby: null } : null;
  }

  /** Starts a fetch, and returns whether it is still under way. An avatar's brings the name too. */
  request(me: SteamId, id: SteamId, what: 'name' | 'avatar'): boolean {
    const { scheduler, dice, quirks } = this.context;
    const fetchedAtMs = this.accounts.get(me)?.game?.fetchedAtMs;
    if (this.has(me, id, what)) return false;
    if (this.isOnline(me) && !fetchedAtMs?.has(`${what} ${id}`))
      fetchedAtMs?.set(`${what} ${id}`, scheduler.nowMs + dice.within(quirks.personaDelayMs));
    return !this.has(me, id, what);
  }

  nameOf(me: SteamId, id: SteamId): string {
    return (this.has(me, id, 'name') ? this.accounts.get(id)?.personaName : undefined) ?? UNKNOWN_NAME;
  }

  /** 0 for none, and until it has been fetched. */
  avatarHandle(me: SteamId, id: SteamId): number {
    if (!this.accounts.has(id) || !this.personaOf(id).hasAvatar || !this.has(me, id, 'avatar')) return 0;
    return this.images.indexOf(id) + 1 || this.images.push(id);
  }

  /** RGBA pixels: a mirrored pattern in two colours, drawn from the account's id. Empty for a bad handle. */
  image(handle: number): Buffer {
    const id = this.images[handle - 1];
    if (id === undefined) return Buffer.alloc(0);
    const dice = new Dice(Number(BigInt.asIntN(32, BigInt(id))));
    const colour = (least: number): number[] => [...[0, 1, 2].map(() => least + dice.below(110)), 255];
    const [dark, light, pattern] = [colour(20), colour(145), dice.uint32()];
    const cellOf = (pixel: number): number => Math.floor((pixel * AVATAR_CELLS) / AVATAR_PIXELS);
    const pixels = Array.from({ length: AVATAR_PIXELS * AVATAR_PIXELS }, (_, index) => {
      const [column, row] = [cellOf(index % AVATAR_PIXELS), cellOf(Math.floor(index / AVATAR_PIXELS))];
      const bit = (row * AVATAR_CELLS) / 2 + Math.min(column, AVATAR_CELLS - 1 - column);
      return (pattern >>> bit) & 1 ? light : dark;
    });
    return Buffer.from(pixels.flat());
  }

  /** As on Steam, it counts only while both are in the game. */
  setPlayedWith(me: SteamId, id: SteamId): void {
    const { playedWith } = this.personaOf(me);
    if (this.accounts.get(id)?.game && !playedWith.includes(id)) playedWith.push(id);
  }

  /** Returns whether it reached them. */
  recordInvite(from: SteamId, lobby: LobbyId, to: SteamId): boolean {
    if (!this.accounts.has(to) || this.personaOf(to).blocked.includes(from)) return false;
    this.personaOf(to).invites.push({ from, lobby });
    return true;
  }

  inviteToRemotePlay(me: SteamId, to: SteamId): boolean {
    const sent =
      this.isOnline(me) && this.personaOf(me).hostsRemotePlay && this.relationship(me, to) === Relationship.Friend;
    if (sent && !this.personaOf(to).blocked.includes(me)) this.personaOf(to).remotePlayInvites.push(me);
    return sent;
  }

  /** Each letter of a listed word becomes a heart, which takes more bytes than the letter did. */
  filterText(me: SteamId, text: string): string {
    const words = new Set(this.personaOf(me).filteredWords?.map((word) => word.toLowerCase()));
    return text.replace(/[\p{L}\p{N}]+/gu, (word) =>
      words.has(word.toLowerCase()) ? word.replace(/./gu, MASK) : word,
    );
  }

  /** A client starts with its own and its friends' names, and with no avatar. */
  private has(me: SteamId, id: SteamId, what: 'name' | 'avatar'): boolean {
    if (what === 'name' && (id === me || this.personaOf(me).friends.includes(id) || this.has(me, id, 'avatar')))
      return true;
    return this.context.scheduler.nowMs >= (this.accounts.get(me)?.game?.fetchedAtMs.get(`${what} ${id}`) ?? Infinity);
  }

  private isOnline(id: SteamId): boolean {
    return this.context.scheduler.nowMs >= (this.accounts.get(id)?.offlineUntilMs ?? Infinity);
  }

  private personaOf(id: SteamId): Persona {
    const persona = this.personas.get(id) ?? {
      friends: [],
      blocked: [],
      state: PersonaState.Online,
      inOtherGame: false,
      hasAvatar: true,
      playedWith: [],
      invites: [],
      remotePlayInvites: [],
      hostsRemotePlay: true,
      filteredWords: [],
      language: 'english',
    };
    this.personas.set(id, persona);
    return persona;
  }
}

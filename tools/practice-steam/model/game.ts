import type { Scheduler } from './scheduler';
import type { Dice } from './dice';
import type { Quirks } from './quirks';
import { sizeBytes } from './text';
import type { SteamCallback, SteamId } from './types';

/** Past this, a game that never pumps loses its oldest callbacks. */
const MAX_QUEUED_CALLBACKS = 4096;
const MAX_PRESENCE_KEYS = 20;
const MAX_PRESENCE_KEY_BYTES = 64;
const MAX_PRESENCE_VALUE_BYTES = 256;
const NO_CALLBACKS: readonly SteamCallback[] = [];

/** One run of one account's game. A restart makes a new one, so what was on its way to the old one goes nowhere. */
export class Game {
  running = true;
  /** When the overlay hooks this game's window. */
  overlayAtMs = Infinity;
  /** When this game's Steam client has each name and avatar that it has asked for. */
  readonly fetchedAtMs = new Map<`${'name' | 'avatar'} ${SteamId}`, number>();
  readonly richPresence = new Map<string, string>();
  private callbacks: SteamCallback[] = [];

  constructor(readonly id: SteamId) {}

  setRichPresence(key: string, value: string): boolean {
    const presence = this.richPresence;
    if (key === '' || sizeBytes(key) > MAX_PRESENCE_KEY_BYTES) return false;
    if (sizeBytes(value) > MAX_PRESENCE_VALUE_BYTES) return false;
    if (value === '') presence.delete(key);
    else if (presence.has(key) || presence.size < MAX_PRESENCE_KEYS) presence.set(key, value);
    else return false;
    return true;
  }

  post(callback: SteamCallback): void {
    if (this.callbacks.length >= MAX_QUEUED_CALLBACKS) this.callbacks.shift();
    this.callbacks.push(callback);
  }

  takeCallbacks(): readonly SteamCallback[] {
    if (this.callbacks.length === 0) return NO_CALLBACKS;
    const taken = this.callbacks;
    this.callbacks = [];
    return taken;
  }
}

/** What every part of the model shares. */
export interface Context {
  readonly scheduler: Scheduler;
  readonly dice: Dice;
  readonly quirks: Quirks;
  /** Rises whenever a member might read something new from a lobby. */
  lobbyRevision: number;
  /** How many asynchronous calls have been made. Each one's number is its handle. */
  callCount: number;
}

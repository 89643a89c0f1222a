import type { Account } from './account';
import { type Devices, noDevices } from './devices';
import type { Context, Game } from './game';
import { type SteamId, USER_ID_BASE } from './types';
import { UserStorage } from './user-storage';

/** Every account, with its running game and its machine's devices. */
export class Accounts {
  readonly byId = new Map<SteamId, Account>();
  private readonly machines = new Map<SteamId, Devices>();

  constructor(private readonly context: Context) {}

  add(personaName: string): SteamId {
    const id = String(USER_ID_BASE + BigInt(this.context.dice.uint32()));
    const state = { game: null, steamRunning: true, offlineUntilMs: -Infinity, nextCallFault: null };
    const history = { lastInviteNumber: 0, lobbyCallsMs: { create: [], join: [] } };
    this.byId.set(id, { id, personaName, ...state, ...history, storage: new UserStorage() });
    return id;
  }

  get(id: SteamId): Account {
    const account = this.byId.get(id);
    if (!account) throw new Error(`There is no Steam account ${id}`);
    return account;
  }

  gameOf(id: SteamId): Game {
    const { game, personaName } = this.get(id);
    if (!game) throw new Error(`${personaName} called Steam without a running game`);
    return game;
  }

  isOnline(id: SteamId): boolean {
    return this.context.scheduler.nowMs >= this.get(id).offlineUntilMs;
  }

  devices(id: SteamId): Devices {
    return this.machines.get(id) ?? this.setDevices(id, {});
  }

  setDevices(id: SteamId, changes: Partial<Devices>): Devices {
    const devices = { ...(this.machines.get(id) ?? noDevices()), ...changes };
    this.machines.set(id, devices);
    return devices;
  }
}

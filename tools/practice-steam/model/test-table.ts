import { KIND_QUIRKS, LobbyType, SteamWorld } from '../world';
import type { Carrier, LobbyId, Quirks, SteamCallback, SteamId } from '../world';

/** For the world's own tests: three running games on a kind Steam, to which each test adds the quirks it is about. */
export class TestTable {
  readonly world: SteamWorld;
  readonly ada: SteamId;
  readonly bo: SteamId;
  readonly cy: SteamId;

  constructor(quirks: Partial<Quirks> = {}, seed = 1, carrier?: Carrier) {
    this.world = new SteamWorld({ seed, carrier, quirks: { ...KIND_QUIRKS, ...quirks } });
    this.ada = this.signIn('Ada');
    this.bo = this.signIn('Bo');
    this.cy = this.signIn('Cy');
  }

  signIn(name: string): SteamId {
    const id = this.world.addAccount(name);
    this.world.client.init(id);
    return id;
  }

  wait(durationMs: number): void {
    this.world.advance(this.world.nowMs + durationMs);
  }

  /** Takes all of the game's callbacks and returns those of one type. */
  heard<Type extends SteamCallback['type']>(id: SteamId, type: Type): Extract<SteamCallback, { type: Type }>[] {
    const isWanted = (callback: SteamCallback): callback is Extract<SteamCallback, { type: Type }> =>
      callback.type === type;
    return this.world.client.takeCallbacks(id).filter(isWanted);
  }

  host(id: SteamId, limit = 16): LobbyId {
    this.world.matchmaking.createLobby(id, LobbyType.FriendsOnly, limit);
    this.waitForAnswer();
    return this.heard(id, 'LobbyCreated')[0]?.lobby ?? '';
  }

  join(id: SteamId, lobby: LobbyId): number | undefined {
    this.world.matchmaking.joinLobby(id, lobby);
    return this.enterResponse(id);
  }

  enterResponse(id: SteamId): number | undefined {
    this.waitForAnswer();
    return this.heard(id, 'LobbyEnter')[0]?.response;
  }

  /** Ada hosts, and the other two join. */
  gather(): LobbyId {
    const lobby = this.host(this.ada);
    this.join(this.bo, lobby);
    this.join(this.cy, lobby);
    return lobby;
  }

  /** The first byte of each waiting packet. */
  readAll(id: SteamId): (number | undefined)[] {
    const bytes = [];
    for (
      let packet = this.world.networking.readP2PPacket(id);
      packet;
      packet = this.world.networking.readP2PPacket(id)
    ) {
      bytes.push(packet.data[0]);
    }
    return bytes;
  }

  private waitForAnswer(): void {
    this.wait(this.world.quirks.callDelayMs[1]);
  }
}

/** Every distinct outcome of a story over many seeds, sorted. */
export function outcomes(story: (seed: number) => string): string[] {
  return [...new Set(Array.from({ length: 60 }, (_, seed) => story(seed)))].sort();
}

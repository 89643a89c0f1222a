import type { Socket } from 'node:net';
import type { SteamId, SteamWorld } from '../world';
import { encodeCallback } from './callbacks';
import { CALLS, type Reply } from './calls';
import { CallReader, frame, FrameKind, u32, u64, type Arguments } from './wire';

/** Beyond this, what is due to a game that is not reading waits in the world, whose own limits then apply. */
const MAX_UNSENT_BYTES = 1 << 20;

interface Connection {
  readonly socket: Socket;
  account: SteamId | null;
  toldLobbyRevision: number;
}

/** Runs a world in real time, for the games that connect to it. */
export class Service {
  private readonly connections = new Map<SteamId, Connection>();
  private readonly startMs = performance.now();
  private timer: NodeJS.Timeout | undefined;
  private timerDueMs = Infinity;

  constructor(private readonly world: SteamWorld) {}

  serve(socket: Socket): void {
    const connection: Connection = { socket, account: null, toldLobbyRevision: -1 };
    const reader = new CallReader();
    socket.on('data', (chunk: Buffer) => {
      this.act(() => {
        try {
          reader.feed(chunk, (call, wantsReply) => this.answer(connection, call, wantsReply));
        } catch (error) {
          console.error('Practice Steam hung up on a game:', error);
          this.hangUp(connection);
        }
      });
    });
    socket.on('drain', () => this.act(() => undefined));
    // A killed game resets its socket, which is no fault of the service.
    socket.on('error', () => socket.destroy());
    socket.on('close', () => this.act(() => this.hangUp(connection)));
  }

  /** Brings the world up to the present, does something in it, and tells every game what came of it. */
  act<T>(action: () => T): T {
    this.world.advance(performance.now() - this.startMs);
    const result = action();
    this.world.advance(this.world.nowMs);
    for (const connection of this.connections.values()) this.push(connection);
    this.wakeWhenDue();
    return result;
  }

  private wakeWhenDue(): void {
    const dueMs = this.world.nextDueMs;
    if (dueMs >= this.timerDueMs) return;
    clearTimeout(this.timer);
    this.timerDueMs = dueMs;
    const wake = (): void => {
      this.timerDueMs = Infinity;
      this.act(() => undefined);
    };
    // Node fires a longer timeout than this at once.
    this.timer = setTimeout(wake, Math.min(Math.ceil(dueMs - this.world.nowMs), 0x7fffffff));
  }

  private answer(connection: Connection, call: Arguments, wantsReply: boolean): void {
    const reply = this.dispatch(connection, call);
    if (wantsReply) this.push(connection, typeof reply === 'object' ? reply : u64(reply));
  }

  private dispatch(connection: Connection, call: Arguments): Reply {
    const name = call.text();
    if (connection.account === null) {
      if (name !== 'init') throw new Error(`"${name}" came before "init"`);
      return this.init(connection, call.id());
    }
    const handler = Object.hasOwn(CALLS, name) ? CALLS[name] : undefined;
    if (!handler) throw new Error(`There is no call named "${name}"`);
    return handler(this.world, connection.account, call);
  }

  /** The newest process takes the account: a restart can arrive before the news that the last one died. */
  private init(connection: Connection, account: SteamId): boolean {
    if (!this.world.client.init(account)) return false;
    const previous = this.connections.get(account);
    if (previous) {
      previous.account = null;
      previous.socket.destroy();
    }
    connection.account = account;
    this.connections.set(account, connection);
    return true;
  }

  private hangUp(connection: Connection): void {
    connection.socket.destroy();
    if (connection.account === null) return;
    this.connections.delete(connection.account);
    this.world.client.exit(connection.account);
    connection.account = null;
  }

  private push(connection: Connection, reply?: Buffer): void {
    const parts = connection.socket.writableLength < MAX_UNSENT_BYTES || reply ? this.news(connection) : [];
    if (reply) parts.push(...frame(FrameKind.Reply, reply));
    if (parts.length > 0) connection.socket.write(Buffer.concat(parts));
  }

  private news(connection: Connection): Uint8Array[] {
    const { world } = this;
    const { account } = connection;
    const parts: Uint8Array[] = [];
    if (account === null) return parts;
    // First, so that a game which reads a lobby because of a callback or a reply does not get its old copy.
    if (connection.toldLobbyRevision !== world.lobbyRevision) {
      connection.toldLobbyRevision = world.lobbyRevision;
      // Changing a quirk raises the revision too, which keeps the shim's copy of this limit current.
      parts.push(...frame(FrameKind.LobbiesChanged, u32(world.quirks.maxUnreliableBytes)));
    }
    for (const callback of world.client.takeCallbacks(account)) {
      parts.push(...frame(FrameKind.Callback, ...encodeCallback(callback)));
    }
    for (
      let packet = world.networking.readP2PPacket(account);
      packet;
      packet = world.networking.readP2PPacket(account)
    ) {
      parts.push(...frame(FrameKind.Packet, u64(packet.from), packet.data));
    }
    return parts;
  }
}

import { fork, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type * as steamworks from 'steamworks.js';
import type { PracticeAccount } from '../../../tools/practice-steam';

type Client = ReturnType<typeof steamworks.init>;

/** The state that addon-process.js keeps between calls. */
export interface Game {
  steamworks: typeof steamworks;
  client: Client;
  lobby: Awaited<ReturnType<Client['matchmaking']['joinLobby']>>;
  heard: Record<string, unknown>[];
  listen(callbackName: string): void;
  drain(): { from: string; text: string }[];
}

const SCRIPT = fileURLToPath(new URL('addon-process.js', import.meta.url));

/** The real addon in a real process, with no game around it. */
export class AddonPlayer {
  readonly id: string;
  /** The signal that ended the process, or its exit code. */
  readonly ended: Promise<string | number | null>;
  stderr = '';
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  private callCount = 0;

  constructor(account: PracticeAccount) {
    this.id = account.id;
    this.child = fork(SCRIPT, {
      env: { ...process.env, ...account.env },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.on('data', (chunk) => (this.stderr += String(chunk)));
    this.child.on('message', ({ id, value, error }: { id: number; value?: unknown; error?: string }) => {
      if (error === undefined) this.waiting.get(id)?.resolve(value);
      else this.waiting.get(id)?.reject(new Error(error));
      this.waiting.delete(id);
    });
    this.ended = new Promise((resolve) => {
      this.child.on('close', (code, signal) => {
        for (const call of this.waiting.values()) call.reject(new Error(`Ended by ${signal ?? code}: ${this.stderr}`));
        resolve(signal ?? code);
      });
    });
  }

  /** `action` travels as source text, so it can use its arguments and nothing else from the test. */
  run<Args extends unknown[], T>(action: (game: Game, ...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    const id = ++this.callCount;
    return new Promise((resolve, reject) => {
      this.waiting.set(id, { resolve, reject });
      this.child.send({ id, source: action.toString(), args }, (error) => error && reject(error));
    });
  }

  init(): Promise<void> {
    return this.run((game) => {
      game.client = game.steamworks.init(480);
      ['GameLobbyJoinRequested', 'P2PSessionRequest', 'P2PSessionConnectFail'].forEach(game.listen);
    });
  }

  host(limit = 16): Promise<string> {
    return this.run(async (game, limit) => {
      game.lobby = await game.client.matchmaking.createLobby(1, limit);
      return String(game.lobby.id);
    }, limit);
  }

  join(lobby: string): Promise<void> {
    return this.run(async (game, lobby) => {
      game.lobby = await game.client.matchmaking.joinLobby(BigInt(lobby));
    }, lobby);
  }

  /** Sorted, since Steam's order means nothing. */
  async members(): Promise<string[]> {
    return (await this.run((game) => game.lobby.getMembers().map((member) => String(member.steamId64)))).sort();
  }

  owner(): Promise<string> {
    return this.run((game) => String(game.lobby.getOwner().steamId64));
  }

  send(to: string, sendType: number, text: string): Promise<boolean> {
    return this.run(
      (game, to, sendType, text) => game.client.networking.sendP2PPacket(BigInt(to), sendType, Buffer.from(text)),
      to,
      sendType,
      text,
    );
  }

  received(): Promise<{ from: string; text: string }[]> {
    return this.run((game) => game.drain());
  }

  heard(): Promise<Record<string, unknown>[]> {
    return this.run((game) => game.heard);
  }

  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { at } from '@shared/core/list';
import { Child, untilAllShow } from './child';
import { nowMs } from './clock';
import type { ClientCalls, GameCalls, PlayerCalls, ServerCalls } from './processes/serve';
import { programOf } from './programs';
import { Relay } from './relay/relay';
import type { Weather } from './relay/wire';
import { recordTrace } from './trace';

export const CALM: Weather = { roundTripMs: 80, jitterMs: 0, loss: 0 };
const NAMES = ['Ann', 'Ben', 'Cat', 'Dan'];

type Member = Pick<Child, 'name' | 'ready' | 'stop' | 'heardFrom' | 'sights'>;

/** The processes of one side of one experiment, and the relay between them. */
export class Stage {
  readonly relay: Relay;
  private readonly members: Member[] = [];
  private readonly folder = mkdtempSync(join(tmpdir(), 'derby-bench-'));

  private constructor(weather: Weather) {
    this.relay = new Relay(weather);
  }

  /** No figure comes out of a run in which anything went around the relay, or the players disagreed. */
  static async run<Value>(weather: Weather, experiment: (stage: Stage) => Promise<Value>): Promise<Value> {
    const stage = new Stage(weather);
    try {
      const value = await experiment(stage);
      stage.check();
      return value;
    } finally {
      await Promise.all(stage.members.map((member) => member.stop()));
      stage.relay.close();
      rmSync(stage.folder, { recursive: true, force: true });
    }
  }

  gamePlayers(): Promise<Child<GameCalls>[]> {
    return this.players<GameCalls>('player');
  }

  async colyseus(): Promise<{ server: Child<ServerCalls>; clients: Child<ClientCalls>[] }> {
    const server = await this.start<ServerCalls>('server', 'server');
    server.port = await server.call('listen');
    this.relay.owners.set(server.port, server.name);
    return { server, clients: await this.players<ClientCalls>('client', server.port) };
  }

  private players<Calls extends PlayerCalls & Record<keyof Calls, (...values: never[]) => unknown>>(
    program: 'player' | 'client',
    onlyPort?: number,
  ): Promise<Child<Calls>[]> {
    const trace = recordTrace();
    return Promise.all(
      NAMES.map(async (name, place) => {
        const child = await this.start<Calls>(name, program);
        const endpoint = await this.relay.openEndpoint(name, onlyPort);
        await (child as Child<PlayerCalls>).call('setUp', name, endpoint, at(trace, place), join(this.folder, name));
        return child;
      }),
    );
  }

  private async start<Calls extends Record<keyof Calls, (...values: never[]) => unknown>>(
    name: string,
    program: Parameters<typeof programOf>[0],
  ): Promise<Child<Calls>> {
    const child = new Child<Calls>(name, await programOf(program), (port) => this.relay.owners.set(port, name));
    this.members.push(child);
    await child.ready;
    return child;
  }

  private check(): void {
    if (this.members.every(({ heardFrom }) => heardFrom.size === 0)) throw new Error('No socket was watched');
    for (const { name, heardFrom, sights } of this.members) {
      const stray = [...heardFrom].find((port) => !this.relay.ownPorts.has(port));
      if (stray !== undefined) throw new Error(`${name} heard from port ${stray}, which is not the relay's`);
      if (sights.some(({ desyncs }) => desyncs > 0)) throw new Error(`${name} reported a desync`);
    }
  }
}

/** Returns the time from JOIN until the joiner's roster, and that of each who is seated, shows them. */
export async function seat(joiner: Child<PlayerCalls>, port: number, seated: Child<PlayerCalls>[]): Promise<number> {
  const pressedAtMs = await joiner.call('join', port);
  return untilAllShow([...seated, joiner], `${joiner.name} seated`, pressedAtMs, ({ roster }) =>
    roster.includes(joiner.name),
  );
}

export async function unseat(leaver: Child<PlayerCalls>, seated: Child<PlayerCalls>[]): Promise<void> {
  const fromMs = nowMs();
  await leaver.call('leave');
  await untilAllShow(seated, `${leaver.name} gone`, fromMs, ({ roster }) => !roster.includes(leaver.name));
}

/** The first hosts, and the rest join in order. */
export async function openTable(players: Child<GameCalls>[]): Promise<void> {
  const [host, fromMs] = [at(players, 0), nowMs()];
  await host.call('host');
  await host.shows('a table', fromMs, ({ connected }) => connected);
  for (const guest of players.slice(1)) await seat(guest, host.port, [host]);
}

export async function startRun(players: Child<GameCalls>[], snapshot: Uint8Array | null = null): Promise<void> {
  await openTable(players);
  const fromMs = nowMs();
  await at(players, 0).call('start', snapshot);
  await untilAllShow(players, 'play', fromMs, ({ playing, waiting }) => playing && !waiting);
}

export async function startRoom({ server, clients }: Awaited<ReturnType<Stage['colyseus']>>): Promise<void> {
  for (const client of clients) await seat(client, server.port, []);
  await Promise.all([server.call('start'), ...clients.map((client) => client.call('play'))]);
}

import type { Socket as DatagramSocket } from 'node:dgram';
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { describeError } from '@shared/core/result';
import type { Point } from '@shared/core/geometry';
import type { Stick } from '@shared/game/input';
import { nowMs } from '../clock';
import type { Endpoint } from '../relay/relay';

/** What a process shows at one time. Each side fills in what it has. */
export interface Sight {
  atMs: number;
  /** It is at a table, and hears the host or server. */
  connected: boolean;
  host: string | null;
  roster: string[];
  /** Those whose links show as lost. */
  lost: string[];
  /** The last confirmed frame, and its inning. */
  frame: number | null;
  inning: number | null;
  /** The player's own input, and not a bot's, is in that frame. */
  playing: boolean;
  /** Prediction is stalled. */
  waiting: boolean;
  position: Point | null;
  /** How many of this player's probes have come back in Colyseus's state. */
  probes: number;
  desyncs: number;
}

export const NOTHING: Omit<Sight, 'atMs'> = {
  connected: false,
  host: null,
  roster: [],
  lost: [],
  frame: null,
  inning: null,
  playing: false,
  waiting: false,
  position: null,
  probes: 0,
  desyncs: 0,
};

/** What a player of either side can be told. */
export interface PlayerCalls {
  setUp: (name: string, endpoint: Endpoint, trace: Stick[], folder: string) => void;
  /** Answers with the time of the press. */
  join: (port: number) => Promise<number>;
  leave: () => Promise<void>;
}

export interface GameCalls extends PlayerCalls {
  host: () => Promise<void>;
  /** With a snapshot, the run begins from it. */
  start: (snapshot: Uint8Array | null) => Promise<void>;
}

export interface ClientCalls extends PlayerCalls {
  play: () => void;
  probe: () => void;
}

export interface ServerCalls {
  listen: () => Promise<number>;
  start: () => void;
}

export type FromChild =
  | { type: 'ready' }
  | { type: 'answer'; id: number; value?: unknown; error?: string }
  | { type: 'sights'; sights: Sight[] }
  | { type: 'listening' | 'heardFrom'; port: number };

export interface Call {
  id: number;
  name: string;
  values: unknown[];
}

/** Sights carry their own times, so they can go in batches, which disturbs less. */
const BATCH_MS = 50;

let shown = NOTHING;
const sights: Sight[] = [];

export function tell(message: FromChild): void {
  if (process.connected) process.send?.(message);
}

export function show(change: Partial<Sight>): void {
  shown = { ...shown, ...change };
  if (sights.push({ ...shown, atMs: nowMs() }) > 1) return;
  setTimeout(() => tell({ type: 'sights', sights: sights.splice(0) }), BATCH_MS);
}

/** Node itself names every socket of this process, whoever opened it. */
function reportSenders(): void {
  const ports = new Set<number>();
  const heard = (port = 0): void => {
    if (!ports.has(port)) tell({ type: 'heardFrom', port });
    ports.add(port);
  };
  subscribe('net.server.socket', (event) => heard((event as { socket: Socket }).socket.remotePort));
  subscribe('udp.socket', (event) => {
    (event as { socket: DatagramSocket }).socket.on('message', (_, from) => heard(from.port));
  });
}

/** Answers the benchmark's calls, for as long as it lives. */
export function serve(calls: object): void {
  const answer = async ({ id, name, values }: Call): Promise<void> => {
    try {
      const call = Reflect.get(calls, name) as (...given: unknown[]) => unknown;
      tell({ type: 'answer', id, value: await call(...values) });
    } catch (error) {
      tell({ type: 'answer', id, error: describeError(error) });
    }
  };
  reportSenders();
  process.on('message', (call: Call) => void answer(call));
  process.on('disconnect', () => process.exit());
  tell({ type: 'ready' });
}

// One player of the Colyseus room.
import { globalAgent } from 'node:http';
import { setTimeout as wait } from 'node:timers/promises';
import { Client, type Room } from 'colyseus.js';
import type { Stick } from '@shared/game/input';
import { LOOPBACK } from '../../src-main/transport/local/network';
import { nowMs } from '../network/clock';
import { type ClientCalls, NOTHING, serve, show } from '../network/processes/serve';
import { playTrace } from '../network/trace';
import { AXIS_MAX, MESSAGES, ROOM, type State } from './state';

const RETRY_MS = 100;

let me: { name: string; client: Client; samples: Stick[] };
let room: Room<State> | null = null;

function enter(entered: Room<State>): void {
  room = entered;
  entered.onStateChange(({ players }) => {
    const player = players.get(entered.sessionId);
    show({
      connected: true,
      roster: [...players.values()].map(({ name }) => name),
      playing: player?.connected ?? false,
      position: player ? { x: player.x, y: player.y } : null,
      probes: player?.probes ?? 0,
    });
  });
  entered.onLeave(() => {
    show(NOTHING);
    if (room === entered) void reconnect(entered.reconnectionToken);
  });
}

async function reconnect(token: string): Promise<void> {
  for (room = null; ; await wait(RETRY_MS)) {
    const entered = await me.client.reconnect<State>(token).catch(() => null);
    if (entered) return enter(entered);
  }
}

serve({
  setUp(name, endpoint, samples) {
    me = { name, client: new Client(`ws://${LOOPBACK}:${endpoint.tcp}`), samples };
  },
  async join() {
    const pressedAtMs = nowMs();
    enter(await me.client.joinOrCreate<State>(ROOM, { name: me.name }));
    return pressedAtMs;
  },
  async leave() {
    const left = room;
    room = null;
    await left?.leave();
    // The next trial is a newcomer's, who has no connection open.
    globalAgent.destroy();
  },
  play() {
    playTrace(me.samples, ({ x, y }) => {
      room?.sendBytes(MESSAGES.stick, Uint8Array.of(Math.round(x * AXIS_MAX), Math.round(y * AXIS_MAX)));
    });
  },
  probe: () => room?.send(MESSAGES.probe),
} satisfies ClientCalls);

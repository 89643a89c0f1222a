// One player of the game: the real app on the real clock, disk and sockets, driven through the bridge.
import type { Bridge, BridgeEvent } from '@shared/bridge/contract';
import type { AppState, RenderState } from '@shared/bridge/view';
import { fail } from '@shared/core/result';
import { botInput, SKILLS } from '@shared/game/bots';
import { actionOf, LOOK_BACK_STEPS_PER_FRAME, type Stick, valueOf } from '@shared/game/input';
import { restoreSnapshot } from '@shared/game/snapshot';
import type { GameState } from '@shared/game/state';
import { message } from '@shared/text/message';
import { say } from '@shared/text/say';
import type { App } from '../../../src-main/app/app';
import { createApp } from '../../../src-main/app/create-app';
import { realPorts } from '../../../src-main/shells/start-app';
import { nowMs } from '../clock';
import { TERMS } from '../runs';
import { playTrace } from '../trace';
import { relayedNetwork } from './relayed-network';
import { type GameCalls, NOTHING, serve, show } from './serve';

let app: App;
let samples: Stick[];
let renderState: RenderState | null = null;
let firstState: GameState | null = null;
let stopTrace: (() => void) | null = null;

async function ask(...request: Parameters<Bridge['request']>): Promise<void> {
  const reply = await app.request(...request);
  if (!reply.ok) throw new Error(`${request[0]} was refused: ${say(reply.error)}`);
}

/** The stick is the trace's. Buttons have to meet this run's ball, so they are pressed as the scripted player would. */
function play(stick: Stick): void {
  void ask('stick', stick);
  if (!renderState || renderState.place === null) return;
  const input = botInput(renderState.predicted, renderState.place, SKILLS.regular);
  const action = actionOf(input);
  const moment = renderState.predicted.frame + 1 - valueOf(input) / LOOK_BACK_STEPS_PER_FRAME;
  if (action === 'swing' || action === 'dash') void ask('press', { action, moment });
  if (action === 'pick') void ask('pick', { card: valueOf(input) });
}

function receiveState({ status, table, desyncs }: AppState): void {
  if (!table) {
    stopTrace?.();
    [stopTrace, renderState] = [null, null];
    return show({ ...NOTHING, desyncs });
  }
  show({
    connected: status === 'hosting' || status === 'joined',
    host: table.seats.find(({ id }) => id === table.host)?.name ?? null,
    roster: table.seats.map(({ name }) => name),
    lost: table.seats.filter(({ linkLost }) => linkLost).map(({ name }) => name),
    desyncs,
  });
}

function receive(event: BridgeEvent): void {
  if (event.type === 'state') receiveState(event.state);
  if (event.type !== 'renderState') return;
  const { confirmed, place, framesPerSecond } = (renderState = event.renderState);
  const player = confirmed.players[place ?? -1];
  if (framesPerSecond > 0) stopTrace ??= playTrace(samples, play);
  show({
    frame: confirmed.frame,
    inning: confirmed.inning.number,
    playing: player?.bot === false,
    waiting: framesPerSecond === 0,
    position: player ? { x: player.x, y: player.y } : null,
  });
}

serve({
  setUp(name, endpoint, trace, folder) {
    const shell = { draws: false, clipboard: null, quit: () => undefined };
    const ports = realPorts({ name, dev: false, speed: 1, noSteam: true }, shell, folder, relayedNetwork(endpoint));
    samples = trace;
    app = createApp({
      ...ports,
      simulation: { ...ports.simulation, create: (terms) => firstState ?? ports.simulation.create(terms) },
      // Other games on this machine, and Steam, are no part of the measurement.
      backends: { ...ports.backends, local: { ...ports.backends.local, browse: undefined } },
      openSteam: () => fail(message('error.steamOnly')),
    });
    app.subscribe(receive);
  },
  host: () => ask('host', { port: 0 }),
  async join(port) {
    const pressedAtMs = nowMs();
    await ask('join', { code: String(port) });
    return pressedAtMs;
  },
  start(snapshot) {
    firstState = snapshot && restoreSnapshot(snapshot);
    return ask('start', { innings: TERMS.innings, seed: TERMS.seed });
  },
  leave: () => ask('leave', {}),
} satisfies GameCalls);

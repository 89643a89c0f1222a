// A Colyseus room for the same job. It runs the game's own rules, and shares four positions and the ball.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Client, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Point3 } from '@shared/core/geometry';
import { ballAt } from '@shared/game/ball';
import { botInput, SKILLS } from '@shared/game/bots';
import { createRun } from '@shared/game/innings';
import { held, IDLE, type Input, packInput, PLACES } from '@shared/game/input';
import { parkOf } from '@shared/game/park';
import { playerAt } from '@shared/game/state';
import { step } from '@shared/game/step';
import { MS_PER_FRAME } from '@shared/game/tuning';
import { LOOPBACK } from '../../src-main/transport/local/network';
import { nowMs } from '../network/clock';
import { serve, type ServerCalls, show } from '../network/processes/serve';
import { TERMS } from '../network/runs';
import { AXIS_MAX, Ball, MESSAGES, Player, ROOM, State } from './state';

const RECONNECT_SECONDS = 60;

let startedAtMs = Infinity;

class DerbyRoom extends Room<State> {
  override maxClients = PLACES;
  override state = new State({ ball: new Ball() });
  private readonly run = createRun(TERMS);
  private readonly sticks = new Map<string, Input>();
  private flight: { start: number; at: (moment: number) => Point3 } | null = null;

  override onCreate(): void {
    this.onMessage(MESSAGES.stick, (client, bytes: Uint8Array) => {
      const [x = 0, y = 0] = Int8Array.from(bytes);
      this.sticks.set(client.sessionId, packInput({ x: x / AXIS_MAX, y: y / AXIS_MAX }));
    });
    this.onMessage(MESSAGES.probe, (client) => {
      const player = this.state.players.get(client.sessionId);
      if (player) player.probes++;
    });
    this.setSimulationInterval(() => this.update());
  }

  override onJoin(client: Client, { name }: { name: string }): void {
    this.state.players.set(client.sessionId, new Player({ name, x: 0, y: 0, connected: true, probes: 0 }));
  }

  override async onLeave(client: Client, consented: boolean): Promise<void> {
    try {
      if (consented) throw new Error('left');
      this.setConnected(client, false);
      await this.allowReconnection(client, RECONNECT_SECONDS);
      this.setConnected(client, true);
    } catch {
      this.state.players.delete(client.sessionId);
    }
  }

  private setConnected(client: Client, connected: boolean): void {
    const player = this.state.players.get(client.sessionId);
    if (player) player.connected = connected;
    show({ lost: [...this.state.players.values()].filter((each) => !each.connected).map(({ name }) => name) });
  }

  /** Buttons are pressed here, as the scripted player would, so they cost Colyseus no bytes. */
  private update(): void {
    const { run, state } = this;
    if (nowMs() < startedAtMs) return;
    const seats = [...state.players.entries()];
    while (!run.result && run.frame < (nowMs() - startedAtMs) / MS_PER_FRAME) {
      const inputs = seats.map(([id], place) => {
        const meant = botInput(run, place, SKILLS.regular);
        return meant - held(meant) + (this.sticks.get(id) ?? IDLE);
      });
      step(run, inputs);
    }
    seats.forEach(([, player], place) => player.assign({ x: playerAt(run, place).x, y: playerAt(run, place).y }));
    const { leg } = run.pitch;
    if (!leg) return;
    if (this.flight?.start !== leg.start) this.flight = { start: leg.start, at: ballAt(leg, parkOf(TERMS.park)) };
    state.ball.assign(this.flight.at(run.frame));
  }
}

serve({
  async listen() {
    const http = createServer();
    const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
    server.define(ROOM, DerbyRoom);
    await server.listen(0, LOOPBACK);
    return (http.address() as AddressInfo).port;
  },
  start() {
    startedAtMs = nowMs();
  },
} satisfies ServerCalls);

import type { Call } from '@shared/bridge/chat';
import type { RenderState } from '@shared/bridge/view';
import { packInput, type Stick } from '@shared/game/input';
import { crewOf } from '@shared/game/touches';
import { type GameState, playerAt } from '@shared/game/state';
import { CallWheel } from './call-wheel';
import type { Button, Device, Held, TimedButton } from './device';
import { PingCursor, type PingTarget } from './ping-cursor';
import { AT_REST, type Lens, Steering } from './steering';

const NOTHING_HELD: Held = { direction: AT_REST, pointer: null };

export type Role = 'batter' | 'crew' | 'watcher';

export function roleOf({ place, predicted }: RenderState): Role {
  if (place === null) return 'watcher';
  return place === predicted.pitch.batter ? 'batter' : 'crew';
}

/** Whether a bot still plays this player's place. Until a frame is confirmed, every place reads as a bot's. */
export function isBenched({ place, predicted, confirmed }: RenderState): boolean {
  return place !== null && confirmed.frame > 0 && playerAt(predicted, place).bot;
}

/** Each of the crew in turn, and then nobody. */
function nextPing(state: GameState): number | null {
  return crewOf(state).find((place) => place > (state.pitch.ping ?? -1)) ?? null;
}

export interface ControllerPorts {
  device: Device;
  lens: Lens;
  nowMs: () => number;
  sendStick: (stick: Stick) => void;
  sendPress: (button: TimedButton, timeMs: number) => void;
  sendPing: (place: number | null) => void;
  /** Null clears the plan. */
  sendSpotPing: (spot: number | null) => void;
  /** Null once the ping button has been let go. */
  showCursor: (target: PingTarget | null) => void;
  sendCall: (call: Call) => void;
  /** What letting go of the call button would say. Null while it is not held. */
  showWheel: (call: Call | null) => void;
}

/** Joins a device to a run: it follows the player's role, and sends their stick whenever that changes. */
export class Controller {
  private renderState: RenderState | null = null;
  private steering: Steering;
  /** As the rules would pack it, so that a change too small to matter is not sent. Null until the first. */
  private sent: number | null = null;
  private cursor: PingCursor | null = null;
  private wheel: CallWheel | null = null;
  private active = false;
  private stopListening: (() => void) | null = null;

  constructor(private readonly ports: ControllerPorts) {
    this.steering = new Steering(ports.lens);
  }

  setActive(active: boolean): void {
    this.active = active;
    this.listenIfLive();
    this.steer();
  }

  follow(renderState: RenderState): void {
    const before = this.renderState;
    this.renderState = renderState;
    if (before && (before.runId !== renderState.runId || roleOf(before) !== roleOf(renderState))) {
      this.ports.device.release();
      this.steering = new Steering(this.ports.lens);
      [this.sent, this.cursor, this.wheel] = [null, null, null];
    }
    this.listenIfLive();
    this.steer();
  }

  /** The draft is a menu, so it leaves the device to the menus. */
  private listenIfLive(): void {
    const live = this.active && this.renderState?.predicted.phase !== 'draft';
    if (live === (this.stopListening !== null)) return;
    this.stopListening?.();
    this.stopListening = live
      ? this.ports.device.listen({
          change: () => this.steer(),
          press: (button, timeMs) => this.press(button, timeMs),
          nameSpot: (spot) => this.pingSpot(spot),
        })
      : null;
    this.cursor = this.wheel = null;
    this.ports.device.release();
  }

  private press(button: Button, timeMs: number): void {
    const { renderState, ports } = this;
    if (!renderState || renderState.place === null) return;
    if (button === 'call') this.wheel = new CallWheel(ports.device.read());
    else if (button !== 'ping') ports.sendPress(button, timeMs);
    else if (renderState.predicted.routes?.spots.length)
      this.cursor = new PingCursor(renderState.predicted, renderState.place, ports.nowMs());
    else if (roleOf(renderState) === 'batter') ports.sendPing(nextPing(renderState.predicted));
  }

  private pingSpot(spot: number | null): void {
    const { place = null, predicted } = this.renderState ?? {};
    if (place !== null && (spot ?? 0) < (predicted?.routes?.spots.length ?? 0)) this.ports.sendSpotPing(spot);
  }

  /** A batter stands near no spot, so their tap names who goes last, as it does where there are none. */
  private moveCursor(cursor: PingCursor, renderState: RenderState, { direction, pinging }: Held): void {
    const nowMs = this.ports.nowMs();
    if (pinging) return cursor.steer(renderState.predicted, direction, nowMs);
    this.cursor = null;
    if (roleOf(renderState) === 'batter' && cursor.isTap(nowMs)) this.ports.sendPing(nextPing(renderState.predicted));
    else this.pingSpot(cursor.target === 'clear' ? null : cursor.target);
  }

  private turnWheel(wheel: CallWheel, read: Held): void {
    if (read.calling) return wheel.steer(read);
    this.wheel = null;
    this.ports.sendCall(wheel.call);
  }

  private steer(): void {
    const { renderState, ports } = this;
    if (!renderState || renderState.place === null || renderState.confirmed.result) return;
    const read = this.stopListening ? ports.device.read() : NOTHING_HELD;
    if (this.cursor) this.moveCursor(this.cursor, renderState, read);
    ports.showCursor(this.cursor?.target ?? null);
    if (this.wheel) this.turnWheel(this.wheel, read);
    ports.showWheel(this.wheel?.call ?? null);
    const held = this.cursor || this.wheel?.letsRun === false ? NOTHING_HELD : read;
    const stick = this.steering.stickFor(renderState.predicted, renderState.place, held, ports.nowMs());
    if (packInput(stick) === this.sent) return;
    this.sent = packInput(stick);
    ports.sendStick(stick);
  }
}

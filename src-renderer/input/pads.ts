import type { Stick } from '@shared/game/input';
import { takeUpPad } from './in-hand';
import { isOverlayOpen } from './overlay-gate';
import { PAD } from './pad-layout';

/** Worn sticks rest well off centre, and few reach their rim in every direction. */
const STICK_TRAVEL = { dead: 0.22, full: 0.92 };
/** A timestamp much older than the last poll is not on the page's clock. */
const MAX_REPORT_AGE_MS = 100;
/** A swing is graded to a few milliseconds, so it cannot wait for the next drawn frame. */
const POLL_MS = { plugged: 4, unplugged: 100 };
/** Steam Input's pads are numbered from here, after any that the browser has. */
export const FIRST_STEAM_INDEX = 100;
/** The browser and Steam Input may both see one pad. The times that they give one press are this close. */
const ECHO_MS = 100;
const CENTRED: Stick = { x: 0, y: 0 };

export type PadReading = Pick<Gamepad, 'id' | 'index' | 'connected' | 'mapping' | 'timestamp' | 'axes'> & {
  buttons: readonly Pick<GamepadButton, 'pressed'>[];
};

export interface PadListener {
  /** Returns whether it used the press. If not, the listener before it is asked. */
  press?: (button: number, timeMs: number) => boolean;
  polled?: (nowMs: number) => void;
}

/** The d-pad if it is held, and else the left stick. Up is +y. */
export function directionOf({ axes, buttons }: PadReading): Stick {
  const held = (button: number): number => Number(buttons[button]?.pressed ?? false);
  const cross = { x: held(PAD.right) - held(PAD.left), y: held(PAD.up) - held(PAD.down) };
  if (cross.x !== 0 || cross.y !== 0) return cross;
  const [right = 0, down = 0] = axes;
  const tilt = Math.hypot(right, down);
  if (!(tilt > STICK_TRAVEL.dead)) return CENTRED;
  const strength = Math.min(1, (tilt - STICK_TRAVEL.dead) / (STICK_TRAVEL.full - STICK_TRAVEL.dead));
  return { x: (right / tilt) * strength, y: (-down / tilt) * strength };
}

function isFromSteam(index: number): boolean {
  return index >= FIRST_STEAM_INDEX;
}

/** Every plugged-in pad, as one. A press is told once, as its button goes down, so a held button never acts twice. */
export class Pads {
  direction = CENTRED;
  private pressedByIndex = new Map<number, boolean[]>();
  private listeners: PadListener[] = [];
  private polledAtMs = 0;
  /** Each button's last press, until the other source has told of it too. */
  private readonly unechoed = new Map<number, { fromSteam: boolean; atMs: number }>();

  get anyPlugged(): boolean {
    return this.pressedByIndex.size > 0;
  }

  /** The newest listener hears a press first. Returns the function that stops listening. */
  listen(listener: PadListener): () => void {
    this.listeners = [listener, ...this.listeners];
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  poll(readings: readonly (PadReading | null)[], nowMs: number): void {
    const plugged = readings.flatMap((pad) => (pad?.connected && pad.mapping === 'standard' ? [pad] : []));
    const before = this.pressedByIndex;
    this.pressedByIndex = new Map(plugged.map(({ index, buttons }) => [index, buttons.map(({ pressed }) => pressed)]));
    this.followSticks(plugged);
    // Listeners learn the direction first, so that a dash goes the way that was pushed with it.
    for (const listener of this.listeners) listener.polled?.(nowMs);
    for (const pad of plugged) this.tellPresses(pad, before, nowMs);
    this.polledAtMs = nowMs;
  }

  private followSticks(plugged: PadReading[]): void {
    const pushed = plugged.find((pad) => directionOf(pad) !== CENTRED);
    const direction = pushed ? directionOf(pushed) : CENTRED;
    if (pushed && this.direction === CENTRED) takeUpPad(pushed);
    this.direction = direction;
  }

  private isEcho(button: number, fromSteam: boolean, earlier: Map<number, boolean[]>, atMs: number): boolean {
    const last = this.unechoed.get(button);
    const toldLately = last?.fromSteam === !fromSteam && atMs - last.atMs < ECHO_MS;
    const stillHeld = [...earlier].some(
      ([index, held]) => isFromSteam(index) !== fromSteam && held[button] && this.pressedByIndex.get(index)?.[button],
    );
    if (toldLately || stillHeld) this.unechoed.delete(button);
    return toldLately || stillHeld;
  }

  private tellPresses(pad: PadReading, earlier: Map<number, boolean[]>, nowMs: number): void {
    const [before, fromSteam] = [earlier.get(pad.index), isFromSteam(pad.index)];
    const plausible = pad.timestamp <= nowMs && pad.timestamp > this.polledAtMs - MAX_REPORT_AGE_MS;
    // Steam's news of a press can reach a busy page late, so an echo is judged by when the press was made.
    const atMs = fromSteam ? pad.timestamp : nowMs;
    for (const [button, { pressed }] of pad.buttons.entries()) {
      if (!pressed || before?.[button] || this.isEcho(button, fromSteam, earlier, atMs)) continue;
      takeUpPad(pad);
      // The press that makes a pad appear only wakes it.
      if (!before) continue;
      this.unechoed.set(button, { fromSteam, atMs: nowMs });
      this.listeners.some((listener) => listener.press?.(button, plausible ? pad.timestamp : nowMs));
    }
  }
}

export const pads = new Pads();

let steamReadings: PadReading[] = [];
let inFront = false;

/** A window that is not in front, or is under Steam's overlay, sees no pads, so all that they held is let go. */
function pollNow(): void {
  pads.poll(inFront && !isOverlayOpen() ? [...navigator.getGamepads(), ...steamReadings] : [], performance.now());
}

/** Each change is polled at once, so a tap is not lost when its press and release arrive together. */
export function setSteamPads(readings: PadReading[]): void {
  steamReadings = readings;
  pollNow();
}

export function startPollingPads(): void {
  inFront = document.hasFocus();
  window.addEventListener('focus', () => (inFront = true));
  window.addEventListener('blur', () => (inFront = false));
  const poll = (): void => {
    try {
      pollNow();
    } finally {
      setTimeout(poll, pads.anyPlugged ? POLL_MS.plugged : POLL_MS.unplugged);
    }
  };
  poll();
}

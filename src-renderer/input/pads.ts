import { distance } from '@shared/core/geometry';
import type { Stick } from '@shared/game/input';
import { inHand, padIndex, takeUpPad } from './in-hand';
import { PAD } from './pad-layout';

/** Worn sticks rest well off centre, and few reach their rim in every direction. */
const STICK_TRAVEL = { dead: 0.22, full: 0.92 };
/** A timestamp much older than the last poll is not on the page's clock. */
const MAX_REPORT_AGE_MS = 100;
/** Steam Input's pads are numbered from here, after any that the browser has. */
export const FIRST_STEAM_INDEX = 100;
/** The browser and Steam Input may both see one pad. The times that they give one press are this close. */
const ECHO_MS = 100;
/** More than a resting thumb trembles or a worn stick drifts, in full sticks. */
export const DELIBERATE_MOVE = 0.25;
const CENTRED: Stick = { x: 0, y: 0 };

export type PadReading = Pick<Gamepad, 'id' | 'index' | 'connected' | 'mapping' | 'timestamp' | 'axes'> & {
  buttons: readonly Pick<GamepadButton, 'pressed'>[];
};

export interface PadListener {
  /** Returns whether it used the press. If not, the listener before it is asked. */
  press?: (button: number, timeMs: number, padIndex: number) => boolean;
  polled?: (nowMs: number) => void;
  /** The pad in the player's hands has gone. */
  unplugged?: () => void;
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

/** Without the standard layout, the first two axes are still the stick, but the buttons numbered as a d-pad are not one. */
function usablePart(pad: PadReading): PadReading {
  if (pad.mapping === 'standard') return pad;
  const { id, index, connected, mapping, timestamp, axes, buttons } = pad;
  return { id, index, connected, mapping, timestamp, axes, buttons: buttons.slice(0, PAD.up) };
}

/**
 * Every plugged-in pad, as one. A press is told once, as its button goes down, so a held button never acts twice.
 * Only the pad last pressed or pushed steers, so one that lies idle with its stick off centre does nothing.
 */
export class Pads {
  direction = CENTRED;
  private pressedByIndex = new Map<number, boolean[]>();
  private steeringIndex: number | null = null;
  /** Where each pad's stick was after its last deliberate move. */
  private readonly anchors = new Map<number, Stick>();
  private readonly duplicates = new Set<number>();
  private listeners: PadListener[] = [];
  private polledAtMs = 0;
  /** Each button's last press, until the other source has told of it too. */
  private readonly unechoed = new Map<number, { fromSteam: boolean; atMs: number }>();

  get anyPlugged(): boolean {
    return this.pressedByIndex.size > 0;
  }

  isPlugged(index: number): boolean {
    return this.pressedByIndex.has(index);
  }

  isHeld(button: number): boolean {
    return [...this.pressedByIndex.values()].some((pressed) => pressed[button]);
  }

  /** The newest listener hears a press first. Returns the function that stops listening. */
  listen(listener: PadListener): () => void {
    this.listeners = [listener, ...this.listeners];
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  poll(readings: readonly (PadReading | null)[], nowMs: number): void {
    const plugged = this.withoutDuplicates(readings.flatMap((pad) => (pad?.connected ? [usablePart(pad)] : [])));
    const before = this.pressedByIndex;
    this.pressedByIndex = new Map(plugged.map(({ index, buttons }) => [index, buttons.map(({ pressed }) => pressed)]));
    this.noticeUnplugged(before, readings);
    this.followSticks(plugged);
    // Listeners learn the direction first, so that a dash goes the way that was pushed with it.
    for (const listener of this.listeners) listener.polled?.(nowMs);
    for (const pad of plugged) this.tellPresses(pad, before, nowMs);
    this.polledAtMs = nowMs;
  }

  /**
   * Steam Input or a driver may show an unmapped pad a second time, in the standard layout and so with other numbers.
   * An unmapped pad that is pressed together with a standard one is taken for that, and ignored while any is plugged in.
   */
  private withoutDuplicates(plugged: PadReading[]): PadReading[] {
    const isPressed = ({ buttons }: PadReading): boolean => buttons.some(({ pressed }) => pressed);
    const standard = plugged.filter(({ mapping }) => mapping === 'standard');
    if (standard.length === 0) return plugged;
    if (standard.some(isPressed))
      for (const pad of plugged) if (pad.mapping !== 'standard' && isPressed(pad)) this.duplicates.add(pad.index);
    return plugged.filter(({ mapping, index }) => mapping === 'standard' || !this.duplicates.has(index));
  }

  private followSticks(plugged: PadReading[]): void {
    for (const pad of plugged) {
      const direction = directionOf(pad);
      // An unmapped device may be pedals or a throttle, which rest at one end of their travel.
      const anchor = this.anchors.get(pad.index) ?? (pad.mapping === 'standard' ? CENTRED : direction);
      const moved = distance(anchor, direction) > DELIBERATE_MOVE;
      this.anchors.set(pad.index, moved ? direction : anchor);
      if (!moved || distance(CENTRED, direction) <= DELIBERATE_MOVE) continue;
      this.steeringIndex = pad.index;
      takeUpPad(pad);
    }
    const steering = plugged.find(({ index }) => index === this.steeringIndex);
    this.direction = steering ? directionOf(steering) : CENTRED;
  }

  private noticeUnplugged(before: Map<number, boolean[]>, readings: readonly (PadReading | null)[]): void {
    const gone = [...before.keys()].filter((index) => !readings.some((pad) => pad?.connected && pad.index === index));
    if (inHand.value === 'pad' && gone.includes(padIndex.value))
      for (const listener of this.listeners) listener.unplugged?.();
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
      // An unmapped device may have a switch that is always on.
      if (!before && pad.mapping !== 'standard') continue;
      takeUpPad(pad);
      // A push under way is kept, since one pad seen by both sources may give its stick to one and its press to the other.
      if (distance(CENTRED, this.direction) <= DELIBERATE_MOVE) this.steeringIndex = pad.index;
      // The press that makes a pad appear only wakes it.
      if (!before) continue;
      this.unechoed.set(button, { fromSteam, atMs: nowMs });
      this.listeners.some((listener) => listener.press?.(button, plausible ? pad.timestamp : nowMs, pad.index));
    }
  }
}

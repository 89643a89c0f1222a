/** A run always has this many places in its batting order. */
export const PLACES = 4;
/** Each player gives one input for each step. */
export const TICKS_PER_SECOND = 60;
/** The rules settle who hits next, and when a pause begins, this long beforehand, so that every screen knows in time. */
export const NOTICE_FRAMES = 30;

export const STICK_MAX = 31;
/** A swing says how long ago it happened, in these fractions of a frame. */
export const LOOK_BACK_STEPS_PER_FRAME = 16;
export const MAX_VALUE = 255;

/**
 * The value that goes with a `swing` is its look-back; with `enter`, a newcomer's batter; with `pick`, a card; with
 * `ping`, the place that should go last; and with `assist`, the assists that the player wants. `skip` acts only in the lesson.
 * The last four act only under Routes: `pingSpot` takes a spot's index; `give`, a card plus `PLACES` times the friend's place;
 * `drop`, the index of one of the player's perks; and `level`, one more than a difficulty's index, or 0 for the table's own.
 */
export const ACTIONS = [
  'none',
  'swing',
  'dash',
  'cheer',
  'pause',
  'resume',
  'enter',
  'pick',
  'reroll',
  'ping',
  'assist',
  'skip',
  'pingSpot',
  'give',
  'drop',
  'level',
] as const;
export type Action = (typeof ACTIONS)[number];

/**
 * One player's frame, in 24 bits: stick x (6), stick y (6), action (4), the action's value (8).
 * Every bit pattern is playable, so nothing that arrives from the network can make the rules throw.
 */
export type Input = number;
export const IDLE: Input = 0;

/** What each place does in one frame. A bot plays the places that are null. */
export type FrameInputs = readonly (Input | null)[];

/** Both axes run from −1 to 1. For the crew it is a direction on the field; for the batter, x is the aim. */
export interface Stick {
  x: number;
  y: number;
}

function packAxis(axis: number): number {
  return Math.round(Math.max(-1, Math.min(1, axis)) * STICK_MAX) & 0x3f;
}

function unpackAxis(bits: number): number {
  return Math.max(-STICK_MAX, (bits << 26) >> 26) / STICK_MAX;
}

export function packInput(stick: Stick, action: Action = 'none', value = 0): Input {
  const byte = Math.max(0, Math.min(MAX_VALUE, Math.round(value)));
  return packAxis(stick.x) | (packAxis(stick.y) << 6) | (ACTIONS.indexOf(action) << 12) | (byte << 16);
}

/** A swing made `framesAgo` before the frame that carries it. */
export function packSwing(stick: Stick, framesAgo: number): Input {
  return packInput(stick, 'swing', framesAgo * LOOK_BACK_STEPS_PER_FRAME);
}

export function stickOf(input: Input): Stick {
  return { x: unpackAxis(input), y: unpackAxis(input >> 6) };
}

export function actionOf(input: Input): Action {
  return ACTIONS[(input >> 12) & 0xf] ?? 'none';
}

export function valueOf(input: Input): number {
  return (input >> 16) & MAX_VALUE;
}

/** The guess for a frame that has not arrived: the stick stays where it was, and nothing is pressed. */
export function held(input: Input): Input {
  return input & 0xfff;
}

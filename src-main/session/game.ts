import type { ByteReader, ByteWriter } from '@shared/core/bytes';

// A game's types, and how the session steps it. `definition.ts` has the rest of what a game provides.

/** The settings that the session itself obeys. A game adds its own. */
export interface SessionSettings {
  onHostLeave: 'end' | 'auto' | 'claim';
  whoCanJoin: 'friends' | 'anyone';
}

/** A game's types. All but `state` cross the wire, so they are plain data. */
export interface GameTypes {
  state: unknown;
  /** One player's input for one tick. Inputs are compared with `===`. */
  input: number | string | boolean;
  settings: SessionSettings;
  /** What a member says about themselves. */
  player: unknown;
  /** What a run's first state is made from. */
  terms: unknown;
  /** The game's own part of the table, and the host's events that change it. */
  data: unknown;
  event: unknown;
  /** What the table is told of a finished run. */
  summary: unknown;
  /** Sent by any member to all, in a run or not. */
  message: unknown;
  /** Something large that the host edits and every member holds a copy of. */
  document: unknown;
  edit: unknown;
}

/** Fills in the types that a simple game has no use for. */
export type Types<Given extends Pick<GameTypes, 'state' | 'input' | 'settings' | 'player' | 'terms'>> = Given &
  Omit<{ data: null; event: never; summary: null; message: never; document: never; edit: never }, keyof Given>;

/** What each place does in one tick. A bot plays the places that are null. */
export type FrameInputs<G extends GameTypes> = readonly (G['input'] | null)[];

/** Deterministic: the same terms and inputs give the same state on every machine. */
export interface Simulation<G extends GameTypes> {
  create: (terms: G['terms']) => G['state'];
  /** Changes the state in place. A paused game takes steps without advancing its frame. */
  step: (state: G['state'], inputs: FrameInputs<G>) => void;
  clone: (state: G['state']) => G['state'];
  snapshot: (state: G['state']) => Uint8Array;
  restore: (bytes: Uint8Array) => G['state'] | null;
  hash: (state: G['state']) => number;
  frame: (state: G['state']) => number;
  isOver: (state: G['state']) => boolean;
  summarize: (state: G['state']) => G['summary'];
  /** Whether a newcomer may take a place now, and the input that then replaces their first. */
  admitsNewcomer?: (state: G['state']) => boolean;
  entrance?: (player: G['player'], localIndex: number) => G['input'];
  /** On the host, just before a frame is closed. What it returns is what every peer steps. */
  overrideInputs?: (inputs: FrameInputs<G>, state: G['state'], data: G['data']) => FrameInputs<G>;
}

export interface InputFormat<G extends GameTypes> {
  idle: G['input'];
  /** The prediction for a tick whose input has not arrived. An input that would not be repeated is sent at once. */
  predictNext: (input: G['input']) => G['input'];
  /** One place's inputs over some ticks. Those of 64 ticks and all places must fit in a datagram. */
  write: (writer: ByteWriter, inputs: FrameInputs<G>) => void;
  read: (reader: ByteReader, count: number) => (G['input'] | null)[];
}

/** Whether any of these is an input that no other peer can have predicted, and so is worth sending at once. */
export function hasPress<G extends GameTypes>(inputs: FrameInputs<G>, { predictNext }: InputFormat<G>): boolean {
  return inputs.some((input) => input !== null && input !== predictNext(input));
}

/** Is told of all that happens to a confirmed timeline. */
export interface Recorder<G extends GameTypes> {
  /** The timeline begins, or goes on from a snapshot. This state is the one that later steps change. */
  resumed: (runId: number, state: G['state']) => void;
  stepped: (inputs: FrameInputs<G>) => void;
}

/** What a player's input may depend on. The predicted state is worked out only if it is asked for. */
export interface InputContext<G extends GameTypes> {
  confirmed: G['state'];
  predict: () => G['state'];
}

/** A local player's input for the step after the predicted state. */
export type InputSource<G extends GameTypes> = (
  context: InputContext<G>,
  place: number,
  localIndex: number,
) => G['input'];

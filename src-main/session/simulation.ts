import type { FrameInputs, Input } from '@shared/game/input';
import type { Terms } from '@shared/game/terms';
import type { RunEnd } from '@shared/progress/run-credit';

/** All that the session knows of the game. */
export interface Simulation<State> {
  create: (terms: Terms) => State;
  /** Changes the state in place. A paused game takes steps without advancing its frame. */
  step: (state: State, inputs: FrameInputs) => void;
  clone: (state: State) => State;
  snapshot: (state: State) => Uint8Array;
  restore: (bytes: Uint8Array) => State | null;
  hash: (state: State) => number;
  frame: (state: State) => number;
  isOver: (state: State) => boolean;
  /** Whether a newcomer may take a place now, and the input that brings them in. */
  admitsNewcomer: (state: State) => boolean;
  entrance: (batter: Terms['batters'][number]) => Input;
  /** If the game waits for a choice from this place: an input that makes it. */
  defaultChoice: (state: State, place: number) => Input | null;
  ending: (state: State) => RunEnd;
  /** Places, from the one that added most. */
  ranking: (state: State) => number[];
}

/** Is told of all that happens to a confirmed timeline. */
export interface Recorder<State> {
  /** The timeline begins, or goes on from a snapshot. This state is the one that later steps change. */
  resumed: (runId: number, state: State) => void;
  stepped: (inputs: FrameInputs) => void;
}

/** What a player's input may depend on. The predicted state is worked out only if it is asked for. */
export interface Sight<State> {
  confirmed: State;
  predict: () => State;
}

/** This player's input for the step after the predicted state. */
export type Controls<State> = (sight: Sight<State>, place: number) => Input;

import { hashOf, hashToText } from '../core/hash';
import { createRun } from '../game/innings';
import { cloneState, type GameState } from '../game/state';
import { step } from '../game/step';
import type { Replay, ReplayBody } from './replay-file';
import { inputsAt } from './input-log';

/** A point in a replay. A copy of one is all that it takes to play on from there. */
export interface Position {
  state: GameState;
  /** How many segments have been begun, and how many steps the last of them has left. */
  segments: number;
  stepsLeft: number;
  step: number;
}

export interface Verdict {
  frames: number;
  score: number;
  hash: string;
  matches: boolean;
}

export function copyOf(position: Position): Position {
  return { ...position, state: cloneState(position.state) };
}

/** Takes one step, or the jump to the next segment, in place. Returns false at the end. */
export function advance({ terms, segments, inputs }: ReplayBody, position: Position): boolean {
  if (position.stepsLeft > 0) {
    position.stepsLeft--;
    step(position.state, inputsAt(inputs, position.step++));
    return true;
  }
  const next = segments[position.segments];
  if (!next) return false;
  position.segments++;
  [position.state, position.stepsLeft] = [next.from ? cloneState(next.from) : createRun(terms), next.steps];
  return true;
}

export function startOf(replay: ReplayBody): Position {
  const position = { state: createRun(replay.terms), segments: 0, stepsLeft: 0, step: 0 };
  advance(replay, position);
  return position;
}

/** Steps a replay to its end, and compares that with its head. `visit` sees every position on the way. */
export function checkReplay(replay: Replay, visit?: (position: Position) => void): Verdict {
  const position = startOf(replay);
  do visit?.(position);
  while (advance(replay, position));
  const { frame: frames, score, result } = position.state;
  const [hash, { head }] = [hashToText(hashOf(position.state)), replay];
  const matches = hash === head.hash && frames === head.frames && score === head.score && result === head.result;
  return { frames, score, hash, matches };
}

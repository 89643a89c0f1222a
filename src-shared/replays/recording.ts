import { hashOf, hashToText } from '../core/hash';
import { at } from '../core/list';
import { createRun } from '../game/innings';
import { type FrameInputs, PLACES } from '../game/input';
import { parkName } from '../game/park';
import { rulesOf } from '../game/rules';
import { cloneState, type GameState } from '../game/state';
import { isPacked } from '../parks/packed';
import { REPLAY_FORMAT, REPLAY_KIND, type ReplayHead } from './head';
import { MAX_SEGMENTS, MAX_STEPS } from './limits';
import { type Segment, writeReplay } from './replay-file';
import { BOT } from './input-log';

/** A recording that is too long is cut by this many steps at a time: a minute of play. */
const STRETCH_STEPS = 3600;

export interface Stretch {
  from: GameState;
  /** It begins with a snapshot, and not where the one before it ended. */
  jumps: boolean;
  inputs: number[];
  /** The frame after each step. */
  frames: number[];
}

/** What a replay says that the game's state does not. */
export interface Credits {
  game: string;
  dateMs: number;
  /** By place. */
  players: ({ name: string; cosmetics: string[] } | null)[];
}

function stepsIn(stretches: Stretch[]): number {
  return stretches.reduce((sum, { frames }) => sum + frames.length, 0);
}

function segmentsOf(stretches: Stretch[]): Segment[] {
  const segments: Segment[] = [];
  for (const { from, jumps, frames } of stretches) {
    const last = segments.at(-1);
    const opening = from.frame === 0 && hashOf(from) === hashOf(createRun(from.terms));
    if (last && !jumps) last.steps += frames.length;
    else segments.push({ from: opening ? null : from, steps: frames.length });
  }
  return segments;
}

function headOf(state: GameState, { game, dateMs, players }: Credits): ReplayHead {
  const { terms, result, score, frame } = state;
  return {
    kind: REPLAY_KIND,
    format: REPLAY_FORMAT,
    rules: String(rulesOf(terms)),
    game,
    date: new Date(dateMs).toISOString(),
    players: players.map((player) => player?.name ?? null),
    park: isPacked(terms.park) ? parkName(terms.park) : terms.park,
    handmade: isPacked(terms.park),
    difficulty: terms.difficulty,
    innings: terms.innings,
    ...(terms.endless && { endless: state.inning.number }),
    result,
    score,
    frames: frame,
    hash: hashToText(hashOf(state)),
  };
}

/** One player's confirmed timeline of one run. It is told of each state that is stepped in place, and each that replaces it. */
export class Recording {
  private stretches: Stretch[] = [];
  /** Those that `takeStretches` has yet to give out. */
  private untaken: Stretch[] = [];
  private frame = 0;
  /** The state's hash, if the last step left the frame where it was. */
  private stillHash: number | null = null;

  /** `earlier` are stretches that were taken from a recording of this run, and that end at `state`. */
  constructor(
    public state: GameState,
    earlier: Stretch[] = [],
  ) {
    for (const stretch of earlier) {
      if (stretch.jumps) this.rewindTo(stretch.from.frame);
      this.stretches.push(stretch);
    }
    this.cut(this.stretches.length === 0);
  }

  get steps(): number {
    return stepsIn(this.stretches);
  }

  /** Call after `state` has taken these inputs. */
  add(inputs: FrameInputs): void {
    const { frame } = this.state;
    const stillHash = frame === this.frame ? hashOf(this.state) : null;
    if (stillHash !== null && stillHash === this.stillHash) return;
    [this.frame, this.stillHash] = [frame, stillHash];
    const stretch = at(this.stretches, this.stretches.length - 1);
    for (const input of inputs) stretch.inputs.push(input ?? BOT);
    if (stretch.frames.push(frame) === STRETCH_STEPS) this.cut(false);
  }

  /** Goes on from a snapshot. If that lies in the past, what was recorded after it never happened. */
  resume(state: GameState): void {
    const unbroken = hashOf(state) === hashOf(this.state);
    this.state = state;
    if (unbroken) return;
    this.rewindTo(state.frame);
    this.cut(true);
  }

  /** What has been recorded since the last call, for keeping on disk. It ends at `state`. */
  takeStretches(): Stretch[] {
    const taken = this.untaken.splice(0);
    this.cut(false);
    return taken;
  }

  /** The file, as far as the run has got. */
  write(credits: Credits): Uint8Array {
    const head = headOf(this.state, credits);
    const outfits = credits.players.map((player) => player?.cosmetics ?? []);
    const inputs = Int32Array.from(this.stretches.flatMap((stretch) => stretch.inputs));
    return writeReplay({ head, terms: this.state.terms, outfits, segments: segmentsOf(this.stretches), inputs });
  }

  private rewindTo(frame: number): void {
    for (const { inputs, frames } of this.stretches) {
      while ((frames.at(-1) ?? 0) > frame) frames.pop();
      inputs.length = frames.length * PLACES;
    }
    this.stretches = this.stretches.filter(({ from, frames }) => from.frame < frame && frames.length > 0);
  }

  private cut(jumps: boolean): void {
    const { stretches, state } = this;
    [this.frame, this.stillHash] = [state.frame, null];
    const stretch = { from: cloneState(state), jumps, inputs: [], frames: [] };
    stretches.push(stretch);
    this.untaken = [...this.untaken, stretch].slice(-stretches.length);
    const segments = (): number => stretches.filter((stretch, index) => index === 0 || stretch.jumps).length;
    while (this.steps + STRETCH_STEPS > MAX_STEPS || segments() > MAX_SEGMENTS) stretches.shift();
  }
}

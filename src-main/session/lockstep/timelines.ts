import { clamp } from '@shared/core/geometry';
import type { GameDefinition } from '../definition';
import type { FrameInputs, GameTypes, InputSource, Recorder, Simulation } from '../game';
import { CHECK_EVERY_FRAMES } from '../limits';
import type { Snapshot } from '../wire/messages';

/**
 * A clock further behind than this jumps, and anything less is eased out. A jump could carry a player past the moment to
 * act, so someone who is playing is allowed more.
 */
const JUMP_TICKS = { playing: 30, waiting: 4 };
/** The first update after a hitch takes only this many inputs, so that a press made during it is read before it is too old. */
const AFTER_HITCH_TICKS = 8;
const EASE_PER_TICK = 0.02;
const MAX_EASE = 0.1;
const DRIFT_SMOOTHING = 0.2;

interface Parts<G extends GameTypes> {
  game: GameDefinition<G>;
  simulation: Simulation<G>;
  inputSource: InputSource<G>;
  localPlayers: number;
  speed: number;
  recorder?: Recorder<G>;
}

export interface Check {
  frame: number;
  hash: number;
}

/**
 * One peer's copy of a run. The confirmed timeline takes only closed frames. The predicted one is the confirmed state
 * stepped on to this peer's frame clock, with its own pending inputs.
 *
 * Ticks count steps. They differ from the game's frames by the steps spent paused.
 */
export class Timelines<G extends GameTypes> {
  check: Check | null = null;
  /** The local players' inputs for the ticks after `tick`: one row for each whole tick that the clock is ahead. */
  pending: G['input'][][] = [];
  /** The clock is being held at the greatest lead. */
  stalled = false;
  private clockTick: number;
  private driftTicks = 0;
  private lastInputs: FrameInputs<G>;
  private readonly simulation: Simulation<G>;
  /** With the inputs of each of its steps. It is rolled back only when one of those turns out wrong. */
  private prediction: { state: G['state']; steps: FrameInputs<G>[] } | null = null;
  /** Others' inputs that have come ahead of their frames, by tick and place. */
  private readonly expected = new Map<number, (G['input'] | undefined)[]>();

  constructor(
    private readonly parts: Parts<G>,
    readonly runId: number,
    public confirmed: G['state'],
    public tick: number,
  ) {
    [this.simulation, this.clockTick] = [parts.simulation, tick];
    this.lastInputs = Array<null>(parts.game.places).fill(null);
    parts.recorder?.resumed(runId, confirmed);
    this.hashIfDue();
  }

  get isOver(): boolean {
    return this.simulation.isOver(this.confirmed);
  }

  /** The last tick that this peer has played. */
  get clock(): number {
    return this.tick + this.pending.length;
  }

  /** The part of a tick that has passed since then. */
  get fraction(): number {
    return clamp(this.clockTick - this.clock, 0, 1);
  }

  snapshot(): Snapshot {
    return { run: this.runId, tick: this.tick, state: this.simulation.snapshot(this.confirmed) };
  }

  /** Goes on from a snapshot of the same run. Pending inputs that are still ahead of it are kept, presses included. */
  restore(state: G['state'], tick: number): void {
    const rewound = tick < this.tick;
    this.pending = rewound ? [] : this.pending.slice(tick - this.tick);
    for (const at of this.expected.keys()) if (rewound || at <= tick) this.expected.delete(at);
    [this.confirmed, this.tick, this.prediction, this.check] = [state, tick, null, null];
    [this.clockTick, this.driftTicks] = [this.clock, 0];
    this.parts.recorder?.resumed(this.runId, state);
    this.hashIfDue();
  }

  /** Steps the confirmed timeline. Returns its hash if this step is one that is checked. */
  confirm(inputs: FrameInputs<G>): number | null {
    const before = this.simulation.frame(this.confirmed);
    this.simulation.step(this.confirmed, inputs);
    this.parts.recorder?.stepped(inputs);
    this.tick++;
    this.pending.shift();
    this.expected.delete(this.tick);
    this.lastInputs = inputs;
    if (!this.prediction?.steps.shift()?.every((input, place) => input === inputs[place])) this.prediction = null;
    return this.simulation.frame(this.confirmed) === before ? null : this.hashIfDue();
  }

  /** Notes where the clock ought to be now. */
  steerToward(tick: number, playing: boolean): void {
    const errorTicks = tick - this.clockTick;
    if (errorTicks > JUMP_TICKS[playing && !this.stalled ? 'playing' : 'waiting'])
      [this.clockTick, this.driftTicks] = [tick, 0];
    else this.driftTicks += (errorTicks - this.driftTicks) * DRIFT_SMOOTHING;
  }

  /** Runs the clock, and takes the local players' inputs for each tick that it passes. */
  advance(elapsedMs: number, places: number[]): void {
    const { game, speed } = this.parts;
    const ticks = (elapsedMs * speed * game.ticksPerSecond) / 1000;
    const eased = ticks * clamp(this.driftTicks * EASE_PER_TICK, -MAX_EASE, MAX_EASE);
    const limit = this.tick + (this.isOver ? 0 : game.maxLeadTicks);
    this.driftTicks -= eased;
    this.clockTick = Math.max(this.clockTick + ticks + eased, this.tick);
    this.stalled = this.clockTick >= limit + 1;
    if (this.stalled) this.clockTick = limit + 1;
    const most = ticks > AFTER_HITCH_TICKS * speed ? AFTER_HITCH_TICKS * speed : Infinity;
    const last = Math.min(limit, Math.floor(this.clockTick), this.clock + most);
    while (this.clock < last) this.pending.push(this.readInputs(places));
  }

  /** What these places have said that they do in the next frame. */
  expectedNext(places: number[]): G['input'][] | undefined {
    const inputs = places.map((place) => this.expected.get(this.tick + 1)?.[place]);
    return inputs.every((input) => input !== undefined) ? inputs : undefined;
  }

  /** Notes what these places are about to do. Returns false if that cannot be so. */
  expect(places: number[], first: number, rows: G['input'][][]): boolean {
    const tooFar = first + rows.length > this.tick + 2 * this.parts.game.maxLeadTicks;
    if (tooFar || rows.some((row) => row.length !== places.length)) return false;
    for (let tick = Math.max(first, this.tick + 1); tick < first + rows.length; tick++) {
      const known = this.expected.get(tick) ?? [];
      this.expected.set(tick, known);
      places.forEach((place, localIndex) => {
        known[place] ??= rows[tick - first]?.[localIndex];
        const predicted = this.prediction?.steps[tick - this.tick - 1]?.[place] ?? known[place];
        if (predicted !== known[place]) this.prediction = null;
      });
    }
    return true;
  }

  /** An input that has not arrived is predicted from the one before. While a bot has one of this peer's places, it is predicted too. */
  predict(places: number[]): G['state'] {
    const { game } = this.parts;
    const { state, steps } = (this.prediction ??= { state: this.simulation.clone(this.confirmed), steps: [] });
    for (const own of this.pending.slice(steps.length)) {
      const expected = this.expected.get(this.tick + steps.length + 1);
      const inputs = (steps.at(-1) ?? this.lastInputs).map((input, place) =>
        input === null ? null : (own[places.indexOf(place)] ?? expected?.[place] ?? game.input.predictNext(input)),
      );
      steps.push(inputs);
      this.simulation.step(state, inputs);
    }
    return state;
  }

  private readInputs(places: number[]): G['input'][] {
    const { game, inputSource, localPlayers } = this.parts;
    const context = { confirmed: this.confirmed, predict: () => this.predict(places) };
    return Array.from({ length: localPlayers }, (_, localIndex) => {
      const place = places[localIndex];
      return place === undefined ? game.input.idle : inputSource(context, place, localIndex);
    });
  }

  private hashIfDue(): number | null {
    const frame = this.simulation.frame(this.confirmed);
    if (frame === 0 || (frame % CHECK_EVERY_FRAMES !== 0 && !this.isOver)) return null;
    this.check = { frame, hash: this.simulation.hash(this.confirmed) };
    return this.check.hash;
  }
}

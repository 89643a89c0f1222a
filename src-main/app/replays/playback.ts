import type { PitchMark, PlaybackView, ReplaySpeed } from '@shared/bridge/replays';
import type { RenderState } from '@shared/bridge/view';
import { at } from '@shared/core/list';
import { fail, ok, type Result } from '@shared/core/result';
import { outfitOf } from '@shared/game/content/cosmetics';
import { cloneState, type GameState, isStopped } from '@shared/game/state';
import { FRAMES_PER_SECOND, MS_PER_FRAME } from '@shared/game/tuning';
import { advance, checkReplay, copyOf, type Position, startOf } from '@shared/replays/cursor';
import type { Replay } from '@shared/replays/replay-file';
import { type Message, message } from '@shared/text/message';

/** After a stall, or a machine's sleep, playback goes on from where it was. */
const MAX_ELAPSED_MS = 250;

interface Checkpoint {
  mark: PitchMark;
  position: Position;
}

/** Pauses and drafts are waits, with nothing on the field to see. */
function isWait(state: GameState): boolean {
  return isStopped(state) || state.phase === 'draft';
}

function checkpointAt(position: Position): Checkpoint {
  const { number: inning, thrown } = position.state.inning;
  return { mark: { inning, number: thrown + 1, points: 0 }, position: copyOf(position) };
}

/** A replay that is being watched. It keeps the state at the start of each pitch, so that a jump takes no stepping. */
export class Playback {
  speed: ReplaySpeed = 1;
  paused = false;
  ended = false;
  pitch = 0;
  private position: Position;
  private fraction = 0;

  private constructor(
    private readonly replay: Replay,
    private readonly checkpoints: Checkpoint[],
    private runId: number,
  ) {
    this.position = copyOf(at(checkpoints, 0).position);
  }

  /** Steps the whole replay once. One that does not end as its head says is refused, since it would show a run that never happened. */
  static open(replay: Replay, runId: number): Result<Playback, Message> {
    const checkpoints: Checkpoint[] = [];
    const { matches } = checkReplay(replay, (position) => {
      const { state } = position;
      const last = checkpoints.at(-1);
      if (last?.position.state.pitch.serial === state.pitch.serial) last.mark.points = state.pitch.tally?.points ?? 0;
      else if (!isWait(state)) checkpoints.push(checkpointAt(position));
    });
    if (checkpoints.length === 0) checkpoints.push(checkpointAt(startOf(replay)));
    return matches ? ok(new Playback(replay, checkpoints, runId)) : fail(message('replay.mismatch'));
  }

  get isStill(): boolean {
    return this.paused || this.ended;
  }

  /** Returns false if there is no such pitch. */
  jump(pitch: number, runId: number): boolean {
    const checkpoint = this.checkpoints[pitch];
    if (!checkpoint) return false;
    [this.position, this.pitch, this.runId] = [copyOf(checkpoint.position), pitch, runId];
    [this.fraction, this.ended] = [0, false];
    return true;
  }

  play(elapsedMs: number): void {
    if (this.isStill) return;
    const { replay, position } = this;
    this.fraction += (Math.min(elapsedMs, MAX_ELAPSED_MS) * this.speed) / MS_PER_FRAME;
    for (; this.fraction >= 1 && !this.ended; this.fraction--) {
      do this.ended = !advance(replay, position);
      while (!this.ended && isWait(position.state));
    }
    if (this.ended) this.fraction = 0;
    this.pitch = this.checkpoints.findLastIndex((checkpoint) => checkpoint.position.step <= position.step);
  }

  view(): PlaybackView {
    const { runId, pitch, speed, paused, ended } = this;
    const { head, terms, outfits } = this.replay;
    const pitches = this.checkpoints.map(({ mark }) => mark);
    return { runId, head, terms, outfits: outfits.map(outfitOf), pitches, pitch, speed, paused, ended };
  }

  renderState(): RenderState {
    const state = cloneState(this.position.state);
    return {
      runId: this.runId,
      place: null,
      confirmed: state,
      predicted: state,
      moment: state.frame + this.fraction,
      framesPerSecond: this.isStill ? 0 : FRAMES_PER_SECOND * this.speed,
      check: null,
    };
  }
}

import { KEPT_REPLAYS } from '@shared/bridge/replays';
import { keepNewest } from '@shared/core/recent';
import { type FrameInputs, PLACES } from '@shared/game/input';
import type { GameState } from '@shared/game/state';
import { type Credits, Recording, type Stretch } from '@shared/replays/recording';
import type { Message } from '@shared/text/message';
import type { ReplayShelf } from '../../profile/replay-shelf';
import type { Checkpoint } from '../../profile/run-journal';
import type { WriteRetries } from '../../profile/write-retries';
import type { Recorder } from '../../session/simulation';
import { memberOf, type Table } from '../../session/table';
import type { Ports } from '../ports';

/** Where a run's replay goes. `file` is null until it has been written. */
interface Target {
  runId: number;
  file: string | null;
}

interface Take {
  runId: number;
  recording: Recording;
  credits: Credits;
  /** The table that the credits were last read from. */
  table: Table | null;
  target: Target;
  unsaved: boolean;
}

/** Records each run that this player sees, and saves it when it ends or is left. */
export class ReplayRecorder implements Recorder<GameState> {
  private take: Take | null = null;
  private readonly unwritten = new Map<Target, Uint8Array>();

  constructor(
    private readonly ports: Pick<Ports, 'version' | 'clock'>,
    private readonly shelf: ReplayShelf,
    private readonly writes: WriteRetries,
  ) {}

  /** Where the current run's replay is, once the run is over. */
  get path(): string | null {
    const { take } = this;
    return take?.target.file && take.recording.state.result ? this.shelf.pathOf(take.target.file) : null;
  }

  /** Takes up the recording of a saved run, which `resumed` then goes on with. */
  reopen(checkpoint: Checkpoint, stretches: Stretch[]): void {
    this.finish();
    this.take = this.takeOf(checkpoint, stretches);
  }

  /** Writes the replay of a saved run that will never be continued. */
  saveAbandoned(checkpoint: Checkpoint, stretches: Stretch[]): void {
    this.saveIfChanged(this.takeOf(checkpoint, stretches));
  }

  /** What a journal needs to rebuild the recording: the steps since the last call, and who played. Null in the cage. */
  checkpoint(): { stretches: Stretch[]; replay: Checkpoint['replay'] } | null {
    if (!this.take) return null;
    const { recording, target, credits } = this.take;
    const { file } = target;
    return { stretches: recording.takeStretches(), replay: { file, dateMs: credits.dateMs, players: credits.players } };
  }

  saveSoFar(): void {
    if (this.take) this.saveIfChanged(this.take);
  }

  resumed(runId: number, state: GameState): void {
    if (this.take?.runId === runId) {
      this.take.recording.resume(state);
      this.take.unsaved = true;
      return;
    }
    this.finish();
    if (state.terms.drill) return;
    const { version: game, clock } = this.ports;
    const credits = { game, dateMs: clock.dateMs(), players: Array<null>(PLACES).fill(null) };
    this.take = {
      runId,
      recording: new Recording(state),
      credits,
      table: null,
      target: { runId, file: null },
      unsaved: true,
    };
  }

  stepped(inputs: FrameInputs): void {
    if (!this.take) return;
    this.take.recording.add(inputs);
    this.take.unsaved = true;
  }

  /** Call after each update, with null once the session has ended. Returns whether the run has just been saved. */
  follow(table: Table | null): boolean {
    if (table?.run?.id !== this.take?.runId) this.finish();
    const { take } = this;
    if (!take || !table) return false;
    if (table !== take.table) this.credit(take, table);
    if (!take.unsaved || !take.recording.state.result) return false;
    this.save(take);
    return true;
  }

  /** The file as it would be if the run were left now. */
  soFar(runId: number): Uint8Array | null {
    return this.take?.runId === runId ? this.take.recording.write(this.take.credits) : null;
  }

  /** A place keeps the name of the last player who held it. */
  private credit(take: Take, table: Table): void {
    take.table = table;
    take.credits.players = take.credits.players.map((known, index) => {
      const place = table.run?.places[index];
      if (!place) return known;
      return { name: place.name, cosmetics: memberOf(table, place.id)?.cosmetics ?? known?.cosmetics ?? [] };
    });
  }

  private finish(): void {
    this.saveSoFar();
    this.take = null;
  }

  private takeOf({ runId, state, replay: { file, ...credits } }: Checkpoint, stretches: Stretch[]): Take {
    const recording = new Recording(state, stretches);
    return {
      runId,
      recording,
      credits: { ...credits, game: this.ports.version },
      table: null,
      target: { runId, file },
      unsaved: true,
    };
  }

  private saveIfChanged(take: Take): void {
    if (take.unsaved && take.recording.steps > 0) this.save(take);
  }

  private save(take: Take): void {
    take.unsaved = false;
    keepNewest(this.unwritten.set(take.target, take.recording.write(take.credits)), KEPT_REPLAYS);
    this.writes.attempt('replays', () => this.writeAll());
  }

  private writeAll(): Message | null {
    for (const [target, bytes] of this.unwritten) {
      const saved = this.shelf.write(bytes, target.runId, target.file);
      if (!saved.ok) return saved.error;
      target.file = saved.value;
      this.unwritten.delete(target);
    }
    const pruned = this.shelf.prune();
    return pruned.ok ? null : pruned.error;
  }
}

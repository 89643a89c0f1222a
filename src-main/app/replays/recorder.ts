import { type BestBall, KEPT_REPLAYS } from '@shared/bridge/replays';
import { hashOf } from '@shared/core/hash';
import { keepNewest } from '@shared/core/recent';
import { type FrameInputs, PLACES } from '@shared/game/input';
import type { GameState } from '@shared/game/state';
import { BestBallTracker } from '@shared/replays/best-ball';
import { type Credits, Recording, type Stretch } from '@shared/replays/recording';
import type { Message } from '@shared/text/message';
import { typedName } from '../../derby/names';
import { holdersOf, peopleOf } from '../../derby/people';
import type { Derby, DerbyTable } from '../../derby/table';
import type { ReplayStore } from '../../profile/replay-store';
import type { Checkpoint } from '../../profile/run-journal';
import type { WriteRetries } from '../../profile/write-retries';
import { membersOf, type Recorder } from '../../session';
import type { Ports } from '../ports';

/** Where a run's replay goes. `file` is null until it has been written. */
interface Target {
  runId: number;
  file: string | null;
}

interface ActiveRecording {
  recording: Recording;
  bestBall: BestBallTracker;
  credits: Credits;
  /** The table that the credits were last read from. */
  table: DerbyTable | null;
  target: Target;
  unsaved: boolean;
}

function activeRecording(recording: Recording, credits: Credits, target: Target): ActiveRecording {
  return { recording, bestBall: new BestBallTracker(), credits, table: null, target, unsaved: true };
}

/** Records each run that this player sees, and saves it when it ends or is left. */
export class ReplayRecorder implements Recorder<Derby> {
  private active: ActiveRecording | null = null;
  private readonly unwritten = new Map<Target, Uint8Array>();

  constructor(
    private readonly ports: Pick<Ports, 'version' | 'clock'>,
    private readonly store: ReplayStore,
    private readonly writes: WriteRetries,
  ) {}

  /** Where the current run's replay is, once the run is over. */
  get path(): string | null {
    const { active } = this;
    return active?.target.file && active.recording.state.result ? this.store.pathOf(active.target.file) : null;
  }

  get bestBall(): BestBall | null {
    return this.active?.bestBall.best ?? null;
  }

  /** Who has played the current run, by place, as its replay credits them. */
  get names(): (string | null)[] {
    return this.active?.credits.players.map((player) => player?.name ?? null) ?? [];
  }

  /** Takes up the recording of a saved run, which `resumed` then goes on with. */
  reopen(checkpoint: Checkpoint, stretches: Stretch[]): void {
    this.finish();
    this.active = { ...this.rebuild(checkpoint, stretches), bestBall: new BestBallTracker(stretches) };
  }

  /** Writes the replay of a saved run that will never be continued. */
  saveAbandoned(checkpoint: Checkpoint, stretches: Stretch[]): void {
    this.saveIfChanged(this.rebuild(checkpoint, stretches));
  }

  /** What a journal needs to rebuild the recording: the steps since the last call, and who played. Null in a drill. */
  checkpoint(): { stretches: Stretch[]; replay: Checkpoint['replay'] } | null {
    if (!this.active) return null;
    const { recording, target, credits } = this.active;
    const { file } = target;
    return { stretches: recording.takeStretches(), replay: { file, dateMs: credits.dateMs, players: credits.players } };
  }

  saveSoFar(): void {
    if (this.active) this.saveIfChanged(this.active);
  }

  resumed(runId: number, state: GameState): void {
    if (this.active?.target.runId === runId) {
      if (hashOf(state) !== hashOf(this.active.recording.state)) this.active.bestBall.jumped();
      this.active.recording.resume(state);
      this.active.unsaved = true;
      return;
    }
    this.finish();
    if (state.terms.drill) return;
    const { version: game, clock } = this.ports;
    const credits = { game, dateMs: clock.dateMs(), players: Array<null>(PLACES).fill(null) };
    this.active = activeRecording(new Recording(state), credits, { runId, file: null });
  }

  stepped(inputs: FrameInputs): void {
    if (!this.active) return;
    this.active.recording.add(inputs);
    this.active.bestBall.stepped(this.active.recording.state, inputs);
    this.active.unsaved = true;
  }

  /** Call after each update, with null once the session has ended. Returns whether the run has just been saved. */
  follow(table: DerbyTable | null): boolean {
    if (table?.run?.id !== this.active?.target.runId) this.finish();
    const { active } = this;
    if (!active || !table) return false;
    if (table !== active.table) this.credit(active, table);
    if (!active.unsaved || !active.recording.state.result) return false;
    this.save(active);
    return true;
  }

  /** The file as it would be if the run were left now. */
  soFar(runId: number): Uint8Array | null {
    return this.active?.target.runId === runId ? this.active.recording.write(this.active.credits) : null;
  }

  /** A place keeps the name of the last player who held it. */
  private credit(active: ActiveRecording, table: DerbyTable): void {
    active.table = table;
    const [holders, people] = [holdersOf(table), peopleOf(membersOf(table))];
    active.credits.players = active.credits.players.map((known, index) => {
      const id = holders[index];
      if (!id) return known;
      const cosmetics = people.find((person) => person.id === id)?.cosmetics ?? known?.cosmetics ?? [];
      return { name: typedName(table, id), cosmetics };
    });
  }

  private finish(): void {
    this.saveSoFar();
    this.active = null;
  }

  private rebuild({ runId, state, replay: { file, ...credits } }: Checkpoint, stretches: Stretch[]): ActiveRecording {
    return activeRecording(new Recording(state, stretches), { ...credits, game: this.ports.version }, { runId, file });
  }

  private saveIfChanged(active: ActiveRecording): void {
    if (active.unsaved && active.recording.steps > 0) this.save(active);
  }

  private save(active: ActiveRecording): void {
    active.unsaved = false;
    keepNewest(this.unwritten.set(active.target, active.recording.write(active.credits)), KEPT_REPLAYS);
    this.writes.attempt('replays', () => this.writeAll());
  }

  private writeAll(): Message | null {
    for (const [target, bytes] of this.unwritten) {
      const saved = this.store.write(bytes, target.runId, target.file);
      if (!saved.ok) return saved.error;
      target.file = saved.value;
      this.unwritten.delete(target);
    }
    const pruned = this.store.prune();
    return pruned.ok ? null : pruned.error;
  }
}

import type { BackendId } from '@shared/bridge/settings';
import type { PlayerId } from '@shared/bridge/view';
import type { FrameInputs } from '@shared/game/input';
import { cloneState, type GameState } from '@shared/game/state';
import type { PlayedRun } from '@shared/progress/rewards';
import { endOf, NO_CREDIT } from '@shared/progress/run-credit';
import { message } from '@shared/text/message';
import { type Derby, type DerbyTable, placeOf, type RunResults } from '../../derby/table';
import type { Checkpoint } from '../../profile/run-journal';
import type { SavedRuns } from '../../profile/saved-runs';
import { knownTo, type Recorder } from '../../session';
import type { FinishedRun } from '../boards/ranked-runs';
import type { AppParts } from '../parts';
import { CreditTracker } from './credit-tracker';

/** Starting one more gives up the oldest, which pays for its innings and keeps its replay. */
export const MAX_SAVED_RUNS = 5;

/** Where the player is. `backend` is null for a solo run. */
export interface Seat {
  table: DerbyTable;
  me: PlayerId;
  backend: BackendId | null;
}

interface Live {
  runId: number;
  state: GameState;
  tracker: CreditTracker;
  /** The last one in which the player had a place. */
  seat: Seat | null;
  /** What the last checkpoint was of. */
  savedAt: string;
  /** It has been paid for, so there is nothing more to keep. */
  settled: boolean;
}

type Parts = Pick<AppParts, 'ports' | 'progress' | 'recorder' | 'input' | 'log'> & {
  boards: { record: (run: FinishedRun) => void };
};

function playedRun({ runId, state, credit }: Pick<Checkpoint, 'runId' | 'state' | 'credit'>): PlayedRun {
  return { runId, terms: state.terms, credit, end: endOf(state) };
}

/** Where the table is, and who is there. */
function rosterOf(table: DerbyTable): string {
  return JSON.stringify([table.epoch, table.code, knownTo(table), table.run?.places.map((place) => place?.id)]);
}

/** Keeps each run that the player has a place in on disk until it is finished or given up, and then pays for it once. */
export class RunKeeper implements Recorder<Derby> {
  /** The session tries out a park from the editor. Its runs are kept only once they have won tickets, or five would push out a saved run. */
  onTrial = false;
  private live: Live | null = null;

  constructor(
    private readonly saved: SavedRuns,
    private readonly parts: Parts,
  ) {}

  /** The player's own unfinished runs, newest first. */
  get all(): Checkpoint[] {
    const { progress, ports } = this.parts;
    const isOwn = ({ owner }: Checkpoint): boolean =>
      owner.save === progress.save.name && owner.dev === ports.options.dev;
    return this.saved.all.filter((run) => isOwn(run) && !progress.career.counted.includes(run.runId));
  }

  /** What giving up would pay: for the run being played, or with none, for the newest saved one. */
  giveUpTickets(): number {
    const run = this.live ? this.current(this.live) : this.all[0];
    return run ? this.parts.progress.ticketsForGivingUp(playedRun(run)) : 0;
  }

  resumed(runId: number, state: GameState): void {
    const { recorder } = this.parts;
    if (this.live?.runId === runId) {
      this.live.state = state;
      this.live.tracker.rebase(this.live.tracker.place, state);
    } else {
      this.leave();
      const earlier = this.all.find((run) => run.runId === runId);
      if (earlier) recorder.reopen(earlier, this.saved.stretchesOf(runId));
      const tracker = new CreditTracker(earlier?.credit ?? NO_CREDIT, state);
      this.live = { runId, state, tracker, seat: null, savedAt: '', settled: false };
    }
    recorder.resumed(runId, state);
  }

  stepped(inputs: FrameInputs): void {
    this.parts.recorder.stepped(inputs);
    this.live?.tracker.stepped(inputs);
  }

  /** Call after each update, with null once the session has ended. Returns whether the run's result has just been kept. */
  follow(seat: Seat | null): boolean {
    const table = seat?.table ?? null;
    if (table?.run?.id !== this.live?.runId) this.leave();
    const replaySaved = this.parts.recorder.follow(table);
    this.onTrial &&= seat !== null;
    if (!seat) return false;
    const place = placeOf(seat.table, seat.me);
    if (this.live) this.keep(this.live, seat, place);
    // Someone with a place in the table's run is paid from their own copy of it, once that has reached the end.
    const { run } = seat.table;
    const { results } = seat.table.data;
    if (results.length > 0 && this.saved.all.length > 0)
      this.collect(results.filter((result) => result.run !== run?.id || place === null));
    return replaySaved;
  }

  /** Pays for saved runs that ended while the player was away. */
  collect(results: RunResults): void {
    const { progress, log } = this.parts;
    for (const { run: runId, ...end } of results) {
      const run = this.all.find((each) => each.runId === runId);
      if (!run) continue;
      const tickets = progress.recordRun({ ...playedRun(run), end });
      const result = end.won || run.state.terms.endless ? 'won' : 'lost';
      log.add(message('log.endedWhileAway', { result, tickets }), true);
      this.close(runId);
    }
  }

  giveUpLive(): void {
    const { live } = this;
    if (live && !live.settled && live.tracker.place !== null) this.payForGivingUp(this.current(live));
  }

  giveUp(runId: number): void {
    const run = this.all.find((each) => each.runId === runId);
    if (run) this.payForGivingUp(run);
  }

  flush(): Promise<void> {
    return this.saved.flush();
  }

  private payForGivingUp(run: Pick<Checkpoint, 'runId' | 'state' | 'credit'>): void {
    const tickets = this.parts.progress.giveUp(playedRun(run));
    if (tickets > 0 || !(this.onTrial || run.state.terms.drill))
      this.parts.log.add(message('log.gaveUp', { tickets }), true);
    this.close(run.runId);
  }

  private current({ runId, state, tracker }: Live): Pick<Checkpoint, 'runId' | 'state' | 'credit'> {
    const { autoplay, autoplayed } = this.parts.input;
    if (autoplayed || (autoplay && state.result)) tracker.credit = { ...tracker.credit, autoplayed: true };
    return { runId, state, credit: tracker.credit };
  }

  /** The live run's replay is saved as it is left. Any other has only its journal, if the game crashed. */
  private close(runId: number): void {
    const checkpoint = this.saved.all.find((each) => each.runId === runId);
    if (this.live?.runId === runId) this.live.settled = true;
    else if (checkpoint) this.parts.recorder.saveAbandoned(checkpoint, this.saved.stretchesOf(runId));
    this.saved.remove(runId);
  }

  private keep(live: Live, seat: Seat, place: number | null): void {
    if (place !== live.tracker.place) live.tracker.rebase(place);
    if (place === null) return;
    const regrouped =
      seat.table !== live.seat?.table && rosterOf(seat.table) !== (live.seat && rosterOf(live.seat.table));
    live.seat = seat;
    const { pitch, phase, pause, result } = live.state;
    const savedAt = [pitch.serial, pitch.tally !== null, phase === 'draft', pause !== null, result].join();
    if (live.savedAt === savedAt && !regrouped) return;
    live.savedAt = savedAt;
    this.save(live);
  }

  private leave(): void {
    const { live } = this;
    if (!live) return;
    this.parts.recorder.saveSoFar();
    this.save(live);
    this.parts.recorder.follow(null);
    this.live = null;
  }

  private finish(live: Live): void {
    const { progress, log } = this.parts;
    const run = playedRun(this.current(live));
    if (run.credit.firstInning === null && !progress.career.counted.includes(run.runId))
      log.add(message('log.idleRun'), true);
    progress.recordRun(run);
    this.parts.boards.record(this.current(live));
    this.close(live.runId);
  }

  private save(live: Live): void {
    const { ports, progress, recorder } = this.parts;
    const { seat, tracker, settled } = live;
    const run = seat?.table.run;
    if (!seat || !run || settled || tracker.place === null) return;
    if (live.state.result) return this.finish(live);
    if (this.onTrial && this.giveUpTickets() === 0) return;
    const recorded = recorder.checkpoint();
    if (!recorded) return;
    const { id, secret, epoch, code, settings, data } = seat.table;
    const others = knownTo(seat.table).filter((known) => known.id !== seat.me);
    const holders = run.places.map((place, index) => place?.id ?? run.lastHolders[index] ?? null);
    const checkpoint = {
      ...this.current(live),
      state: cloneState(live.state),
      dateMs: ports.clock.dateMs(),
      owner: { save: progress.save.name, dev: ports.options.dev },
      backend: seat.backend,
      table: { id, secret, epoch, code, settings, series: data.series, others, holders },
      place: tracker.place,
      replay: recorded.replay,
    };
    this.saved.add(checkpoint, recorded.stretches);
    const surplus = this.all.filter(({ runId }) => runId !== live.runId).slice(MAX_SAVED_RUNS - 1);
    for (const { runId } of surplus) this.giveUp(runId);
  }
}

import type { CallFailure, PendingCall } from '../../steam/leaderboards';
import type { Clock } from '../ports';

const TICK_MS = 10;
/** Invites wait for as long as a call does. A replay that takes longer is asked for again. */
export const TIMEOUTS_MS = { call: 4000, transfer: 10_000 };

export type TaskFailure = CallFailure | 'timedOut';

/** Work that pauses at each `yield`: for Steam's answer to a call, or with null for one tick. */
export type Steps<Value = void> = Generator<{ call: PendingCall<unknown>; timeoutMs: number } | null, Value, unknown>;

export interface Task {
  steps: Steps;
  /** It is interrupted once this is false. */
  isWanted?: () => boolean;
  /** A call that fails ends its task. */
  onEnd: (failure: TaskFailure | null) => void;
}

/** For `yield*`. */
export function* answerTo<Value>(call: PendingCall<Value>, timeoutMs = TIMEOUTS_MS.call): Steps<Value> {
  return (yield { call, timeoutMs }) as Value;
}

interface RunnerPorts {
  clock: Clock;
  /** While false, no task begins, and one that is under way is interrupted. */
  mayWork: () => boolean;
  /** Whether a call can be made just now. */
  isFree: () => boolean;
  nextTask: () => Task | null;
  changed: () => void;
}

interface Running {
  task: Task;
  stop: () => void;
  awaited: { call: PendingCall<unknown>; deadlineMs: number } | null;
  answer?: unknown;
}

/** Does one task at a time, and so makes one call at a time. Steam's callbacks get a tick between any two calls. */
export class TaskRunner {
  private running: Running | null = null;

  constructor(private readonly ports: RunnerPorts) {}

  /** Begins the next task, if there is one and none is under way. */
  wake(): void {
    const { clock, mayWork, nextTask } = this.ports;
    const task = !this.running && mayWork() ? nextTask() : null;
    if (!task) return;
    const running: Running = { task, awaited: null, stop: clock.every(TICK_MS, () => this.tick(running)) };
    this.running = running;
  }

  interrupt(): void {
    if (this.running) this.end(this.running, 'interrupted');
  }

  private tick(running: Running): void {
    const { clock, mayWork, isFree } = this.ports;
    const { task, awaited } = running;
    if (!mayWork() || task.isWanted?.() === false) return this.end(running, 'interrupted');
    if (awaited) {
      const answer = awaited.call.poll();
      if (answer?.ok) [running.awaited, running.answer] = [null, answer.value];
      else if (answer || clock.nowMs() >= awaited.deadlineMs) this.end(running, answer?.error ?? 'timedOut');
    } else if (isFree()) {
      const { done, value } = task.steps.next(running.answer);
      if (done) this.end(running, null);
      else running.awaited = value && { call: value.call, deadlineMs: clock.nowMs() + value.timeoutMs };
    }
  }

  private end({ task, stop, awaited }: Running, failure: TaskFailure | null): void {
    this.running = null;
    stop();
    awaited?.call.abandon();
    task.onEnd(failure);
    this.ports.changed();
    this.wake();
  }
}

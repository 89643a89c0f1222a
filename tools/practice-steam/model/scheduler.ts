interface Task {
  dueMs: number;
  order: number;
  run: () => void;
}

/** Only a caller that keeps sending and never advances can get here. */
const MAX_TASKS = 1_000_000;

function precedes(a: Task, b: Task): boolean {
  return a.dueMs < b.dueMs || (a.dueMs === b.dueMs && a.order < b.order);
}

/** The world's clock and all that is due on it, in a binary heap. Tasks due together run in the order given. */
export class Scheduler {
  private readonly heap: Task[] = [];
  private nextOrder = 0;

  constructor(public nowMs: number) {}

  get nextDueMs(): number {
    return this.heap[0]?.dueMs ?? Infinity;
  }

  after(delayMs: number, run: () => void): void {
    this.at(this.nowMs + delayMs, run);
  }

  at(dueMs: number, run: () => void): void {
    if (this.heap.length >= MAX_TASKS) throw new Error('Too much is pending in the Steam world; is time advancing?');
    const task = { dueMs: Math.max(dueMs, this.nowMs), order: this.nextOrder++, run };
    let index = this.heap.length;
    while (index > 0) {
      const parentIndex = (index - 1) >> 1;
      const parent = this.heap[parentIndex];
      if (!parent || precedes(parent, task)) break;
      this.heap[index] = parent;
      index = parentIndex;
    }
    this.heap[index] = task;
  }

  advance(nowMs: number): void {
    for (let task = this.heap[0]; task && task.dueMs <= nowMs; task = this.heap[0]) {
      this.removeFirst();
      this.nowMs = task.dueMs;
      task.run();
    }
    this.nowMs = Math.max(this.nowMs, nowMs);
  }

  private removeFirst(): void {
    const last = this.heap.pop();
    if (!last || this.heap.length === 0) return;
    let index = 0;
    for (;;) {
      const leftIndex = 2 * index + 1;
      const left = this.heap[leftIndex];
      const right = this.heap[leftIndex + 1];
      const child = left && right && precedes(right, left) ? right : left;
      if (!child || precedes(last, child)) break;
      this.heap[index] = child;
      index = child === left ? leftIndex : leftIndex + 1;
    }
    this.heap[index] = last;
  }
}

import { type Message, message } from '@shared/text/message';

export const RETRY_MS = 5000;

/** Writes the newest contents, and returns why it could not, or null. */
export type Write = () => Message | null;

export interface RetryPorts {
  every: (intervalMs: number, callback: () => void) => () => void;
  tell: (news: Message) => void;
  /** Called after each timed round, which no request has caused. */
  onRetried?: () => void;
}

/** Such as `disk.full`, whichever file met it. */
function causeOf({ code, values }: Message): string {
  return typeof values?.detail === 'object' ? values.detail.code : code;
}

/** Repeats each failed write until it works. The player hears once of each cause, and once that all is saved again. */
export class WriteRetries {
  private readonly pending = new Map<string, { write: Write; cause: string; followers: (() => void)[] }>();
  private stopTimer: (() => void) | null = null;
  private closed = false;

  constructor(private readonly ports: RetryPorts) {}

  /** Writes now, in place of any failed write with the same key. Returns whether it worked. */
  attempt(key: string, write: Write): boolean {
    const failure = write();
    const earlier = this.pending.get(key);
    if (failure) {
      const cause = causeOf(failure);
      const told = earlier !== undefined || [...this.pending.values()].some((other) => other.cause === cause);
      this.pending.set(key, { write, cause, followers: earlier?.followers ?? [] });
      if (!told) this.ports.tell(message('log.willRetry', { problem: failure }));
      if (!this.closed) this.stopTimer ??= this.ports.every(RETRY_MS, () => this.onTimer());
    } else if (earlier) {
      this.cancel(key);
      if (this.pending.size === 0) this.ports.tell(message('log.savedAgain'));
    }
    return failure === null;
  }

  /** Acts as soon as no write with this key is waiting. */
  after(key: string, action: () => void): void {
    const waiting = this.pending.get(key);
    if (waiting) waiting.followers.push(action);
    else action();
  }

  /** For a write that is no longer wanted. */
  cancel(key: string): void {
    const followers = this.pending.get(key)?.followers ?? [];
    this.pending.delete(key);
    if (this.pending.size === 0) this.stop();
    for (const action of followers) action();
  }

  /** A last try, at exit. */
  close(): void {
    this.closed = true;
    this.stop();
    this.retry();
  }

  private onTimer(): void {
    this.retry();
    this.ports.onRetried?.();
  }

  private retry(): void {
    for (const [key, { write }] of this.pending) this.attempt(key, write);
  }

  private stop(): void {
    this.stopTimer?.();
    this.stopTimer = null;
  }
}

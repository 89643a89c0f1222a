import type { Context, Game } from './game';
import { foldCase } from './text';

interface Entry {
  key: string;
  value: string;
}

interface Write extends Entry {
  writer: Game;
}

interface Audience {
  mayWrite: (game: Game) => boolean;
  onChange: () => void;
}

/** One lobby's keys and values. Writes wait, leave as a batch, and land one key at a time in any order. */
export class LobbyData {
  // All three are indexed by the case-folded key.
  private readonly stored = new Map<string, Entry>();
  private readonly batch = new Map<string, Write>();
  private readonly unlanded = new Map<string, Write>();
  private lastLandingMs = -Infinity;

  constructor(
    private readonly context: Context,
    private readonly audience: Audience,
  ) {}

  /** An empty value clears the key. */
  write(writer: Game, key: string, value: string): void {
    const { scheduler, dice, quirks } = this.context;
    if (this.batch.size === 0) scheduler.after(dice.within(quirks.writeDelayMs), () => this.sendBatch());
    const write = { writer, key, value };
    this.batch.set(foldCase(key), write);
    this.unlanded.set(foldCase(key), write);
    if (quirks.ownerReadsOwnWrites) this.context.lobbyRevision++;
  }

  store(key: string, value: string): void {
    const folded = foldCase(key);
    if ((this.stored.get(folded)?.value ?? '') === value) return;
    if (value === '') this.stored.delete(folded);
    else this.stored.set(folded, { key, value });
    this.context.lobbyRevision++;
    this.audience.onChange();
  }

  get(reader: Game, key: string): string {
    return this.entriesFor(reader).get(foldCase(key))?.value ?? '';
  }

  /** With no reader, what the servers hold. */
  all(reader?: Game): Record<string, string> {
    const { lowerCaseKeys } = this.context.quirks;
    const entries = [...this.entriesFor(reader)].filter(([, { value }]) => value !== '');
    return Object.fromEntries(entries.map(([folded, { key, value }]) => [lowerCaseKeys ? folded : key, value]));
  }

  private entriesFor(reader: Game | undefined): ReadonlyMap<string, Entry> {
    if (!this.context.quirks.ownerReadsOwnWrites || this.unlanded.size === 0) return this.stored;
    return new Map([...this.stored, ...[...this.unlanded].filter(([, write]) => write.writer === reader)]);
  }

  private sendBatch(): void {
    const { scheduler, dice, quirks } = this.context;
    for (const write of dice.shuffled(this.batch.values())) {
      if (!this.audience.mayWrite(write.writer)) {
        this.forget(write);
        continue;
      }
      // Never before an earlier batch, or an old value could overwrite a newer one.
      this.lastLandingMs = Math.max(this.lastLandingMs, scheduler.nowMs) + dice.within(quirks.writeSpreadMs);
      scheduler.at(this.lastLandingMs, () => {
        this.forget(write);
        this.store(write.key, write.value);
      });
    }
    this.batch.clear();
  }

  private forget(write: Write): void {
    const folded = foldCase(write.key);
    if (this.unlanded.get(folded) === write) this.unlanded.delete(folded);
    if (this.context.quirks.ownerReadsOwnWrites) this.context.lobbyRevision++;
  }
}
